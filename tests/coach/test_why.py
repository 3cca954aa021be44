"""Every kind of reason, checked against the position that it is given for."""

import re
from functools import cache
from random import Random

import pytest

from dicecup import Bid, Challenge, Round, Rules, coach, roll
from dicecup.coach.advice import Analysis
from dicecup.coach.why import obvious_rival, why
from dicecup.game.counting import count_cup
from dicecup.game.presets import RULE_SETS
from dicecup.odds.chances import chance_true
from dicecup.words import LANGUAGES, catalogue
from tests.game.random_play import positions

KINDS = [code.split(".")[2] for code in catalogue("en") if code.startswith("coach.why.")]
BARE_NUMBER = r"\d(?![\d.]*(%| (di[ec]|round|penalt|bids|[Rr]aven|one|two|three|four|five|six)))"
TABLES = [
    (Rules.preset("raven"), [6, 6]),
    (Rules.preset("dahua", fei="plus_two", redouble=True, surrender=True), [5, 5]),
    (Rules.preset("dahua", **RULE_SETS["dahua"]["everything"]), [5] * 4),
    (Rules.preset("dahua", dice=1, redouble=True), [1, 1]),
    (Rules.preset("dudo", exact=True, cut_in=True), [5, 2, 3]),
]


class Case:
    """A sentence that was given for a call, and the plain facts of its position."""

    def __init__(self, analysis, advice, rival, params):
        self.analysis, self.advice, self.rival, self.params = analysis, advice, rival, params
        self.view = view = analysis.view
        self.call = advice.call if advice else None
        self.other = rival.call if rival else None
        self.raises = [call for call in view.legal_calls() if isinstance(call, Bid)]
        self.hidden = view.bidding.dice_in_play - len(view.hand)
        self.ones = view.hand.count(1)
        self.true = analysis.chance_true
        self.height = view.bidding.ladder.height

    def held(self, bid, face=None):
        wild = self.view.bidding.wild_after(bid)
        return count_cup(self.view.rules, self.view.hand, face or bid.face, wild)

    def plain(self, bid):
        return chance_true(self.view, bid)

    def longest(self, bid):
        return self.held(bid) == max(self.held(bid, face) for face in range(1, 7))

    def followed(self):
        return any(s != self.view.seat and c.face == self.call.face for s, c in self.view.moves)

    def after(self):
        return self.view.bidding.play(self.call, self.view.seat)

    def ends_wilds(self):
        return self.view.wild and not self.after().wild

    def likelier(self):
        return self.true(self.call) > self.true(self.other)

    def even(self):
        return 1 - 1 / self.view.bidding.ladder.players


HOLDS = {
    "proved": lambda c: c.held(c.view.bid) >= c.view.bid.count,
    "likely": lambda c: c.true(c.view.bid) >= 0.5,
    "believe": lambda c: c.plain(c.view.bid) < 0.5 <= c.true(c.view.bid),
    "doubtful": lambda c: c.true(c.view.bid) < 0.5 and c.advice.margin > c.rival.margin,
    "safe": lambda c: c.held(c.call) >= c.call.count and c.true(c.call) == 1,
    "support": lambda c: 0 < c.held(c.call) < c.call.count,
    "empty": lambda c: c.held(c.call) == 0 and c.true(c.call) >= 0.5,
    "follow": lambda c: c.followed() and c.true(c.call) >= 0.5,
    "gamble": lambda c: c.true(c.call) < 0.5,
    "no_ones": lambda c: c.ends_wilds() and not c.ones,
    "few_ones": lambda c: c.ends_wilds() and 0 < c.ones <= c.hidden / 6,
    "many_ones": lambda c: c.ends_wilds() and c.ones > c.hidden / 6 and c.call.face == 1,
    "without_wilds": lambda c: c.ends_wilds() and c.longest(c.call) and c.call.face != 1,
    "keep_wilds": lambda c: c.after().wild and c.held(c.call) >= c.ones > 0,
    "longer": lambda c: c.likelier() and c.held(c.call) > c.held(c.other),
    "lower": lambda c: c.likelier() and c.call.count < c.other.count,
    "backed": lambda c: c.likelier() and c.followed(),
    "likelier": lambda c: c.likelier() and c.held(c.call) <= c.held(c.other),
    "hide": lambda c: c.longest(c.other) and c.held(c.call) < c.held(c.other),
    "pressure": lambda c: c.height(c.call) > c.height(c.other) and c.true(c.call) >= 0.5,
    "push": lambda c: c.height(c.call) > c.height(c.other) and c.true(c.call) < 0.5,
    "room": lambda c: c.height(c.call) < c.height(c.other),
    "close": lambda c: c.rival is None and max(c.analysis.mix.values()) < 0.8,
    "reverse": lambda c: c.after().direction == -c.view.bidding.direction,
    "onward": lambda c: c.other.reverse and not c.call.reverse,
    "impossible": lambda c: c.plain(c.view.bid) == 0,
    "too_many": lambda c: c.true(c.view.bid) < 0.5 and c.held(c.view.bid) < c.view.bid.count,
    "may_hold": lambda c: isinstance(c.call, Challenge) and c.true(c.view.bid) >= 0.5,
    "honest": lambda c: isinstance(c.call, Challenge) and c.rival is None,
    "no_raise": lambda c: not c.raises and c.view.turn == c.view.seat,
    "bad_raise": lambda c: c.true(c.other) < 0.5 and c.rival.margin < c.advice.margin,
    "weak_raise": lambda c: c.true(c.other) >= 0.5 and c.rival.margin < c.advice.margin,
    "dear_raise": lambda c: c.rival.win_chance > c.advice.win_chance and c.view.rules.max_stake > 1,
    "serial": lambda c: len(c.after().opened()) == c.params["back"] > 1,
    "stake_up": lambda c: c.call.stake > 1 and c.advice.win_chance > c.even(),
    "stake_down": lambda c: c.call.stake == 1 and c.advice.win_chance < c.even(),
    "not_exact": lambda c: str(c.other) == "exact",
    "better": lambda c: c.analysis.better.margin > c.advice.margin + 0.1,
    "exact": lambda c: str(c.call) == "exact",
    "double_sure": lambda c: c.view.bidding.bidder == c.view.seat and c.plain(c.view.bid) == 1,
    "double": lambda c: c.advice.win_chance > 0.5 and c.after().stake == 2 * c.view.bidding.stake,
    "double_bluff": lambda c: str(c.call) == "double" and c.advice.win_chance <= 0.5,
    "accept": lambda c: c.after().turn is None,
    "surrender": lambda c: c.after().stake == c.params["cost"].params["count"],
    "wait": lambda c: c.view.turn != c.view.seat and c.view.legal_calls(),
    "watch": lambda c: not c.view.legal_calls(),
}


