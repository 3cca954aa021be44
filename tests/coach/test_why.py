"""Every kind of reason, checked against the position that it is given for."""

from fractions import Fraction
from functools import cache
from random import Random

import pytest

from dicecup import Bid, Challenge, Round, Rules, coach, roll
from dicecup.coach.advice import Analysis
from dicecup.coach.why import case_for, why
from dicecup.game.counting import count_cup
from dicecup.game.presets import RULE_SETS
from dicecup.words import LANGUAGES, catalogue
from tests.game.random_play import positions

KINDS = [code.split(".")[2] for code in catalogue("en") if code.startswith("coach.why.")]
TABLES = [
    (Rules.preset("raven"), [6, 6]),
    (Rules.preset("dahua", fei="plus_two", redouble=True, surrender=True), [5, 5]),
    (Rules.preset("dahua", **RULE_SETS["dahua"]["everything"]), [5] * 4),
    (Rules.preset("dahua", dice=1, redouble=True), [1, 1]),
    (Rules.preset("dudo", exact=True, cut_in=True), [5, 2, 3]),
]


class Case:
    """A sentence that was given for a call, and the plain facts of its position."""

    def __init__(self, analysis, advice, params):
        self.analysis, self.advice, self.params = analysis, advice, params
        self.view = view = analysis.view
        self.call = advice.call if advice else None
        self.bid = self.call if isinstance(self.call, Bid) else view.bid
        if self.bid:
            self.wild = view.bidding.wild_after(self.bid)
            self.lengths = {f: count_cup(view.rules, view.hand, f, self.wild) for f in range(1, 7)}
            self.held = self.lengths[self.bid.face]
            self.longest = self.held == max(self.lengths.values())
            self.true = analysis.chance_true(self.bid)
        self.raises = [call for call in view.legal_calls() if isinstance(call, Bid)]
        self.hidden = view.bidding.dice_in_play - len(view.hand)

    def cornered(self):
        chance = self.analysis.chance_true
        return chance(self.view.bid) > 0.5 > max(map(chance, self.raises), default=0)

    def followed(self):
        return any(s != self.view.seat and c.face == self.bid.face for s, c in self.view.moves)

    def after(self):
        return self.view.bidding.play(self.call, self.view.seat)


HOLDS = {
    "no_ones": lambda c: 1 not in c.view.hand and c.view.wild and not c.after().wild,
    "safe": lambda c: c.held >= c.bid.count and c.true == 1,
    "without_wilds": lambda c: c.view.wild and not c.after().wild and c.longest,
    "wilds_back": lambda c: c.after().wild and c.held > c.view.hand.count(c.bid.face),
    "cornered": lambda c: isinstance(c.call, Bid) and c.cornered(),
    "follow": lambda c: c.followed() and 0 < c.held < c.bid.count,
    "follow_empty": lambda c: c.followed() and c.held == 0,
    "longest": lambda c: c.longest and 0 < c.held < c.bid.count,
    "disguise": lambda c: not c.longest and 0 < c.held < c.bid.count,
    "bluff": lambda c: c.held == 0 and c.bid.face not in c.view.hand,
    "void": lambda c: len(set(c.view.hand)) == 5 and not any(c.lengths.values()),
    "reverse": lambda c: c.after().direction == -c.view.bidding.direction,
    "impossible": lambda c: c.bid.count > c.held + c.hidden,
    "too_many": lambda c: c.params["need"] > float(c.params["usual"]) and c.true < 0.5,
    "smells": lambda c: c.true < 0.5 and c.bid.count - c.held <= c.hidden / 3 + 0.5,
    "no_raise": lambda c: not c.raises and c.view.turn == c.view.seat,
    "no_good_raise": lambda c: c.raises and c.cornered(),
    "least_bad": lambda c: isinstance(c.call, Challenge) and c.true >= 0.5,
    "serial": lambda c: len(c.after().opened()) == c.params["back"] > 1,
    "stake_up": lambda c: c.call.stake == c.params["stake"] > 1 and c.advice.margin > 0,
    "stake_down": lambda c: c.call.stake == 1 and c.advice.margin < 0,
    "exact": lambda c: str(c.call) == "exact",
    "double_sure": lambda c: c.view.bidding.bidder == c.view.seat and c.held >= c.bid.count,
    "double": lambda c: c.advice.win_chance > 0.5 and c.after().stake == 2 * c.view.bidding.stake,
    "double_bluff": lambda c: str(c.call) == "double" and c.advice.win_chance <= 0.5,
    "accept": lambda c: c.after().turn is None and c.after().stake == c.params["stake"],
    "surrender": lambda c: c.after().stake == c.params["cost"] < c.params["stake"],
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
    bluffs = [Round.start(duel, [cup, cup]).play("3x5").play("challenge").play("accept")] * 30
    yield Round.start(duel, [cup, [2, 2, 5, 5, 6]]).play("3x5").view(1, bluffs)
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
        given = [(analysis.best, why(analysis))]
        for place, advice in enumerate(analysis.advice):
            if place < 12 or (not isinstance(advice.call, Bid) and str(advice.call) != "exact"):
                given.append((advice, case_for(analysis, advice)))
        for advice, message in given:
            for part in parts(message):
                found[part.code.split(".")[2]].append((Case(analysis, advice, part.params), part))
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_what_a_reason_says_holds(kind):
    assert cases()[kind]
    for case, message in cases()[kind]:
        assert HOLDS[kind](case), (case.view, case.call)
        if "held" in case.params:
            assert case.params["held"] == case.held == case.bid.count - case.params["need"]
            assert case.params["face"].code.endswith((str(case.bid.face), "raven"))
            if not case.view.rules.five_alike and case.view.rules.all_different == "count":
                share = Fraction(2 if case.wild and case.bid.face != 1 else 1, 6)
                assert case.params["usual"] == f"{float(case.hidden * share):.1f}"
        assert all(message.say(language) for language in LANGUAGES)


def test_a_cup_without_ravens_is_told_why_to_end_the_wilds():
    view = Round.start(Rules.preset("raven"), [[5, 5, 5, 5, 2, 3]] * 2).view(0)
    assert str(coach.hint(view).why) == (
        "You hold no Ravens, so ending the wilds costs you nothing and takes theirs away."
    )
