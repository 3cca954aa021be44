"""The evening's boldest bluff and sharpest challenge, kept up round by round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Literal, TypeAlias

from dicecup.game.bidding import Bidding
from dicecup.game.calls import Bid, Challenge, call_in_words, dice_in_words
from dicecup.game.counting import count_cups
from dicecup.game.round import BY_THEMSELVES, Round, View
from dicecup.odds.chances import chance_true
from dicecup.words import Message, Param

Kind: TypeAlias = Literal["bluff", "challenge"]

_OBVIOUS = 0.15  # anyone would challenge a bid less likely than this
_BOLD = 0.5  # a false bid that looked likelier than this was bad luck, not a bluff


@dataclass(frozen=True)
class Highlight:
    """A false bid that a seat made, or caught."""

    seat: int
    bid: Bid
    count: int  # how many there really were
    chance: float  # that the bid was true, going by this seat's own cup
    caught: bool

    def in_words(self, kind: Kind, names: Sequence[Param], *, ravens: bool) -> Message:
        code = "challenge" if kind == "challenge" else "bluff_caught" if self.caught else "bluff"
        return Message(
            f"highlight.{code}",
            name=names[self.seat],
            bid=call_in_words(self.bid, ravens=ravens),
            real=dice_in_words(self.count, self.bid.face, ravens=ravens),
            chance=min(round(100 * self.chance), 99) or "<1",
        )


@dataclass(frozen=True, slots=True)
class Highlights:
    bluff: Highlight | None = None  # the least likely false bid; one that got away beats one caught
    challenge: Highlight | None = None  # the right challenge of the bid that looked likeliest

    def including(self, round_: Round) -> "Highlights":
        """Return the highlights with this round taken into account."""
        bluffs = [each for each in (self.bluff, *_bluffs(round_)) if each and each.chance < _BOLD]
        challenges = filter(None, [self.challenge, _catch(round_)])
        return Highlights(
            min(bluffs, key=lambda highlight: (highlight.caught, highlight.chance), default=None),
            max(challenges, key=lambda highlight: highlight.chance, default=None),
        )

    def items(self) -> Iterator[tuple[Kind, Highlight]]:
        if self.bluff and self.bluff.chance < _BOLD:
            yield "bluff", self.bluff
        if self.challenge:
            yield "challenge", self.challenge


def _bluffs(round_: Round) -> Iterator[Highlight]:
    opened = {(bidder, bid) for bidder, bid, _ in round_.bidding.opened()}
    for bidding, seat, bid in _own_bids(round_):
        count = count_cups(round_.rules, round_.hands, bid.face, bidding.wild_after(bid))
        if count < bid.count:
            chance = chance_true(View(seat, round_.hands[seat], bidding), bid)
            yield Highlight(seat, bid, count, float(chance), caught=(seat, bid) in opened)


def _own_bids(round_: Round) -> Iterator[tuple[Bidding, int, Bid]]:
    """Yield the bids that players chose themselves, each with the bidding that it was made in."""
    positions = [before.bidding for before, _ in round_.replay()] or repeat(round_.bidding)
    for bidding, (seat, call), by in zip(positions, round_.moves, round_.made_by, strict=False):
        if isinstance(call, Bid) and by in BY_THEMSELVES:
            yield bidding, seat, call.unreversed


def _catch(round_: Round) -> Highlight | None:
    outcome = round_.outcome
    # The challenger can pay for a false bid too: by surrendering, or for others opened with it.
    if outcome is None or outcome.count >= outcome.bid.count or outcome.penalties[outcome.caller]:
        return None
    moves = zip(round_.moves, round_.made_by, strict=True)
    if not any(isinstance(move.call, Challenge) and by in BY_THEMSELVES for move, by in moves):
        return None
    chance = chance_true(round_.view(outcome.caller), outcome.bid)
    if chance < _OBVIOUS:
        return None
    return Highlight(outcome.caller, outcome.bid, outcome.count, float(chance), caught=True)
