"""The pieces that the coach's sentences share."""

from dicecup.coach.advice import Analysis
from dicecup.game.calls import Bid, Call, call_in_words
from dicecup.odds.chances import held
from dicecup.words import Message

_SAFE = 0.9


def is_bluff(analysis: Analysis, call: Call) -> bool:
    """Return whether a call is a long shot, or an unsafe bid that its maker holds nothing for."""
    if not isinstance(call, Bid):
        return False
    empty_handed = not held(analysis.view, call) and analysis.chance_true(call) < _SAFE
    return empty_handed or analysis.is_long_shot(call)


def in_words(analysis: Analysis, call: Call) -> Message:
    return call_in_words(call, ravens=analysis.view.rules.ravens)


def percent(chance: float) -> int:
    """Return a chance as a whole percentage, which is 0 or 100 only if it is certain."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
