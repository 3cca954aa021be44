"""What a table reports, and who it says made each call."""

from datetime import date

import pytest

from dicecup import Game, Player, Refusal, Rules
from dicecup.table import actions, read_command
from dicecup.table.model import events
from tests.table.party import Party, started


def test_a_game_is_told_event_by_event():
    party = started("Ann", "Bo", round_limit=1)
    dealt = party.view()["deal"]
    party.play_round()
    party.all_ready()
    party.do("Ann", "lobby")
    kinds = [type(event).__name__ for event in party.events]
    assert kinds == ["Dealt", "Called", "Called", "Revealed", "GameEnded", "Cleared"]
    assert party.events[0] == events.Dealt(dealt)
    assert party.game().rounds == (party.events[3].round,)
    assert party.game().date == date.fromtimestamp(party.now)


def test_a_call_says_who_made_it():
    party = started("Ann", "Bo", "Cy", "Di")
    party.do("Ann", "options", hints=True)
    party.bid()
    party.take_hint(party.on_turn)
    party.bid()
    party.do(party.on_turn, "call", call="20x6")
    party.do(party.on_turn, "leave")
    party.wait(3)
    assert party.game().rounds[0].made_by == ("player", "hint", "player", "stand_in")
    assert [move.get("by") for move in party.view()["bids"]] == [None, "hint", None, "stand_in"]


def test_asking_for_a_hint_shows_nobody_anything():
    party = started("Ann", "Bo")
    party.do("Ann", "options", hints=True)
    before = party.view()
    assert party.take_hint("Bo").hand == tuple(party.view("Bo")["you"]["dice"])
    assert party.view() == before


def test_nobody_gets_an_award_for_a_call_made_in_their_place():
    party = started("Ann", "Bo")
    party.do("Ann", "options", clock=5)
    while len(party.rounds) < 6:
        party.wait(6)
        party.all_ready()
    assert any(round_.outcome.loser == round_.outcome.bidder for round_ in party.rounds)
    assert party.do("Ann", "end")["summary"]["highlights"] == []


@pytest.mark.parametrize("then", ["lobby", "rematch"])
def test_the_last_result_stays_until_the_next_game_ends(then):
    party = started("Ann", "Bo", "Cy")
    loser = party.column("name")[party.play_round()["reveal"]["loser"]]
    ended = party.do("Ann", "end")
    party.do("Ann", then)
    party.do("Cy", "leave")
    last = party.view()["last_game"]
    assert (last, last["summary"]) == (ended["last_game"], ended["summary"])
    assert [(p["name"], p["points"]) for p in last["standings"]][-1] == (loser, 1)
    assert party.view()["summary"] is None


def test_a_record_is_taken_up_with_those_who_were_last_at_the_table():
    party = started("Ann", "Bo", "Cy")
    party.play_round()
    party.do("Bo", "sit_out")
    party.all_ready()
    party.play_round()
    again = Party()
    again.history = party.history
    again.apply(actions.Resume(party.game()))
    assert (again.view()["round"], again.column("dice")) == (3, [5, 0, 5])
    assert (again.column("points"), again.game()) == (party.column("points"), party.game())


def test_bots_play_alone_for_someone_without_a_seat():
    rules, local = Rules.preset("dahua"), Party()
    local.table = local.table._replace(watched=True)
    local.apply(actions.Resume(Game.start(rules, [Player("A", "odds"), Player("B", "rookie")])))
    phases = set()
    while len(local.game().rounds) < 2:
        local.now = local.wake_at
        local.tick()
        phases.add(local.view(None)["phase"])
    local.apply(actions.Manage(read_command({"id": 1, "type": "end"})))
    assert (phases, local.game().finished) == ({"bidding", "reveal"}, True)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({}, "body.type: this must be one of call, ready"),
        ({"type": "dance"}, "body.type: "),
        ({"id": 1, "type": "call"}, "body.call: this field is required"),
        ({"id": True, "type": "here"}, "body.id: the JSON type must be string / integer"),
        ({"id": 1, "type": "order", "players": [1, "2"]}, "body.players.1: "),
    ],
)
def test_a_malformed_command_is_refused_with_its_cause(message, cause):
    with pytest.raises(Refusal, match=cause):
        read_command(message)


def test_the_stake_is_shown_before_a_call_and_a_bounce_turns_the_table():
    party = started("Ann", "Bo", "Cy", bounce=True, cut_in=True, cut_in_double=True)
    party.do(party.on_turn, "call", call="4x2")
    bouncer = party.on_turn
    assert party.view(bouncer)["stakes"]["6x2r"] == 2
    view = party.do(bouncer, "call", call="6x2r")
    assert (view["direction"], view["stake"], view["turn"]) == (-1, 2, view["opener"])
    (third,) = {"Ann", "Bo", "Cy"} - {bouncer, party.on_turn}
    assert party.view(third)["stakes"] == {"challenge": 4, "challenge 2": 6, "challenge 3": 8}


def test_an_evening_stops_before_its_record_is_too_long_to_read(monkeypatch):
    monkeypatch.setattr("dicecup.table.transitions.play.MAX_ROUNDS", 1)
    party = started("Ann", "Bo")
    party.play_round()
    assert party.all_ready()["phase"] == "over"
