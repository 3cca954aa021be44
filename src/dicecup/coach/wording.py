"""The pieces that the coach's sentences share."""

from dicecup.coach.advice import Advice, Analysis, Price, swing
from dicecup.game.calls import Bid, Call, Challenge, call_in_words
from dicecup.game.round import View
from dicecup.game.rules import Rules
from dicecup.odds.chances import held
from dicecup.words import Message

_LONG_SHOT, _SAFE = 0.35, 0.9
_UNITS = {
    "match": "coach.rounds",
    "tally": "penalties",
    "dice": "coach.lost_dice",
    "lives": "coach.lives",
}


def is_bluff(analysis: Analysis, call: Call) -> bool:
    """Return whether a call is a long shot, or an unsafe bid that its maker holds nothing for."""
    if not isinstance(call, Bid):
        return False
    return analysis.chance_true(call) < (_LONG_SHOT if held(analysis.view, call) else _SAFE)


def lies_in_stakes(view: View, better: Advice | Price, worse: Advice) -> bool:
    """Return whether the winning chances explain less than half of the gap between two calls."""
    explained = (percent(better.win_chance) - percent(worse.win_chance)) / 100 * swing(view.bidding)
    return explained < (better.margin - worse.margin) / 2


def in_words(view: View, call: Call) -> Message:
    """Return a call as a noun, to stand inside a sentence."""
    words = call_in_words(call, ravens=view.rules.ravens)
    if isinstance(call, Bid) and not call.reverse:
        return words
    plain_challenge = isinstance(call, Challenge) and call.back == 1
    return Message("coach.a" if plain_challenge else "coach.quoted", call=words)


def amount(rules: Rules, margin: float) -> Message:
    """Return a margin in what the game is scored in: rounds, penalties or dice."""
    return Message(_UNITS[rules.scoring], count=_figure(margin))


def dice(count: float) -> Message:
    return Message("coach.dice", count=_figure(count)) if count else Message("coach.dice.none")


def percent(chance: float) -> int:
    """Return a chance as a whole percentage, which is 0 or 100 only if it is certain."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def _figure(number: float) -> int | str:
    tenths = round(10 * number)
    return f"{tenths / 10}" if tenths % 10 else tenths // 10
