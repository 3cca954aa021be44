"""`dicecup join`, against the real server."""

import json
import re
import shutil
import socket
import subprocess
import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from dicecup.table.from_json import round_from_json, view_from_json
from dicecup.text import record
from dicecup.text.folders import data_folder
from tests.cli.running import COMMAND, environment, finish, flat, run, terminal
from tests.server.harness import on_turn

RELEASED_SEATS = Path(__file__).parent / "released_seats"


def digest(text):
    return sha256(text.encode()).hexdigest()[:24]


def link(person):
    return f"{person.site.url}/t/{person.code}"


def seated(host, name="Mei", **env):
    guest = terminal("join", link(host), "--name", name, NO_COLOR="1", **env)
    host.wait_for(lambda view: name in [seat["name"] for seat in view["seats"]])
    return guest


def lose_round(host, guest, loser):
    """The host is seat 0 and the guest seat 1. The loser bids twelve sixes, and is challenged."""
    view = host.wait_for(lambda view: view["phase"] == "bidding")
    calls = ["12x6", "liar"] if view["turn"] == loser else ["1x1", "12x6", "liar"]
    for number, call in enumerate(calls):
        if (view["turn"] + number) % 2 == 0:
            host.wait_for(lambda view: view["turn"] == 0)
            host.call(call)
        else:
            guest.expect("dice in play")
            guest.sendline(call)
    guest.expect("The bid falls short")


def go_on(host, guest):
    guest.expect("next round")
    guest.sendline()
    host.do("ready")


def test_a_match_through_every_phase(server):
    host = server.host(target=2)
    guest = seated(host)
    guest.expect("Waiting for the host")
    host.do("start")
    guest.expect("toss")
    for loser in (0, 1):
        lose_round(host, guest, loser)
        go_on(host, guest)
    guest.expect("a draw, unless")
    guest.sendline("yes")
    host.do("tiebreak", agree=True, step=host.view()["step"])
    guest.expect("Round 3")
    for typed, answer in [
        ("hint", "Hints are off"),
        ("help", "Give up"),
        ("resign", "Mei resigned"),
    ]:
        guest.sendline(typed)
        guest.expect(answer)
    guest.expect("Result")
    assert "Round 2" not in guest.before
    host.do("rematch")
    guest.expect("Round 1")
    guest.sendintr()
    assert f"dicecup join {link(host)} --name Mei" in finish(guest)


def test_the_seat_outlasts_a_restart_of_the_client_and_of_the_server(serve):
    server = serve()
    host = server.host()
    assert "Your seat is kept" in run("join", link(host), "--name", "Mei")
    host.do("start")
    guest = terminal("join", link(host).lower() + "/", NO_COLOR="1")
    guest.expect("●|Your cup")
    server.stop()
    guest.expect("connection is lost")
    host.site = serve(port=server.port)
    guest.expect("Connected again")
    if host.view()["turn"] == 0:
        host.call("1x1")
        guest.expect("dice in play")
    guest.sendline("three fours")
    assert host.wait_for(lambda view: view["turn"] == 0)["bid"] == {"seat": 1, "call": "3x4"}
    guest.sendline("quit")
    finish(guest)
    assert all(path.stat().st_mode & 0o077 == 0 for path in (data_folder() / "seats").rglob("*"))


def test_a_guest_goes_back_with_a_restored_backup(serve, database, tmp_path):
    guest = seated(host := (server := serve()).host())
    host.do("start")
    run("backup", tmp_path / "backup", "--database", database)
    for _ in range(2):
        lose_round(host, guest, 0)
        go_on(host, guest)
    guest.expect("Round 3")
    server.stop()
    run("restore", tmp_path / "backup", "--database", database)
    host.site = serve(port=server.port)
    guest.expect("Round 1")
    lose_round(host, guest, 1)
    guest.sendintr()
    finish(guest)


def test_a_script_hosts_and_plays_a_whole_game_against_bots(server):
    host = server.host(rules="dahua", round_limit=3, redouble=True)
    run("join", link(host), "--name", "小明")
    host.do("leave")
    typed = ["bot odds", "bot easy", "start", "hint", *["liar", "5x4", "accept"] * 30]
    shown = run("join", link(host), typed=typed)
    assert shown.count("The bid was") == 3
    assert "Result" in shown
    assert host.spectator().view()["phase"] == "over"


