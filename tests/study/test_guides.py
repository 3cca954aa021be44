"""The strategy guides. benchmarks/guides.py gives their figures."""

import re
import runpy
from itertools import islice
from pathlib import Path
from statistics import fmean, stdev

import pytest

from dicecup import Round, Rules, bots
from dicecup.bots.master import Master
from dicecup.game.calls import Challenge
from dicecup.odds.chances import proved
from dicecup.study.guides import RULES_OF_THUMB, Guide
from dicecup.study.selfplay import rounds_between
from dicecup.words import catalogue

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("preset", "seats"), [("raven", 2), ("dahua", 2), ("dahua", 4), ("dudo", 4), ("classic", 4)]
)
def test_following_the_guide_beats_medium(preset, seats):
    table = [Guide()] + [bots.load("medium")] * (seats - 1)
    rounds = islice(rounds_between(Rules.preset(preset), table, seed=1), 400)
    margins = [round_.outcome.margins[0] for round_ in rounds]
    assert fmean(margins) > 2 * stdev(margins) / len(margins) ** 0.5


def test_the_raven_guide_takes_46_percent_of_rounds_from_the_book():
    against_book = runpy.run_path(str(ROOT / "benchmarks/guides.py"))["against_book"]
    # Rare biddings count as lost, which is quicker and can only understate the share.
    seats = against_book(Master().book_for(Rules.preset("raven")), Guide(), rarest=1e-4)
    assert fmean(won for won, _ in seats) >= 0.46


@pytest.mark.parametrize(
    ("preset", "settings"),
    [
        *((preset, {}) for preset in RULES_OF_THUMB),
        *(("raven", {"dice": dice}) for dice in (1, 2, 9)),
        *(("raven", {"wilds": wilds}) for wilds in ("always", "never", "dudo", "zhai")),
        ("raven", {"ones_rank": "high"}),
        ("dahua", {"fei": "double", "five_alike": True, "all_different": "zero"}),
    ],
)
def test_the_bot_plays_legally_and_never_challenges_what_its_cup_proves(preset, settings):
    table = [Guide(), bots.load("easy")]
    for round_ in islice(rounds_between(Rules.preset(preset, **settings), table, seed=2), 100):
        seat, call = round_.bidding.challenge
        assert not (seat == 0 and isinstance(call, Challenge) and proved(round_.view(0)))


@pytest.mark.parametrize(
    ("preset", "hand", "calls", "call"),
    [
        ("raven", (1, 3, 5, 5, 5, 6), [], "1x1"),
        ("raven", (2, 3, 5, 5, 5, 5), [], "5x5"),
        ("raven", (1, 1, 2, 3, 4, 5), [], "4x5"),  # the highest of four that tie
        ("raven", (1, 3, 5, 5, 5, 6), ["4x5"], "6x5"),
        ("raven", (1, 3, 5, 5, 5, 6), ["5x2"], "challenge"),
        ("raven", (2, 2, 3, 3, 5, 5), ["3x4"], "3x5"),
        ("raven", (2, 2, 3, 3, 5, 5), ["4x4"], "challenge"),
        ("raven", (2, 2, 3, 4, 6, 6), ["5x6"], "6x6"),  # above the reckoning, but Ravens are wild
        ("raven", (1, 2, 3, 4, 5, 6), ["1x1", "3x6"], "challenge"),  # at it, with no raise left
        ("raven", (1, 2, 3, 4, 6, 6), ["1x1", "3x6"], "4x6"),
        ("dudo", (2, 2, 3, 3, 5), ["3x4"], "challenge"),
        ("dahua", (2, 2, 3, 3, 5), ["5x4"], "challenge 3"),
        ("dahua", (2, 2, 3, 3, 5), ["4x4"], "challenge"),
        ("dahua", (2, 2, 3, 3, 5), ["3x4"], "3x3z"),
        ("dahua", (2, 3, 4, 5, 6), ["3x6z"], "challenge"),  # within 1, but no raise is
    ],
)
def test_the_bot_does_as_the_guide_says(preset, hand, calls, call):
    round_ = Round.start(Rules.preset(preset), [hand, hand], opener=len(calls) % 2)
    for said in calls:
        round_ = round_.play(said)
    assert list(map(str, Guide().policy(round_.view(0)))) == [call]


@pytest.mark.parametrize("preset", RULES_OF_THUMB)
def test_the_page_and_the_manual_give_the_rules_that_the_bot_follows(preset):
    page = (ROOT / "web/src/study/Learn.tsx").read_text(encoding="utf-8")
    [listed] = re.findall(rf"{preset}: \[(.*)\]", page)
    assert tuple(re.findall(r"\w+", listed)) == RULES_OF_THUMB[preset]
    manual = (ROOT / f"docs/guides/{preset}.md").read_text(encoding="utf-8")
    assert all(catalogue("en")[f"guide.{rule}"] in manual for rule in RULES_OF_THUMB[preset])
