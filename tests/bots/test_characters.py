"""A temperament shows in play, and breaks no rule."""

from functools import cache
from random import Random
from statistics import mean

import pytest

from dicecup import Bid, Challenge, Round, Rules, bots, roll
from dicecup.bots.characters import CAST, in_character, reaction
from dicecup.bots.playing import play_round
from dicecup.odds.chances import chance_true, held, proved
from dicecup.words import LANGUAGES, Message

TABLES = [("raven", 2), ("dahua", 4), ("dudo", 3), ("classic", 3)]


def played(rounds):
    rng = Random(1)
    for preset, seats in TABLES:
        rules = Rules.preset(preset)
        for _ in range(rounds):
            deal = Round.start(rules, roll(rules, [rules.dice] * seats, rng))
            yield play_round(deal, [bots.load("hard")] * seats, rng)


@pytest.fixture(scope="module")
def views():
    return [now.view(move.seat) for round_ in played(5) for now, move in round_.replay()]


def own_faces(view):
    return {call.face for seat, call in view.moves if seat == view.seat}


def longest(view, bid):
    return held(view, bid) == max(held(view, other) for other in raises(view))


def raises(view):
    return [call for call in view.legal_calls() if isinstance(call, Bid)]


def least(view, bid):
    return bid.count == min(other.count for other in raises(view) if other.face == bid.face)


# What the catalogue says of each: true or false of a call, or None where it does not apply.
BIDS = {
    "anise": lambda view, bid: bid.face == 6,
    "basil": lambda view, bid: view.hand.count(bid.face) == 0,
    "clove": lambda view, bid: view.bid and bid.face == view.bid.face,
    "elder": least,
    "ginger": lambda view, bid: not least(view, bid),
    "hazel": longest,
    "indigo": lambda view, bid: bid.zhai or bid.face == 1 if view.wild else None,
    "juniper": lambda view, bid: bid.face in own_faces(view) if own_faces(view) else None,
    "kiwi": lambda view, bid: view.bid and bid.face != view.bid.face,
    "lime": lambda view, bid: bid.face == 2,
}


def tell(character, view, call):
    if character in BIDS:
        return BIDS[character](view, call) if isinstance(call, Bid) else None
    if view.bid and 0.2 < chance_true(view, view.bid) < 0.55:
        return isinstance(call, Challenge) == (character == "dill")
    return None


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_temperament_shows_at_every_level_and_stays_legal(views, level, monkeypatch):
    bot = bots.load(level)
    monkeypatch.setattr(type(bot), "policy", cache(type(bot).policy))

    def share(character, bot):
        shown = {True: 0, False: 0, None: 0}
        for view in views:
            policy = bot.policy(view)
            assert set(policy) <= set(view.legal_calls())
            assert sum(policy.values()) == pytest.approx(1, abs=1e-3)
            assert not (proved(view) and raises(view) and Challenge() in policy)
            for call, chance in policy.items():
                shown[tell(character, view, call)] += chance
        return shown[True] / (shown[True] + shown[False])

    shares = {c: (share(c, bot), share(c, in_character(level, c))) for c in CAST}
    assert [c for c, (plain, own) in shares.items() if own < min(plain + 0.1, 0.8)] == []


def test_master_has_no_tells():
    assert all(in_character("master", character) is bots.load("master") for character in CAST)


def test_a_character_reacts_now_and_then_and_only_at_its_own_showdowns():
    rng, reactions = Random(2), []
    for round_ in played(10):
        outcome = round_.outcome
        assert reaction("ginger", Round.start(round_.rules, round_.hands), 0, rng) is None
        for seat in range(len(round_.hands)):
            emote = reaction("ginger", round_, seat, rng)
            if seat in (outcome.bidder, outcome.caller):
                assert emote in (None, "laugh" if seat == outcome.loser else "fire")
                reactions.append(emote is not None)
            else:
                assert emote is None
    assert 0.15 < mean(reactions) < 0.55


@pytest.mark.parametrize("language", LANGUAGES)
def test_everyone_has_a_name_and_a_temperament_of_their_own(language):
    names = {character.label.say(language) for character in CAST.values()}
    about = {Message(f"character.{character}.about").say(language) for character in CAST}
    assert len(names) == len(about) == 12
