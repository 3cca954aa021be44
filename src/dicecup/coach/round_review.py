"""The review of one round."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from dicecup.coach.account import Account, accounts
from dicecup.coach.grading import Grade, grade
from dicecup.coach.luck import value_deal
from dicecup.game.dealing import Cup
from dicecup.game.round import MEMORY, Round, View
from dicecup.words import Refusal, excerpt


@dataclass(frozen=True, slots=True)
class RoundReview:
    hands: tuple[Cup, ...]
    loser: int | None  # of the standing bid
    aloud: bool  # bid out loud, so there is nothing to grade
    grades: tuple[Grade, ...]  # one for each move
    luck: tuple[float, ...]  # per seat: the winning chance that the cups added
    # Per seat, its winning chance by what it knew: at the deal, after each move and after the
    # reveal. Empty for a seat that was out.
    chart: tuple[tuple[float, ...], ...]
    penalties: tuple[int, ...]  # per seat; empty before the reveal
    accounts: tuple[Account, ...]  # per seat


def review_round(round_: Round, past: Sequence[Round] = ()) -> RoundReview:
    """Grade every call of a round. `past` is the table's earlier rounds, oldest first."""
    grades = tuple(
        grade(before.view(seat, past[-MEMORY:]), call, by)
        for (before, (seat, call)), by in zip(round_.replay(), round_.made_by, strict=False)
    )
    outcome, deal = round_.outcome, value_deal(round_)
    chart = []
    for seat, hand in enumerate(round_.hands):
        chances = [deal.chances[seat]]
        for graded in grades:
            if graded.seat == seat:  # so that the line falls by just what the call gave away
                chances[-1] = graded.best_chance
            chances.append(graded.win_chance if graded.seat == seat else chances[-1])
        if outcome:
            chances.append(float(not outcome.penalties[seat]))
        chart.append(tuple(chances) if hand else ())
    loser, penalties = (outcome.loser, outcome.penalties) if outcome else (None, ())
    parts = accounts(round_, deal.cups, grades)
    return RoundReview(
        round_.hands, loser, round_.aloud, grades, deal.luck, tuple(chart), penalties, parts
    )


def view_before(round_: Round, move: int, past: Sequence[Round] = ()) -> View:
    """Return the view from which a move (counted from 0) was made, to try it again."""
    if round_.aloud or not 0 <= move < len(round_.moves):
        raise Refusal("no_such_move", move=excerpt(move))
    before, (seat, _) = next(islice(round_.replay(), move, None))
    return before.view(seat, past[-MEMORY:])
