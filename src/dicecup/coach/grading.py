"""A call's grade: the margin that it gave away, whatever the cups then showed."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from dicecup.coach.advice import Advice, Analysis, Source, rounded
from dicecup.coach.reasons import assumption, reason
from dicecup.coach.why import why
from dicecup.coach.wording import in_words, is_bluff, percent
from dicecup.game.calls import Call, Challenge, Double
from dicecup.game.round import MadeBy, View
from dicecup.words import Message

Verdict: TypeAlias = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]

# For each fault, the least share of `Analysis.swing` that it gives away.
_FAULTS: dict[Verdict, float] = {"blunder": 0.25, "mistake": 0.12, "inaccuracy": 0.05}
_TIE = 0.005


@dataclass(frozen=True, slots=True)
class Grade:
    seat: int
    call: Call
    win_chance: float
    best: Call | None  # None where the seat should not have cut in
    best_chance: float
    given_away: float  # in winning chance, which a wrong stake does not move
    verdict: Verdict  # in words: `coach.verdict.<verdict>`
    flagged: bool  # an inaccuracy or worse
    comment: Message  # on the call that was made
    reason: Message  # for the best call, with numbers
    source: Source
    margin: float
    best_margin: float
    margin_given_away: float  # what the verdict goes by
    bluff: bool
    by: MadeBy
    why: Message  # for the best call, in a player's words
    assumes: Message


def grade(view: View, call: Call | str) -> Grade:
    """Grade a call, given as text or as a call. Refuse one that is not legal here."""
    call = view.bidding.read(call, view.seat)
    return grade_call(Analysis(view), call)


def grade_call(analysis: Analysis, call: Call, by: MadeBy = "player") -> Grade:
    made, best = next(each for each in analysis.advice if each.call == call), analysis.best
    figures = (best.win_chance, best.margin) if best else analysis.silence
    assert figures is not None
    best_chance, best_margin = figures
    cost = rounded(max(best_margin - made.margin, 0))
    verdict = _verdict(analysis, call, cost)
    comment = Message(
        f"coach.comment.{_comment_kind(analysis, made, best_chance, verdict)}",
        call=in_words(analysis, call),
        win=percent(made.win_chance),
        best=in_words(analysis, best.call) if best else Message("coach.silence"),
        other=percent(best_chance),
    )
    return Grade(
        seat=analysis.view.seat,
        call=call,
        win_chance=made.win_chance,
        best=best.call if best else None,
        best_chance=best_chance,
        given_away=rounded(max(best_chance - made.win_chance, 0)) if cost else 0.0,
        verdict=verdict,
        flagged=verdict in _FAULTS,
        comment=comment,
        reason=reason(analysis),
        source=analysis.source,
        margin=made.margin,
        best_margin=best_margin,
        margin_given_away=cost,
        bluff=is_bluff(analysis, call),
        by=by,
        why=why(analysis),
        assumes=assumption(analysis),
    )


def _verdict(analysis: Analysis, call: Call, cost: float) -> Verdict:
    share = cost / analysis.swing
    for verdict, least in _FAULTS.items():
        if share >= least:
            timid = _stake_shortfall(analysis, call) > 0  # too low a stake risks nothing
            return "mistake" if timid and verdict == "blunder" else verdict
    calls = [advice.call for advice in analysis.advice]
    only_challenge = all(isinstance(call, Challenge) and call.back == 1 for call in calls)
    if analysis.silence is None and (only_challenge or len(calls) == 1):
        return "forced"
    return "good" if share > _TIE else "best"


def _stake_shortfall(analysis: Analysis, call: Call) -> int:
    """Return the best stake less the one named, if `call` is otherwise the best call; else 0."""
    best = analysis.best.call if analysis.best else None
    if isinstance(call, Challenge) and isinstance(best, Challenge) and call.back == best.back:
        return best.stake - call.stake
    return 0


def _comment_kind(analysis: Analysis, made: Advice, best_chance: float, verdict: Verdict) -> str:
    call, best = made.call, analysis.best.call if analysis.best else None
    if verdict in ("forced", "best"):
        return "bluff" if verdict == "best" and is_bluff(analysis, call) else verdict
    if short := _stake_shortfall(analysis, call):
        return "timid" if short > 0 else "rash"
    if isinstance(call, Double):
        return "rash"
    if isinstance(best, Double):
        return "timid"
    if verdict == "good":
        return "bluff" if is_bluff(analysis, call) else "good"
    return "fault" if percent(best_chance) > percent(made.win_chance) else "dear"
