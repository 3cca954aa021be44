"""A call's grade: what it gave away against strong play, whatever the cups then showed."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from dicecup.coach.advice import Advice, Analysis, Mix, Source, rounded
from dicecup.coach.reasons import assumption, reason
from dicecup.coach.tips import Tip, tip
from dicecup.coach.why import obvious_rival, why
from dicecup.coach.wording import amount, in_words, is_bluff, lies_in_stakes, percent
from dicecup.coach.yardstick import FAULT, Excuse, Yardstick
from dicecup.game.calls import Call, Challenge, Double
from dicecup.game.round import MadeBy, View
from dicecup.words import Message, Param

Verdict: TypeAlias = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]

# For each fault, the least share of the swing that it gives away.
_FAULTS: dict[Verdict, float] = {"blunder": 0.25, "mistake": 0.12, "inaccuracy": FAULT}
_TIE = 0.005


@dataclass(frozen=True, slots=True)
class Grade:
    seat: int
    call: Call
    win_chance: float
    best: Call | None  # the call itself if strong play makes it; None for not cutting in
    best_chance: float
    given_away: float  # in winning chance, which a wrong stake does not move
    verdict: Verdict  # in words: `coach.verdict.<verdict>`
    flagged: bool  # an inaccuracy or worse
    comment: Message  # on the call that was made
    reason: Message  # for the best call, with winning chances
    source: Source
    margin: float
    best_margin: float
    margin_given_away: float  # what the verdict goes by
    bluff: bool
    by: MadeBy
    why: Message  # for the best call, in a player's words
    assumes: Message
    mix: Mix
    cost: Message | None  # of a flagged call, without naming the best one
    tip: Tip | None  # a chance that was missed to punish a habit


def grade(view: View, call: Call | str, by: MadeBy = "player") -> Grade:
    """Grade a call, given as text or as a call. Refuse one that is not legal here."""
    call = view.bidding.read(call, view.seat)
    yardstick = Yardstick(view)
    analysis, cost, excuse = yardstick.analysis, yardstick.cost(call), yardstick.excuse(call)
    made = analysis.prices[call]
    best = made if excuse in ("strong", "master") else analysis.standard
    price = best or analysis.standard_price
    verdict = _verdict(yardstick, call)
    rival = made if verdict in _FAULTS else best and obvious_rival(analysis, best)
    kind = _comment_kind(analysis, made, verdict, excuse)
    named = analysis.best if kind in ("best", "read") else best  # those speak of the usual call
    figures: dict[str, Param] = {
        "call": in_words(view, call),
        "best": in_words(view, named.call) if named else Message("coach.silence"),
        "cost": amount(view.rules, cost),
        "win": percent(made.win_chance),
        "other": percent(price.win_chance),
        "share": percent(min(analysis.mix.get(call, 0), 1)),
    }
    lost = "stakes" if lies_in_stakes(view, price, made) else "chance"
    missed = tip(yardstick)
    return Grade(
        seat=view.seat,
        call=call,
        win_chance=made.win_chance,
        best=best.call if best else None,
        best_chance=price.win_chance,
        given_away=rounded(max(price.win_chance - made.win_chance, 0)) if cost else 0.0,
        verdict=verdict,
        flagged=verdict in _FAULTS,
        comment=Message(f"coach.comment.{kind}", **figures),
        reason=reason(analysis, best, rival),
        source=analysis.source,
        margin=made.margin,
        best_margin=price.margin,
        margin_given_away=cost,
        bluff=is_bluff(analysis, call),
        by=by,
        why=why(analysis, best, rival),
        assumes=assumption(analysis),
        mix=analysis.shares,
        cost=Message(f"coach.cost.{lost}", **figures) if verdict in _FAULTS else None,
        tip=missed if missed and missed.call != call else None,
    )


def _verdict(yardstick: Yardstick, call: Call) -> Verdict:
    analysis, cost = yardstick.analysis, yardstick.cost(call)
    for verdict, least in _FAULTS.items():
        if cost >= least * yardstick.swing:
            timid = _stake_shortfall(analysis, call) > 0  # too low a stake risks nothing
            return "mistake" if timid and verdict == "blunder" else verdict
    calls = analysis.prices
    only_challenge = all(isinstance(call, Challenge) and call.back == 1 for call in calls)
    if analysis.silence is None and (only_challenge or len(calls) == 1):
        return "forced"
    return "good" if cost > _TIE * yardstick.swing or yardstick.excuse(call) == "read" else "best"


def _stake_shortfall(analysis: Analysis, call: Call) -> int:
    """Return the best stake less the one named, if `call` is otherwise the best call; else 0."""
    best = analysis.standard.call if analysis.standard else None
    if isinstance(call, Challenge) and isinstance(best, Challenge) and call.back == best.back:
        return best.stake - call.stake
    return 0


def _comment_kind(analysis: Analysis, made: Advice, verdict: Verdict, excuse: Excuse | None) -> str:
    call, best = made.call, analysis.standard.call if analysis.standard else None
    if verdict == "forced":
        return verdict
    if excuse:
        return "bluff" if excuse == "strong" and is_bluff(analysis, call) else excuse
    if verdict not in _FAULTS:
        return verdict
    if short := _stake_shortfall(analysis, call):
        return "timid" if short > 0 else "rash"
    if isinstance(call, Double):
        return "rash"
    if isinstance(best, Double):
        return "timid"
    return "dear" if lies_in_stakes(analysis.view, analysis.standard_price, made) else "fault"
