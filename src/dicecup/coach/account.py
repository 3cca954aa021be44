"""Where a seat's result came from, and the sentence that says so."""

from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass

from dicecup.coach.advice import rounded
from dicecup.coach.grading import Grade
from dicecup.coach.wording import amount
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.words import Message, Param

_NOTABLE = 0.2  # of the largest part: a smaller one is left out of the sentence


@dataclass(frozen=True, slots=True)
class Account:
    """The parts of a seat's margin."""

    cups: float = 0.0  # what the deals were worth
    own_calls: float = 0.0  # minus what the seat's calls gave away
    other_calls: float = 0.0  # the seat's share of what the others' calls gave away
    guesses: float = 0.0  # the rest: how calls that were sound on what was known turned out

    @property
    def margin(self) -> float:
        return sum(astuple(self))

    def __add__(self, other: "Account") -> "Account":
        return Account(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def in_tenths(self) -> "Account":
        """Return the account rounded for showing, with parts that still add up to its margin."""
        cups, own, other, _ = (round(part, 1) + 0.0 for part in astuple(self))
        return Account(cups, own, other, round(round(self.margin, 1) - cups - own - other, 1) + 0.0)


def accounts(round_: Round, cups: Sequence[float], grades: Sequence[Grade]) -> tuple[Account, ...]:
    """Return each seat's account of a round. All are empty before the reveal."""
    outcome, others = round_.outcome, round_.bidding.ladder.players - 1
    found = []
    for seat, hand in enumerate(round_.hands):
        if not (hand and outcome):
            found.append(Account())
            continue
        own = sum(grade.margin_given_away for grade in grades if grade.seat == seat)
        theirs = sum(grade.margin_given_away for grade in grades if grade.seat != seat)
        parts = cups[seat], rounded(-own), rounded(theirs / others)
        found.append(Account(*parts, guesses=outcome.margins[seat] - sum(parts)))
    return tuple(found)


def story(
    account: Account, rules: Rules, name: Param, rival: "Param | None", *, graded: bool
) -> Message:
    """Say how a seat did and, if calls were `graded`, what decided that.

    Without a single `rival` the margin is no final lead, since the table may have changed size.
    """
    shown = account.in_tenths()
    margin = round(shown.margin, 1)
    side = "ahead" if margin > 0 else "behind" if margin else "level"
    by = amount(rules, abs(margin))
    result = Message(f"coach.gain.{side}", name=name, amount=by)
    if rival is not None:
        result = Message(f"coach.result.{side}", name=name, others=rival, amount=by)
    parts = sorted(asdict(shown).items(), key=lambda part: -abs(part[1]))
    notable = [part for part in parts if abs(part[1]) > _NOTABLE * abs(parts[0][1])]
    ups = [Message(f"coach.cause.{part}.up") for part, figure in notable if figure > 0]
    downs = [Message(f"coach.cause.{part}.down") for part, figure in notable if figure < 0]
    causes, against = (downs, ups) if margin < 0 else (ups, downs)
    if not (graded and causes and (margin or against)):
        return Message("coach.story.bare", result=result)
    cause = Message("coach.and", first=causes[0], second=causes[1]) if causes[1:] else causes[0]
    if not against:
        return Message("coach.story.because", result=result, cause=cause)
    kind = "despite" if margin else "level"
    return Message(f"coach.story.{kind}", result=result, cause=cause, against=against[0])
