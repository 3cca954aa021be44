"""The explorer: its shares are the book's, and it says where they stop being."""

from collections import Counter

import pytest

from dicecup import Refusal, Rules, View, bots, coach
from dicecup.api import QUESTIONS
from dicecup.book import library
from dicecup.coach.explorer import explore, line_of
from dicecup.odds.chances import every_cup
from tests.cli.running import flat, report, run

RAVEN = Rules.preset("raven")


def line(calls, game="raven", dice=None, **settings):
    rules = Rules.preset(game, **settings)
    return line_of(rules, dice or [rules.dice] * 2, calls.split())


def book_range(bidding, seat):
    """Each cup's weight after the seat's own bids, asking the book one cup at a time."""
    book, weights = library.find(bidding), dict(every_cup(bidding.rules, bidding.dice[seat]))
    for before, move in bidding.replay():
        for cup in weights if move.seat == seat else ():
            weights[cup] *= book.policy(View(seat, cup, before)).get(move.call, 0)
    return {cup: weight / sum(weights.values()) for cup, weight in weights.items() if weight}


@pytest.mark.parametrize(
    "position",
    [("",), ("1x1 2x6",), ("4x6 5x4 5x6",), ("3x6 4x6", "dahua"), ("1x4", "dudo", (3, 2))],
)
def test_the_shares_are_the_books(position):
    bidding, shares = line(*position), Counter()
    for cup, weight in book_range(bidding, bidding.turn).items():
        for call, chance in library.find(bidding).policy(View(bidding.turn, cup, bidding)).items():
            shares[call] += weight * chance
    found = explore(bidding)
    assert (found.source, found.left_book) == ("book", None)
    assert {each.call: each.share for each in found.calls} == pytest.approx(shares, abs=1.1e-4)
    assert [each.call for each in found.calls[:2]] == [call for call, _ in shares.most_common(2)]


def test_a_bid_is_read_from_the_cups_that_make_it():
    bidding = line("4x6")
    after, before = book_range(bidding, 0), book_range(line(""), 0)
    reading = explore(bidding).reading
    held = sum(weight * (cup.count(1) + cup.count(6)) for cup, weight in after.items())
    assert (reading.held_before, reading.held_after) == (2, round(held, 2))
    group = [cup for cup in before if cup.count(1) >= 2 and cup.count(6) == 1]
    makes = reading.share * sum(after.get(cup, 0) for cup in group) / sum(map(before.get, group))
    assert reading.groups[2][1] == pytest.approx(makes, abs=1e-3)
    assert len(explore(line("1x1 2x6")).reading.groups) == 1  # nothing is wild


@pytest.mark.parametrize("calls", ["", "1x1 2x6", "1x2 2x2"])
def test_a_cups_mix_is_the_hints(calls):
    bidding, cup = line(calls), (1, 2, 3, 3, 5, 6)
    hint = coach.hint(View(0, cup, bidding))
    shares = {each.call: each.share for each in explore(bidding, cup).calls}
    assert shares == pytest.approx(dict(hint.mix), abs=1.1e-4)


def test_off_the_book_the_shares_are_hards():
    bidding, shares = line("2x4", "dudo", (3, 2, 2)), Counter()
    for cup, ways in every_cup(bidding.rules, 2).items():
        for call, chance in bots.load("hard").policy(View(1, cup, bidding)).items():
            shares[call] += chance * ways / 36
    found = {each.call: each.share for each in explore(bidding).calls}
    assert found == pytest.approx(shares, abs=1.1e-4)


def test_it_says_where_a_line_leaves_the_book():
    found = explore(line("4x6 9x2 10x2"))
    assert (found.source, found.left_book) == ("expert", 1)
    assert "left the book at “9 twos”" in found.origin.say()
    assert sum(each.share for each in found.calls) == pytest.approx(1, abs=0.01)
    never = explore(line("4x6 9x2")).reading
    assert (never.share, never.held_after) == (0, never.held_before)
    larger = explore(line("6x4", "dahua", (5, 5, 5)))
    assert (larger.source, larger.left_book) == ("expert", None)
    assert "no book" in larger.origin.say()


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"calls": ["4x6"] * 21}, "explore_too_long"),
        ({"dice": [6, 7]}, "explore_dice"),
        ({"settings": {"dice": 10}}, "explore_dice"),
        ({"hand": [1, 2]}, "explore_hand"),
        ({"hand": [9] * 6}, "explore_hand"),
        ({"calls": ["4x6", "liar", "5x6"]}, "round_over"),
    ],
)
def test_a_bad_position_is_refused(body, code):
    with pytest.raises(Refusal) as refusal:
        QUESTIONS["/explore"]({"rules": "raven", **body})
    assert refusal.value.code == code


def test_the_command():
    assert report("explore")["calls"][0] == {"call": "1x1", "share": pytest.approx(0.55, abs=0.01)}
    shown = flat(run("explore", "4 sixes", "--hand", "2 3 3 4 5 5"))
    assert "holds 2.4 dice that count" in shown and "holding 2 3 3 4 5 5 challenge" in shown
    assert report("explore", "4x6", "liar")["calls"] == []
    assert "3x6" in run("explore", "4x6", "3x6", status=2)
    assert "6 dice" in run("explore", "--hand", "R23", status=2)
