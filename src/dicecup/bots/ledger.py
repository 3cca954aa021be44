"""When Master may leave its book against one opponent. docs/bots.md proves what that can cost."""

from typing import TYPE_CHECKING, NamedTuple

from dicecup.game.round import MEMORY, Round

if TYPE_CHECKING:
    from dicecup.book.book import Book

_EVIDENCE = 0.5  # of strays: one is enough, until it has faded
_ALLOWANCE = 2  # top stakes that Master may lose away from its book
_ROUNDS_FOR_ANOTHER = 40


class Ledger(NamedTuple):
    rounds: int = 0  # that the opponent has been seen to play
    strays: float = 0.0  # their recent calls that the book never makes with the cup that they held
    lead: int = 0  # Master's margin over all the rounds in which it had left the book

    @property
    def fading(self) -> float:
        """What a tally is multiplied by before a round, to hold about `MEMORY` rounds' worth."""
        return 1.0 if self.rounds < MEMORY else 1 - 1 / MEMORY

    def leaves(self, book: "Book") -> bool:
        """Return whether Master plays the next round by its read of the opponent.

        Its cup plays no part, or leaving would show what it holds. Between unequal cups a margin
        says more about the cups than about the play, so there it never leaves.
        """
        opener, second = book.duel.dice
        top = book.rules.max_stake
        allowance = top * (_ALLOWANCE + self.rounds // _ROUNDS_FOR_ANOTHER)
        return opener == second and self.strays > _EVIDENCE and self.lead - top >= -allowance

    def after(self, round_: Round, seat: int, book: "Book | None") -> "Ledger":
        """Add a finished round of the opponent's. `book` is Master's, if they met it with one."""
        strays, lead = self.strays * self.fading, self.lead
        if book and round_.outcome and not round_.aloud:
            strays += book.strays(round_, seat)
            if self.leaves(book):
                lead -= round(round_.outcome.margins[seat])
        return Ledger(self.rounds + 1, round(strays, 3), lead)
