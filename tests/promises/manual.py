"""Checks for the promise that a program which follows a released manual keeps working.

The tests in this folder use each name as the manual showed it. A release adds what its manual
newly shows. Nothing is taken out, even when the manual stops showing it.
"""

from collections.abc import Mapping


def assert_has(value, names):
    """Check that `value` has these keys or, if it is no mapping, these attributes."""
    present = value if isinstance(value, Mapping) else dir(value)
    missing = [name for name in names.split() if name not in present]
    assert not missing, f"{missing} have gone"


# The coach's results have the same fields in Python, over HTTP and from `--json`.
ADVICE = "call margin win_chance expected_penalty source"
HINT = "calls best silence silence_margin bid true_before true_after cups why reason assumes source"
GRADE = """seat call margin win_chance bluff by best best_margin best_chance margin_given_away
    given_away verdict flagged comment why reason assumes source"""
REVIEWED_ROUND = "hands loser penalties aloud grades luck chart"
REVIEWED_SEAT = "played lost calls hinted flagged margin_given_away luck skill costliest"
MOMENT = "round move margin_given_away given_away"
STUDY_REPORT = "rating level levels trend habits costliest"

RECORD = (
    """
format = 1
rules = "dahua"
players = ["Ann", "Bo"]
"""
    + 3
    * """
[[round]]
cups.Ann = "1 5 5 5 6"
cups.Bo = "2 3 3 4 6"
calls = ["Ann: 3 twos", "3 fives", "liar"]
"""
)  # Ann challenges a bid that her own cup proves