def test_cutting_in_sitting_out_and_leaving(server):
    host = server.host(rules="dahua", cut_in=True)
    people = {0: host, 1: host.invite("Bo")}
    guest = seated(host)
    view = host.do("start")
    if view["turn"] == 2:
        guest.expect("dice in play")
        guest.sendline("4x2")
    elif view["turn"] == 1:
        people[1].call("4x2")
        guest.expect("dice in play")
        guest.sendline("4x3")
    host.wait_for(lambda view: view["turn"] == 0)
    host.call("15x6")
    guest.expect("15 sixes")
    for typed, answer in [("劈两码", "Ann takes 2 penalties"), ("out", "Mei is sitting out")]:
        guest.sendline(typed)
        guest.expect(answer)
    guest.sendline("leave")
    assert "seat is kept" not in finish(guest)
    assert host.view()["seats"][2]["left"]


def test_rounds_bid_out_loud(server):
    host = server.host(rules="dahua")
    guest = seated(host)
    host.do("options", aloud=True, unit="sips")
    host.do("start")
    guest.expect("Bid out loud")
    guest.sendline("ann: 10 sixes; kill 2")
    view = host.wait_for(lambda view: view["claim"])
    host.do("confirm", agree=True, step=view["step"])
    guest.expect("Ann takes 2 sips")
    go_on(host, guest)
    view = host.wait_for(lambda view: view["phase"] == "bidding")
    host.do("shout", bid="10x5", bidder=1, caller=0, step=view["step"])
    guest.expect("10 fives")
    guest.sendline("yes")
    guest.expect("Mei takes 1 sip")
    guest.sendline("quit")
    finish(guest)


def test_ctrl_d_leaves_and_keeps_the_seat(server):
    # At a quiet table: while news is being printed, the terminal itself would swallow the key.
    guest = seated(server.host())
    guest.expect("Waiting for the host")
    guest.sendeof()
    assert "Your seat is kept" in finish(guest)


def test_a_serial_kill_bid_out_loud(server):
    host = server.host(rules="dahua", serial=True, bounce=True)
    host.invite("Bo")
    run("join", link(host), "--name", "Mei")
    host.do("options", aloud=True)
    host.do("start")
    shown = run("join", link(host), typed=["Bo: 15 sixes; ann：14个6；通杀; bounce", "withdraw"])
    assert "Ann: 14 sixes Bo: 15 sixes Mei: challenge the last 2 bids There was 1" in flat(shown)
    view = host.view()
    assert (view["claim"], view["draft"]["at_stake"]) == (None, 2)


def test_a_nudge_starts_a_clock_and_enter_answers_one(server):
    host = server.host()
    guest = seated(host)
    guest.sendline("nudge")
    host.wait_for(lambda view: view["nudged"])
    host.do("leave")
    guest.expect("You are the host now")
    bo = host.invite("Bo")
    for answer in ("", "here"):
        bo.do("nudge")
        guest.expect("Bo nudged Mei")
        guest.expect("Still there")
        guest.sendline(answer)
        bo.wait_for(lambda view: not view["nudged"])
    guest.sendline("quit")
    finish(guest)


def test_a_seat_is_asked_for_and_only_a_plain_allow_gives_it(server, tmp_path):
    ann = server.host()
    host = seated(ann)
    ann.do("leave")
    bo = ann.invite("Bo")
    assert "--thats-me" in run("join", link(bo), "--name", "bo", status=2)
    command = [*COMMAND, "join", link(bo), "--name", "bo", "--thats-me"]
    for answer, status in ("deny", 2), ("allow bo", 0):
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, env=environment()) as asker:
            host.expect("asks for the seat of Bo")
            host.sendline("yes")
            host.expect("No round is being bid")
            assert bo.view()["requests"]
            host.sendline(answer)
        assert asker.returncode == status
    assert bo.get().status_code == 401
    assert "Back at the table" in run("join", link(bo), "--name", "Bo")
    host.sendline("quit")
    finish(host)


def test_a_seat_saved_by_the_release_is_returned_to(server):
    """The sample is of a table on port 8000, so its folder is renamed for this one."""
    (saved,) = RELEASED_SEATS.glob("*/*")
    assert saved.parent.name == digest("http://127.0.0.1:8000/t/KQXWBT")
    host = server.host()
    host.invite("Mei 梅", id=json.loads(saved.read_bytes())[1])
    host.do("start")
    shutil.copytree(saved.parent, data_folder() / "seats" / digest(link(host)))
    assert "Back at the table as Mei 梅" in run("join", link(host))


