"""What goes wrong at real tables: retries, races, drops and restarts."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import DEFAULT, Mock

import pytest
from websockets import ConnectionClosed

from dicecup.network.reads import reads
from dicecup.table.transitions import autoplay, presence
from dicecup.text import record
from tests.server.harness import Person, hear, on_turn, play_round, say, until

REQUESTS_LAPSE = presence.AFTER_REQUEST + 3  # and open sockets do not


def test_a_retried_move_lands_once_even_in_a_later_round(server):
    people = server.table("Ann", "Bo")
    opener = on_turn(people)
    move = {"id": "same", "call": "1x2", "step": opener.view()["step"]}
    with ThreadPoolExecutor(4) as pool:
        views = list(pool.map(lambda _: opener.do("call", **move), range(4)))
    assert [len(view["bids"]) for view in views] == [1] * 4
    on_turn(people).call("challenge")
    for person in people:
        person.do("ready")
    assert opener.do("call", **move)["bids"] == []


def test_a_bid_that_was_not_seen_is_not_challenged(server):
    people = server.table("Ann", "Bo", "Cy", rules="dahua", cut_in=True)
    seen = on_turn(people).call("5x2")
    slow = people[(seen["turn"] + 1) % 3]
    on_turn(people).call("5x3")
    answer = slow.send("call", call="challenge", step=seen["step"])
    assert (answer.status_code, answer.json()["error"]) == (409, "stale_step")
    assert slow.view()["phase"] == "bidding"


def test_a_late_ready_does_not_skip_the_next_reveal(server):
    people = server.table("Ann", "Bo")
    old = play_round(people)["step"]
    for person in people:
        person.do("ready", step=old)
    play_round(people)
    assert people[0].send("ready", step=old).status_code == 409
    assert people[0].view()["waiting_for"] == [0, 1]


def test_twenty_at_once_for_twelve_seats(server):
    host = server.host("Ann", "dahua")
    with ThreadPoolExecutor(19) as pool:
        answers = list(pool.map(lambda n: host.knock(f"Guest {n}"), range(19)))
    seated = [Person(server, host.code, a.json()["token"]) for a in answers if a.is_success]
    assert [a.json()["error"] for a in answers if not a.is_success] == ["table_full"] * 8
    host.do("start")
    yous = [person.view()["you"] for person in [host, *seated]]
    assert sorted(you["seat"] for you in yous) == list(range(12))
    assert all(len(you["dice"]) == 5 for you in yous)


def test_a_join_that_races_start_gets_dice_or_a_clear_answer(server):
    host = server.host("Ann", "dudo")
    host.invite("Bo")
    with ThreadPoolExecutor(7) as pool:
        knocks = [pool.submit(host.knock, f"Guest {n}") for n in range(3)]
        pool.submit(host.do, "start")
        knocks += [pool.submit(host.knock, f"Guest {n}") for n in range(3, 6)]
    for answer in (knock.result() for knock in knocks):
        if answer.is_success:
            assert len(Person(server, host.code, answer.json()["token"]).view()["you"]["dice"]) == 5
        else:
            assert answer.json()["error"] == "game_started"


def test_a_retried_join_takes_no_second_seat(server):
    host = server.host("Ann")
    first = host.invite("Bo", id="0123456789abcdef")
    host.do("start")
    assert host.invite("Bo", id="0123456789abcdef").token == first.token
    assert len(host.view()["seats"]) == 2


def test_each_wrong_code_has_its_own_answer(server):
    def refusal(code):
        answer = Person(server, code).knock("Zed")
        return answer.status_code, answer.json()["error"]

    full, locked = server.host(), server.host()
    full.invite("Bo")
    locked.do("options", locked=True)
    assert refusal("BBBBBB") == refusal("nonsense") == (404, "no_such_table")
    assert refusal(f" {full.code[:3].lower()} {full.code[3:]}") == (409, "table_full")
    assert refusal(locked.code) == (403, "table_locked")
    server.clock.advance(presence.IDLE_EXPIRY + 1)
    assert refusal(full.code) == (410, "table_expired")


def test_a_move_missed_in_a_drop_is_the_first_thing_seen_on_return(server):
    people = server.table("Ann", "Bo")
    opener = on_turn(people)
    (other,) = set(people) - {opener}
    with other.socket() as socket:
        say(socket, token=other.token)
        assert hear(socket)["legal"] == []
    opener.call("2x3")
    with other.socket() as socket:
        say(socket, token=other.token)
        assert "challenge" in hear(socket)["legal"]


def test_a_long_poll_waits_for_the_next_change(server):
    ann = server.host()
    version = ann.view()["version"]
    with ThreadPoolExecutor(1) as pool:
        polled = pool.submit(ann.view, after=version)
        until(lambda: server.watchers(ann.code))
        assert ann.view()["version"] == version  # asking changes nothing
        assert not polled.done()
        ann.invite("Bo")
        assert [seat["name"] for seat in polled.result()["seats"]] == ["Ann", "Bo"]


def test_the_table_goes_on_without_its_host_who_gets_the_seat_back(server):
    ann = server.host("Ann", "dahua")
    bo = ann.invite("Bo")
    with bo.socket() as socket:
        say(socket, token=bo.token)
        hear(socket)
        server.clock.advance(REQUESTS_LAPSE)
        away = hear(socket, lambda view: view["host"] == 1)
        assert [seat["present"] for seat in away["seats"]] == [False, True]
        bo.do("start")
        bo.do("stand_in", player=away["seats"][0]["id"])
        if (view := bo.view())["legal"]:
            bo.call(view["legal"][0])
        hear(socket, lambda view: any(bid["seat"] == 0 for bid in view["bids"]))
        back = ann.view()
        assert (back["host"], back["seats"][0]["stand_in"]) == (0, False)
        assert len(back["you"]["dice"]) == 5


def test_a_seat_handed_on_shuts_out_the_old_device(server):
    ann, bo = server.table("Ann", "Bo")
    server.clock.advance(REQUESTS_LAPSE)
    player = ann.wait_for(lambda view: not view["seats"][1]["present"])["seats"][1]["id"]
    assert ann.knock("Bo", player=player).json()["error"] == "seat_not_offered"
    ann.do("offer_seat", player=player)
    assert ann.invite("Bo", player=player).view()["you"]["seat"] == 1
    assert bo.get().status_code == 401


def test_one_socket_keeps_everyone_on_a_shared_phone_present(server):
    ann = server.host("Ann", "dahua")
    bo = ann.invite("Bo")
    ann.invite("Cy")
    with ann.socket() as socket:
        say(socket, token=ann.token, also=[bo.token])
        hear(socket)
        server.clock.advance(REQUESTS_LAPSE)
        hear(socket, lambda view: [s["present"] for s in view["seats"]] == [True, True, False])
        say(socket, token=bo.token, also=[ann.token])
        assert hear(socket, lambda view: view["you"]["seat"] == 1)["seats"][0]["present"]
    server.clock.advance(presence.SOCKET_LEASE + 1)
    assert ann.spectator().wait_for(lambda view: not any(s["present"] for s in view["seats"]))


def test_a_removed_players_socket_is_told_and_closed(server):
    ann = server.host()
    bo = ann.invite("Bo")
    with bo.socket() as socket:
        say(socket, token=bo.token)
        ann.do("remove", player=hear(socket)["seats"][1]["id"])
        assert hear(socket, lambda message: "error" in message)["error"] == "bad_token"
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(timeout=20)
    assert closed.value.rcvd.code == 4401


def test_a_socket_takes_commands_and_survives_bad_ones(server):
    ann = server.host()
    with ann.socket() as socket:
        say(socket, token=ann.token)
        for junk in ["", "[", "[]", "[" * 5000, b"\xff", json.dumps({"type": "call", "id": "x"})]:
            socket.send(junk)
            assert hear(socket, lambda m: "error" in m)["error"] in ("not_json", "malformed")
        say(socket, type="ping")
        assert hear(socket, lambda message: "type" in message) == {"type": "pong"}
        say(socket, id="1", type="add_bot", bot="odds")
        assert hear(socket, lambda message: "done" in message) == {"done": "1"}
    assert len(ann.view()["seats"]) == 2


def test_a_restart_keeps_dice_bids_and_score_and_the_bots_go_on(serve):
    first = serve(bot_pace=0.3)
    first.clock.stop()
    ann = first.host("Ann", "dahua")
    bo = ann.invite("Bo")
    ann.do("start")
    play_round([ann, bo])
    ann.do("add_bot", bot="odds")
    ann.do("ready")
    bo.do("ready")
    while (before := ann.view())["turn"] != 2:
        person = on_turn([ann, bo])
        person.call(person.view()["legal"][0])
    first.stop()
    ann.site = serve(seed=2)
    after = ann.wait_for(lambda view: len(view["bids"]) > len(before["bids"]))
    assert after["you"]["dice"] == before["you"]["dice"]
    assert after["bids"][: len(before["bids"])] == before["bids"]
    assert after["round"] == 2


def test_an_open_socket_keeps_its_seat_present_through_a_long_silence(server):
    server.clock.stop()
    ann = server.host()
    with ann.socket() as socket:
        say(socket, token=ann.token)
        version = hear(socket)["version"]
        for _ in range(3):
            revision = server.rooms[ann.code].stored.revision
            server.clock.advance(presence.SOCKET_LEASE * 0.75)
            until(lambda before=revision: server.rooms[ann.code].stored.revision > before)
        view = ann.spectator().view()
    assert (view["version"], view["seats"][0]["present"]) == (version, True)


def test_a_table_leaves_memory_once_everyone_has_gone(server):
    ann, _ = server.table("Ann", "Bo")
    with ann.socket() as socket:
        say(socket, token=ann.token)
        hear(socket)
    until(lambda: not server.watchers(ann.code))
    server.clock.advance(presence.SOCKET_LEASE + 1)
    assert until(lambda: not server.rooms)


def test_a_program_is_shown_as_one(server):
    seats = server.host().invite("Robo", bot=True).view()["seats"]
    assert [seat["program"] for seat in seats] == [False, True]


def test_a_bot_that_crashes_is_logged_and_asked_again(server, monkeypatch, caplog):
    decide = Mock(side_effect=[ZeroDivisionError, *[DEFAULT] * 99], wraps=autoplay.decide)
    monkeypatch.setattr(autoplay, "decide", decide)
    ann = server.host()
    ann.do("add_bot", bot="odds")
    if ann.do("start")["legal"]:
        ann.call("1x2")
    assert ann.wait_for(lambda view: any(bid["seat"] == 1 for bid in view["bids"]))
    assert [(line.message, line.table) for line in caplog.records] == [("a job failed", ann.code)]


def test_masters_memory_outlasts_a_restart(serve):
    ann = serve().host("Ann", "dahua", dice=2)
    ann.do("add_bot", bot="master")
    ann.do("start")
    for number in range(1, 6):
        while (view := ann.wait_for(lambda v: v["legal"] or v["waiting_for"]))["legal"]:
            ann.call(view["legal"][-1 if view["bids"] else 0])
        if number == 3:
            ann.site.stop()
            ann.site = serve()
        ann.do("ready")
    played = record.loads(ann.get("/record").text).rounds[:5]
    kept = ann.view()["you"]["memory"]
    assert (kept["ledger"]["rounds"], kept["reads"]["bluff"]) == (5, [*reads(played, 0)["bluff"]])


def test_a_garbled_old_round_stops_neither_a_hint_nor_the_bots(serve, database):
    ann, bo = people = serve().table("Ann", "Bo", rules="dahua")
    ann.do("options", hints=True)
    for _ in range(2):
        play_round(people)
        ann.do("move_on")
    ann.site.stop()
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE rounds SET round = '{' WHERE number = 1")
    ann.site = bo.site = serve()
    opener = on_turn(people)
    assert opener.get("/hint").json()["best"]
    opener.do("leave")
    (stayer,) = set(people) - {opener}
    assert stayer.wait_for(lambda view: view["bids"])["bids"][0]["by"] == "stand_in"
    assert stayer.get("/record").json()["error"] == "table_damaged"


def test_the_command_of_someone_who_comes_back_precedes_the_deal_that_their_return_allows(server):
    server.clock.stop()
    ann, bo, _ = people = server.table("Ann", "Bo", "Cy", rules="dahua")
    play_round(people)
    for person in (ann, bo):
        person.do("ready")
    server.clock.advance(REQUESTS_LAPSE)
    ann.spectator().wait_for(lambda view: not any(seat["present"] for seat in view["seats"]))
    assert [seat["dice"] for seat in ann.do("sit_out")["seats"]] == [0, 5, 5]
