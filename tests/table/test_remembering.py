"""Master's memory of the players at a table."""

import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from dicecup import Bid, Challenge, Refusal, bots
from dicecup.bots.heuristics import one_in
from dicecup.bots.master import Master
from dicecup.bots.registry import load_any
from dicecup.odds.chances import chance_true, held
from dicecup.serialization import dumps
from dicecup.table.storage import codec
from dicecup.words import Message
from tests.table.party import Party


def against_master(rules="raven", **settings):
    party = Party("Ann", rules=rules, **settings)
    party.do("Ann", "add_bot", bot="master")
    return party


def play(party, bot="loyalist", rounds=None):
    """Start a game, and let a bot choose Ann's calls. Return her view at the end."""
    player, rng = load_any(bot), Random(0)
    view = party.do("Ann", "rematch" if party.view()["phase"] == "over" else "start")
    while view["phase"] != "over":
        if view["legal"]:
            seen = party.table.deal.round.view(view["you"]["seat"])
            party.do("Ann", "call", call=str(bots.choose(player, seen, rng)))
        elif view["phase"] == "bidding":
            party.wait(1)
        elif view["phase"] == "tiebreak":
            party.do("Ann", "tiebreak", agree=False)
        else:
            party.do("Ann", "end" if view["round"] == rounds else "ready")
        view = party.view("Ann")
    return view


def memory(party):
    return party.view("Ann")["you"]["memory"]


def keeps_to_the_book(round_, seat=1):
    book = Master().book_at(round_.bidding)
    calls = [(before, move) for before, move in round_.replay() if move.seat == seat]
    return all(move.call in book.policy(before.view(seat)) for before, move in calls)


def test_it_remembers_through_a_rematch_with_the_seats_changed():
    party = against_master()
    first = play(party)["round"]
    party.do("Ann", "lobby")
    party.do("Ann", "order", players=party.column("id")[::-1])
    assert memory(party)["ledger"]["rounds"] == first
    second = play(party)["round"]
    assert memory(party)["ledger"]["rounds"] == first + second


def test_the_relay_pads_a_view_to_more_than_a_memory_makes_it():
    messages = (Path(__file__).parents[2] / "web/src/relay/messages.ts").read_text("utf-8")
    you = play(against_master("dahua"), "jumper", rounds=25)["you"]
    assert len(dumps(you)) < int(re.search(r"YOU_BYTES = (\d+)", messages)[1])


def test_a_memory_from_another_table_takes_master_off_the_book_at_once():
    play(earlier := against_master(), "timid")
    firsts = []
    for seed in range(6):
        stranger, known = against_master(seed=seed, target=2), against_master(seed=seed, target=2)
        known.do("Ann", "remember", memory=json.loads(json.dumps(memory(earlier))))
        play(stranger, "timid"), play(known, "timid")
        firsts.append([keeps_to_the_book(party.rounds[0]) for party in (stranger, known)])
    strangers, knowns = zip(*firsts, strict=True)
    assert all(strangers) and not all(knowns)


def test_the_player_can_make_it_forget():
    party = against_master()
    blank = memory(party)
    assert play(party)["you"]["read"]
    you = party.do("Ann", "remember", memory=None)["you"]
    assert (you["memory"], you["read"]) == (blank, None)


def test_the_memory_does_not_grow_and_is_stored_with_the_table():
    party, sizes = against_master("dahua"), []
    for _ in range(2):
        play(party, "odds", rounds=45)
        sizes.append(sum(chances for _, chances in memory(party)["reads"].values()))
    assert sizes[1] < 1.2 * sizes[0] and len(json.dumps(memory(party))) < 800
    assert codec.decode_table(codec.encode_table(party.table)).memories == party.table.memories


def shown_by(view, call):
    """For each sentence that a call bears on, how far it bears it out."""
    shown = {"challenge": isinstance(call, Challenge), "raise": isinstance(call, Bid)}
    shown = shown if view.bid else {}
    if isinstance(call, Challenge):
        return shown | {"top_stake": (call.stake - 1) / max(view.rules.max_stake - 1, 1)}
    short = held(view, call) < len(view.hand) / one_in(view, call)
    least = replace(call, count=call.count - 1) if call.count > 1 else None
    jump = least in view.legal_calls()
    shown |= {"bluff": short, "honest": not short, "jump": jump, "creep": not jump}
    shown |= {"follow": call.face == view.bid.face} if view.bid else {}
    return shown | {"long_shot": chance_true(view, call) < 0.3}


@pytest.mark.parametrize(
    ("bot", "rules", "habits"),
    [
        ("parrot", "raven", "follow"),
        ("jumper", "dahua", "jump long_shot top_stake"),
        ("loyalist", "raven", "honest"),
        ("timid", "raven", "creep raise honest"),
        ("averager", "raven", "creep bluff"),
        ("decoy", "dahua", "bluff top_stake"),
        ("doubter", "dahua", "challenge"),
        ("random", "dahua", "jump long_shot"),
    ],
)
def test_the_line_after_a_game_names_a_habit_with_its_true_share(bot, rules, habits):
    party = against_master(rules, **({"target": 12} if rules == "raven" else {}))
    read = Message.from_json(play(party, bot, rounds=25)["you"]["read"]).params["habit"]
    habit = read.code.removeprefix("read.")
    assert habit in habits.split()
    calls = [(before, move) for round_ in party.rounds for before, move in round_.replay()]
    shown = [shown_by(before.view(0), move.call) for before, move in calls if move.seat == 0]
    share = fmean(each[habit] for each in shown if habit in each)
    assert read.params["percent"] == pytest.approx(100 * share, abs=0.51)


def test_a_habit_at_one_game_is_not_read_at_another():
    play(party := against_master(target=2))
    party.do("Ann", "lobby")
    assert party.do("Ann", "rules", rules="dudo")["you"]["memory"]["reads"] == {}


def test_nothing_is_kept_where_master_does_not_sit():
    party = Party("Ann", rules="raven", target=2)
    party.do("Ann", "add_bot", bot="hard")
    you = play(party)["you"]
    assert (you["memory"], you["read"], party.table.memories) == (None, None, {})


def test_rounds_between_two_people_earn_master_nothing_to_risk():
    party = Party("Ann", "Bo")
    party.do("Ann", "add_bot", bot="master")
    party.table = party.table.with_seat(2, sitting_out=True)
    party.do("Ann", "start")
    for _ in range(4):
        party.play_round(loser="Ann")
        party.all_ready()
    assert memory(party)["ledger"] == {"rounds": 4, "strays": 0, "lead": 0}


@pytest.mark.parametrize(
    "changes",
    [
        {"rules": "dudo"},
        {"reads": {"bluff": [3, 2]}},
        {"reads": {"bluff": [-2, 2]}},
        {"reads": {"bluff": [1, 1e30]}},
        {"reads": {"luck": [1, 2]}},
        {"ledger": {"rounds": -1}},
        {"ledger": {"lead": 10**30}},
    ],
    ids=str,
)
def test_a_memory_that_no_play_leads_to_is_refused(changes):
    party = against_master()
    with pytest.raises(Refusal) as refusal:
        party.do("Ann", "remember", memory=memory(party) | changes)
    assert refusal.value.code == "bad_memory"