def test_ones_own_bot_plays_a_match_at_a_table_and_remembers_it(server, tmp_path, monkeypatch):
    policy = "print('past', len(view.past)); return {view.legal_calls()[-1]: 1}"
    (tmp_path / "live.py").write_text(f"class Bot:\n def policy(self, view):\n  {policy}\n")
    monkeypatch.chdir(tmp_path)
    host = server.host(target=3)
    command = [*COMMAND, "join", link(host), "--bot", "live:Bot"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment()) as bot:
        assert b"Raven match" in bot.stdout.readline()
        view = host.do("start")
        assert [(s["name"], s["program"]) for s in view["seats"]][1] == ("Bot", True)
        while (view := host.wait_for(needs_an_answer))["phase"] != "over":
            if view["legal"]:
                host.call(view["legal"][-1])
            else:
                kind = "ready" if view["phase"] == "reveal" else "tiebreak"
                host.do(kind, agree=True, step=view["step"])
        shown = bot.stdout.read().decode()
    assert bot.returncode == 0 and "Result" in shown and "--bot live:Bot" in shown
    assert re.findall(r"past (\d+)", shown) == list(map(str, range(view["round"])))


def needs_an_answer(view):
    return view["legal"] or 0 in view["waiting_for"] or view["phase"] == "over"


def test_a_tables_json_gives_the_view_that_the_engine_would(server):
    people = server.table("Ann", "Bo", "Cy", rules="dahua", cut_in=True, bounce=True)
    on_turn(people).call("4x2")
    on_turn(people).call("6x3r")
    seen = [view_from_json(person.view()) for person in people]
    assert view_from_json(people[0].spectator().view()) is None
    assert round_from_json(people[0].view()) is None
    opened = on_turn(people).call("kill 2")
    round_ = record.loads(people[0].get("/record").content).rounds[0]
    assert (round_from_json(opened), view_from_json(opened)) == (round_, None)
    before, _ = list(round_.replay())[-1]
    assert seen == [before.view(seat) for seat in range(3)]


def test_being_removed_ends_the_visit_with_the_reason(server):
    host = server.host()
    guest = seated(host)
    guest.expect("Waiting for the host")
    host.do("remove", player=host.view()["seats"][1]["id"])
    assert "seat" in guest.read()
    assert guest.wait() == 2


def test_a_spectator_sees_no_cup_before_the_reveal(server):
    ann, bo = server.table("Ann", "Bo")
    assert "--watch" in run("join", link(ann), "--name", "Cy", status=2)
    command = [*COMMAND, "join", link(ann), "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment()) as watcher:
        assert b"Raven match" in watcher.stdout.readline()
        bo.do("resign")
        shown = watcher.stdout.read().decode()
    assert "The match goes to Ann" in flat(shown)
    assert "Your cup" not in shown


def test_usage_errors(server):
    host = server.host()
    for arguments, says in [
        (["KQXWBT"], "not a table's link"),
        (["http://127.0.0.1:port/t/KQXWBT"], "not a table's link"),
        ([f"{server.url}/t/BBBBBB"], "no table"),
        ([link(host)], "--name"),
        ([link(host), "--name", "ann"], "already called"),
        ([link(host), "--name", "ann", "--lang", "zh"], "已经有人叫"),
    ]:
        assert says in run("join", *arguments, status=2)


def test_a_server_that_is_not_listening():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"127.0.0.1:{reserved.getsockname()[1]}/t/KQXWBT"
        assert "cannot be reached" in run("join", url, status=2)


@pytest.mark.parametrize(
    ("status", "body", "says"),
    [
        (200, b"<html>", "does not answer like a table"),
        (200, b"{}", "does not answer like a table"),
        (302, b"", "does not answer like a table"),
        (404, b'{"error": "x", "message": "\\u001b[2Jgone"}', "?[2Jgone"),
    ],
)
def test_some_other_server(status, body, says):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(status)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as other:
        threading.Thread(target=other.handle_request, daemon=True).start()
        assert says in run("join", f"127.0.0.1:{other.server_port}/t/KQXWBT", status=2)
