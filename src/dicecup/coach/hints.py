"""A hint: how strong play mixes its calls, why, and what the bids have given away."""

from dataclasses import dataclass

from dicecup.coach.advice import Advice, Analysis, Mix, Source, rounded_chance
from dicecup.coach.reasons import assumption, reason
from dicecup.coach.tips import Tip, tip
from dicecup.coach.why import obvious_rival, why
from dicecup.coach.yardstick import Yardstick
from dicecup.game.calls import Bid, Call, Challenge
from dicecup.game.round import View
from dicecup.odds.chances import chance_true
from dicecup.words import Message

_FEW = 3


@dataclass(frozen=True, slots=True)
class CupGuess:
    seat: int
    dice: int
    faces: tuple[float, ...]  # the expected number of 1s, 2s, ... 6s; they add up to `dice`


@dataclass(frozen=True, slots=True)
class Hint:
    calls: tuple[Advice, ...]  # as `advise` orders them; none for a seat that may not speak
    silence: float | None  # the winning chance of not cutting in; None unless the seat may
    bid: Bid | None  # the standing bid
    true_before: float | None  # its chance, going by the seat's own cup alone
    true_after: float | None  # and after reading the bids
    cups: tuple[CupGuess, ...]
    reason: Message  # with winning chances
    source: Source
    best: Call | None  # the first of `calls`, unless it is better to say nothing
    silence_margin: float | None
    why: Message  # in a player's words
    assumes: Message  # whom the chances are against
    mix: Mix  # off turn, what is missing from 1 is silence
    tip: Tip | None


def hint(view: View) -> Hint:
    """Return a hint for any view, on turn or not."""
    yardstick, bid = Yardstick(view), view.bid
    analysis, best = yardstick.analysis, yardstick.analysis.best
    rival = best and obvious_rival(analysis, best)
    # One challenge stands for all its stakes, which would otherwise fill the list.
    calls: dict[Call, Advice] = {}
    for advice in analysis.advice:
        call = advice.call
        calls.setdefault(Challenge(back=call.back) if isinstance(call, Challenge) else call, advice)
    others = [seat for seat, dice in enumerate(view.bidding.dice) if dice and seat != view.seat]
    silence, silence_margin = analysis.silence or (None, None)
    return Hint(
        calls=tuple(calls.values())[:_FEW],
        silence=silence,
        bid=bid,
        true_before=rounded_chance(float(chance_true(view, bid))) if bid else None,
        true_after=analysis.chance_true(bid) if bid else None,
        cups=tuple(_guess(analysis, seat) for seat in others),
        reason=reason(analysis, best, rival),
        source=analysis.source,
        best=best.call if best else None,
        silence_margin=silence_margin,
        why=why(analysis, best, rival),
        assumes=assumption(analysis),
        mix=analysis.shares,
        tip=tip(yardstick),
    )


def _guess(analysis: Analysis, seat: int) -> CupGuess:
    faces = tuple(round(float(count), 3) for count in analysis.expected_faces(seat))
    return CupGuess(seat, analysis.view.bidding.dice[seat], faces)
