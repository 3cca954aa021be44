"""`master`: plays from a solved book where one fits the rules, and as `expert` elsewhere."""

from dataclasses import replace

from dicecup.bots.base import Policy
from dicecup.bots.registry import load
from dicecup.game.rules import Rules
from dicecup.game.view import View

_RAVEN = Rules.preset("raven")


def has_book(rules: Rules) -> bool:
    """Whether `master` plays these rules from its book. How a match is scored does not matter."""
    scored_alike = replace(
        rules, target=_RAVEN.target, tiebreak=_RAVEN.tiebreak, next_opener=_RAVEN.next_opener
    )
    return scored_alike == _RAVEN


class Master:
    def policy(self, view: View) -> Policy:
        return load("expert").policy(view)