def parts(message):
    if message.code == "join.sentences":
        return [*parts(message.params["first"]), *parts(message.params["second"])]
    return [message]


def seldom_met():
    dahua, cup = TABLES[2][0], [2, 3, 4, 4, 6]
    duel = Rules.preset("dahua", fei="plus_two", redouble=True)
    yield Round.start(dahua, [cup] * 4).play("14x5").play("15x5").play("16x5").view(3)
    yield Round.start(duel, [cup, [2, 2, 5, 5, 6]]).play("3x5").view(1)
    yield Round.start(duel, [cup, [1, 1, 2, 3, 6]]).play("2x5z").view(1)
    yield Round.start(duel, [[5] * 5, cup]).play("4x5").play("challenge").view(0)
    yield Round.start(dahua, [[2, 3, 4, 5, 6], cup]).view(0)
    yield Round.start(Rules.preset("raven", dice=1), [[6], [6]]).play("1x6").view(1)
    yield Round.start(Rules.preset("classic", dice=2), [[6, 6]] * 2).play("2x6").view(1)
    top = Rules.preset("dahua", five_alike=True)
    yield Round.start(top, [[2], [1] * 5]).play("6x1").view(1)


def met_at_random(rng):
    for rules, dice in TABLES * 6:
        for round_ in list(positions(Round.start(rules, roll(rules, dice, rng)), rng))[-8:]:
            if round_.turn is not None:
                yield round_.view(rng.choice([round_.turn] * 3 + [0]))


@cache
def cases():
    """By kind. Reasons are asked for the best calls and for others, so that every kind comes up."""
    rng, found = Random(0), {kind: [] for kind in KINDS}
    for view in (*seldom_met(), *met_at_random(rng)):
        analysis = Analysis(view)
        best, calls = analysis.best, analysis.advice
        pairs = [(best, best and obvious_rival(analysis, best))]
        for place, advice in enumerate(calls):
            if place < 8 or not isinstance(advice.call, Bid):
                worse = [each for each in calls if each.margin < advice.margin]
                pairs.append((advice, obvious_rival(analysis, advice)))
                pairs += [(advice, each) for each in rng.sample(worse, min(len(worse), 2))]
                pairs += [(advice, e) for e in worse[:9] if getattr(e.call, "reverse", False)]
                pairs += [(advice, each) for each in worse if str(each.call) == "exact"]
        for advice, rival in pairs:
            for part in parts(why(analysis, advice, rival)):
                case = Case(analysis, advice, rival, part.params)
                found[part.code.split(".")[2]].append((case, part))
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_what_a_reason_says_holds(kind):
    assert cases()[kind]
    for case, message in cases()[kind]:
        assert HOLDS[kind](case), (case.view, case.call)
        assert all(message.say(language) for language in LANGUAGES)
        assert not re.search(BARE_NUMBER, str(message)), str(message)


def test_a_cup_without_ravens_is_told_why_to_end_the_wilds():
    view = Round.start(Rules.preset("raven"), [[5, 5, 5, 5, 2, 3]] * 2).view(0)
    assert str(coach.hint(view).why).startswith(
        "You hold no Ravens, so ending the wilds with 1 Raven costs you nothing"
    )


def test_a_flagged_call_is_the_one_that_the_reason_argues_against():
    view = (
        Round.start(Rules.preset("dahua"), [[2, 3, 4, 6, 6], [1, 2, 5, 5, 5]]).play("3x4").view(1)
    )
    assert str(coach.grade(view, "challenge 3").why).startswith("Do not challenge: 3 fours is")
    assert re.match(
        r"You hold 4 dice towards \d fives, but 1 die towards 5 threes\.",
        str(coach.grade(view, "5x3").why),
    )
    assert "10 fives is higher than you need to go." in str(coach.grade(view, "10x5").why)


def test_a_challenge_that_wins_less_often_than_a_raise_names_the_stake():
    cups = [[2, 4, 4, 6, 6], [1, 1, 2, 3, 5]]
    hint = coach.hint(Round.start(Rules.preset("dahua"), cups).play("2x6z").play("2x1z").view(0))
    assert hint.best == Challenge(1)
    assert "would win more often, but whoever challenged it could stake 3 penalties" in str(
        hint.why
    )
