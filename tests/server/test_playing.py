"""Whole games over HTTP, and the records that they leave."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from dicecup import table
from dicecup.service.tokens import key_of
from dicecup.table.storage import codec
from dicecup.text import record
from tests.server.harness import on_turn, play_round


def play_out(person, rng):
    view = person.view()
    while view["phase"] != "over":
        if view["phase"] == "reveal":
            view = person.do("ready", step=view["step"])
        elif view["phase"] == "tiebreak":
            view = person.do("tiebreak", agree=True, step=view["step"])
        elif view["turn"] == view["you"]["seat"] and view["legal"]:
            call = rng.choice([view["legal"][0], view["legal"][-1]])
            person.send("call", call=call, step=view["step"])  # a bot may have cut in
            view = person.view()
        else:
            view = person.view(after=view["version"])
    return view


@pytest.mark.parametrize(
    ("rules", "settings", "bots"),
    [
        ("raven", {}, ["master"]),
        ("dahua", {"round_limit": 4, "cut_in": True, "redouble": True}, ["hard", "odds", "rookie"]),
        ("dudo", {"dice": 2, "exact": True}, ["expert", "random"]),
        ("classic", {"dice": 2}, ["odds"]),
    ],
)
def test_a_game_against_bots_ends_and_its_record_agrees(server, rules, settings, bots):
    ann = server.host("Ann", rules, **settings)
    for bot in bots:
        ann.do("add_bot", bot=bot)
    ann.do("start")
    view = play_out(ann, Random(1))
    game = record.loads(ann.spectator().get("/record").text)
    assert game.finished
    assert list(game.score.points) == [seat["points"] for seat in view["seats"]]
    assert list(game.score.winners) == view["summary"]["winners"]
    assert len(game.rounds) == view["round"]


def test_the_record_holds_finished_rounds_only(server):
    ann, _ = people = server.table("Ann", "Bo")
    assert record.loads(ann.get("/record").text).rounds == ()
    cups = [cup["dice"] for cup in play_round(people)["reveal"]["cups"]]
    for person in people:
        person.do("ready")
    on_turn(people).call("two threes")
    (round_,) = record.loads(ann.get("/record").text).rounds
    assert [list(cup) for cup in round_.hands] == cups


def test_a_rematch_starts_from_nothing_and_keeps_the_last_record(server):
    ann, bo = people = server.table("Ann", "Bo")
    play_round(people)
    assert bo.do("resign")["summary"]["winners"] == [0]
    view = ann.do("rematch")
    assert (view["game"], view["round"], view["phase"]) == (2, 1, "bidding")
    assert [seat["points"] for seat in view["seats"]] == [0, 0]
    first = record.loads(ann.get("/record", game=1).text)
    assert (len(first.rounds), first.score.winners) == (1, (0,))
    assert record.loads(ann.get("/record").text).rounds == ()
    assert ann.get("/record", game=3).json()["error"] == "no_record"


def test_an_evening_with_comings_and_goings_and_a_correction_replays(server):
    ann, bo, cy = people = server.table("Ann", "Bo", "Cy", rules="dahua", next_opener="rotate")
    di = ann.invite("Di")
    play_round(people)
    cy.do("sit_out")
    ann.do("options", aloud=True)
    ann.do("ready")
    step = bo.do("ready")["step"]
    step = ann.do("shout", bid="15x6", bidder=0, caller=3, step=step)["step"]
    step = di.do("confirm", agree=True, step=step)["step"]
    ann.do("correct", bid="15x6", bidder=1, caller=3, call="challenge 3", step=step)
    ann.invite("Ed")
    view = ann.do("end")
    game = record.loads(ann.get("/record").text)
    assert game.finished
    assert game.names == ("Ann", "Bo", "Cy", "Di")
    assert game.rounds[1].aloud
    assert (game.rounds[1].outcome.loser, game.rounds[1].outcome.stake) == (1, 3)
    assert [*game.score.points, 0] == [seat["points"] for seat in view["seats"]]
    assert game.score.played == (2, 2, 1, 1)


def test_an_illegal_call_says_why_in_the_callers_language_and_costs_nothing(server):
    people = server.table("Ann", "Bo")
    on_turn(people).call("3x4")
    person = on_turn(people)
    before = person.view()
    server.http.headers["Accept-Language"] = "fr, zh-TW;q=0.8"
    answer = person.send("call", call="3x3", step=before["step"])
    assert (answer.status_code, answer.json()["error"]) == (422, "too_low")
    assert "最低可以叫3個5" in answer.json()["message"]
    assert person.view() == before


def test_the_form_lists_only_settings_that_apply(server):
    def form(**settings):
        answer = server.http.post("/api/rules", json={"rules": "dahua", "settings": settings})
        return {field["name"]: field for field in answer.json()["form"]}

    assert [c["value"] for c in form()["fei"]["choices"]] == ["off", "double", "plus_two"]
    assert form(max_stake=5)["max_stake"]["usual"] == 3
    assert "fei" not in form(wilds="always")
    assert [preset["name"] for preset in server.http.get("/api/presets").json()] == [
        "raven", "dahua", "dudo", "classic",
    ]  # fmt: skip


def test_cached_views_equal_those_built_afresh_from_the_stored_row(server, database):
    server.clock.stop()
    ann, bo, cy = people = server.table("Ann", "Bo", "Cy", rules="dahua")
    steps = [
        (ann, "ready", {}),
        (bo, "react", {"emote": "clap"}),
        (ann, "options", {"hints": True}),
    ]
    steps += [(bo, "ready", {}), (bo, "sit_out", {}), (bo, "sit_in", {}), (cy, "ready", {})]
    for _ in range(2):
        play_round(people)
        for person, kind, fields in steps:
            person.send(kind, **fields)
            with closing(sqlite3.connect(database)) as db:
                (stored,) = db.execute("SELECT state FROM tables").fetchone()
            assert stored == codec.encode_table(server.rooms[ann.code].stored.table)
            for viewer in people:
                fresh = table.view(codec.decode_table(stored), key_of(viewer.token), server.clock())
                cached = server.rooms[ann.code].view(key_of(viewer.token))
                assert viewer.view() == json.loads(cached) == fresh
