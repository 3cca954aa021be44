"""Limits, bad input, and what must never be given away."""

import http.client
import json
import socket as sockets
import sqlite3
from contextlib import ExitStack, closing

import pytest
from websockets import ConnectionClosed, InvalidStatus

from dicecup.server.process import run
from dicecup.service.limits import Limits
from dicecup.text import record
from tests.server.harness import Person, hear, say, until


def refusal(answer):
    return answer.status_code, answer.json()["error"]


def test_a_wrong_token_is_not_a_spectator(server):
    ann = server.host()
    stranger = Person(server, ann.code, server.host().token)
    assert refusal(stranger.get()) == refusal(stranger.send("start")) == (401, "bad_token")
    assert (
        refusal(stranger.get("/record")) == refusal(stranger.get("/invite")) == (401, "bad_token")
    )
    assert refusal(ann.spectator().send("start")) == (401, "bad_token")
    assert ann.spectator().view()["you"] is None
    with stranger.socket() as socket:
        say(socket, token=stranger.token)
        assert hear(socket)["error"] == "bad_token"


def test_a_silent_socket_is_a_spectators(server):
    with server.table("Ann", "Bo")[0].socket() as socket:
        assert hear(socket)["you"] is None


def test_only_the_host_runs_the_table(server):
    bo = server.host().invite("Bo")
    assert refusal(bo.send("start")) == (403, "host_only")


def test_another_site_cannot_open_a_socket(serve):
    server = serve(public_url="https://dice.test")
    ann = server.host()
    for origin in ["https://other.test", "null", f"{server.url}.other.test"]:
        with pytest.raises(InvalidStatus, match="403"), ann.socket(origin=origin):
            pass
    for origin in [server.url, "https://dice.test"]:
        with ann.socket(origin=origin) as socket:
            say(socket, token=ann.token)
            assert hear(socket)["you"]["seat"] == 0


@pytest.mark.parametrize("path", ["/", "/api/presets", "/nowhere"])
def test_every_answer_has_a_strict_policy(server, path):
    policy = server.http.get(path).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


MALFORMED = [
    b"",
    b"{",
    b"\xff\xfe\x00",
    b"[" * 10_000,
    b'{"name": 5, "rules": "raven"}',
    b'{"name": "", "rules": "raven"}',
    b'{"name": "a\\u0000b", "rules": "raven"}',
    b'{"name": "\\ud800", "rules": "raven"}',
    b'{"name": "\\u001b[2J", "rules": "raven"}',
    b'{"name": "%s", "rules": "raven"}' % (b"x" * 25),
    b'{"name": "Ann", "rules": "pyproject.toml"}',
    b'{"name": "Ann", "rules": "\\ud800"}',
    b'{"name": "Ann", "rules": "raven", "settings": {"\\ud800": 1}}',
    b'{"name": "Ann", "rules": "raven", "settings": {"dice": NaN}}',
    b'{"name": "Ann", "rules": "raven", "settings": {"dice": %s}}' % (b"9" * 5000),
    b'{"name": "Ann", "rules": "raven", "settings": {"fei": "double"}}',
]


def test_a_malformed_table_is_refused_with_the_cause(server):
    headers = {"content-type": "application/json"}
    for body in MALFORMED:
        answer = server.http.post("/api/tables", content=body, headers=headers)
        assert answer.status_code == 422, body[-60:]
        assert answer.json()["message"]


def test_a_bot_is_a_built_in_name_only(server):
    answer = server.host().send("add_bot", bot="dicecup.bots.odds:Odds")
    assert refusal(answer) == (422, "unknown_bot")


@pytest.mark.parametrize("name", ["<b>小美</b>", "👩‍👩‍👧 {name}", 'مريم "x" \\', "[red]%s"])
def test_a_name_stays_text(server, name):
    ann, _ = server.table(name, "Bo")
    assert ann.view()["seats"][0]["name"] == name
    assert record.loads(ann.get("/record").text).names[0] == name


def test_an_oversized_message_is_refused_however_it_is_sent(server):
    big = json.dumps({"name": "x" * 20_000}).encode()
    for content in [big, iter([big[:10_000], big[10_000:]])]:
        assert refusal(server.http.post("/api/tables", content=content)) == (413, "too_large")
    with server.host().socket() as socket, pytest.raises(ConnectionClosed, match="1009"):
        socket.send(big)
        socket.recv(timeout=20)


def test_sockets_are_counted_and_given_back(serve):
    ann = serve(limits=Limits(sockets=2)).host()
    with ExitStack() as stack:
        opened = []
        for _ in range(2):
            opened.append(socket := stack.enter_context(ann.socket()))
            say(socket)
            assert hear(socket)["code"] == ann.code
        assert hear(stack.enter_context(ann.socket()))["error"] == "too_many_sockets"
        assert refusal(ann.get(after=10**6)) == (429, "too_many_sockets")
        opened[0].close()
        until(lambda: ann.site.watchers(ann.code) == 1)
        say(socket := stack.enter_context(ann.socket()))
        assert hear(socket)["code"] == ann.code


def narrow_socket(site):
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", site.port))
    return narrow


def stalled_socket(person):
    return person.socket(sock=narrow_socket(person.site), max_queue=1, close_timeout=0)


def flood(hosts_socket):
    """Makes megabytes of views, more than the system will buffer. Returns the last."""
    for n in map(str, range(900)):
        say(hosts_socket, id=n, type="options", unit=n)
        view = hear(hosts_socket, lambda m, n=n: m.get("options", {}).get("unit") == n)
    return view


def test_a_stalled_socket_holds_up_nobody(serve):
    server = serve(limits=Limits(commands_burst=10**6))
    ann, bo, *_ = server.table(*(f"Guest {n}" for n in range(12)), rules="dahua", dice=10)
    with stalled_socket(bo) as stalled, ann.socket() as socket:
        say(stalled, token=bo.token)
        say(socket, token=ann.token)
        newest = flood(socket)
        assert hear(stalled, lambda view: view["version"] == newest["version"])


def test_tokens_and_join_ids_are_neither_stored_nor_logged(server, database, caplog, capfd):
    caplog.set_level("INFO")
    ann = server.host()
    bo = ann.invite("Bo", id="a-secret-join-id")
    ann.do("start")
    with closing(sqlite3.connect(database)) as db:
        stored = "".join(db.iterdump())
    written = stored + caplog.text + "".join(capfd.readouterr())
    assert ann.code in stored
    assert not any(secret in written for secret in (ann.token, bo.token, "a-secret-join-id"))


def test_a_stalled_socket_is_dropped_and_one_that_answers_pings_is_not(serve, monkeypatch):
    monkeypatch.setattr(run, "PING_SECONDS", 4.0)
    server = serve(limits=Limits(commands_burst=10**6))
    ann, bo, cy, *_ = server.table(*(f"Guest {n}" for n in range(12)), rules="dahua", dice=10)
    with cy.socket(max_queue=None) as quiet, stalled_socket(bo) as stalled, ann.socket() as socket:
        for person, theirs in [(cy, quiet), (bo, stalled), (ann, socket)]:
            say(theirs, token=person.token)
            hear(theirs)
        flood(socket)
        until(lambda: server.watchers(ann.code) == 2)
        say(quiet, type="ping")
        assert hear(quiet, lambda message: "type" in message) == {"type": "pong"}


def test_a_message_may_come_in_fragments_and_a_flood_closes_the_socket(serve):
    ann = serve(limits=Limits(commands_burst=3, commands_per_second=1)).host()
    with ann.socket() as socket:
        socket.send(['{"token": ', json.dumps(ann.token), "}"])
        assert hear(socket)["you"]["seat"] == 0
        with pytest.raises(ConnectionClosed, match="4429"):
            while True:
                say(socket, type="ping")
                hear(socket)


@pytest.mark.parametrize("path", ["/api/review", "/api/study/game"])
def test_an_oversized_record_gets_413_and_the_records_own_limit(server, path):
    answer = server.http.post(path, json={"record": "#" * (record.MAX_RECORD_BYTES + 1)})
    assert (answer.status_code, "16000 kB" in answer.text) == (413, True)
    with sockets.create_connection(("127.0.0.1", server.port)) as raw:
        raw.sendall(
            f"POST {path} HTTP/1.1\r\nhost: a\r\ncontent-length: 999999999\r\n\r\n".encode()
        )
        (announced := http.client.HTTPResponse(raw)).begin()
        assert announced.status == 413
        assert json.load(announced)["text"]["params"]["limit"] == record.MAX_RECORD_BYTES


def test_a_command_without_its_type_is_an_error_and_keeps_the_seat(server):
    ann = server.host()
    with ann.socket() as socket:
        say(socket, type="hello", token=ann.token)
        say(socket, id=1, bot="odds")
        assert hear(socket, lambda message: "error" in message)["id"] == 1
        say(socket, id=2, type="add_bot", bot="odds")
        assert hear(socket, lambda message: "phase" not in message) == {"done": 2}


def test_done_follows_the_view_that_shows_the_command_and_is_said_to_a_leaver(server):
    bo = server.host().invite("Bo")
    with bo.socket() as socket:
        say(socket, token=bo.token)
        hear(socket)
        say(socket, id=1, type="react", emote="clap")
        assert hear(socket)["reactions"][0]["emote"] == "clap"
        assert hear(socket) == {"done": 1}
        say(socket, id=2, type="leave")
        assert hear(socket) == {"done": 2}


def test_a_missing_content_type_is_named(server):
    answer = server.http.post("/api/tables", content='{"name": "Ann", "rules": "raven"}')
    assert "Content-Type" in answer.json()["message"]


def test_monitors_may_ask_with_head(server):
    assert [server.http.head(path).status_code for path in ("/", "/healthz")] == [200, 200]


def test_a_socket_that_pings_and_never_reads_is_dropped(server):
    ann = server.host()
    narrow, ping = narrow_socket(server), b"\x89\xfd" + bytes(4 + 125)
    narrow.sendall(
        f"GET {ann.path}/socket HTTP/1.1\r\nhost: a\r\nupgrade: websocket\r\n"
        "connection: upgrade\r\nsec-websocket-version: 13\r\n"
        f"sec-websocket-key: {'A' * 22}==\r\n\r\n".encode()
    )
    assert b" 101 " in narrow.recv(1024)
    with narrow, pytest.raises(ConnectionError):
        for _ in range(500):  # 65 MB in all
            narrow.sendall(ping * 1000)


def test_a_greeting_is_answered_before_the_next_message(server):
    ann = server.host()
    with ann.socket() as socket:
        for message in [
            {"token": ann.token},
            {"type": "ping"},
            {},
            {"type": "ping"},
            {"token": "x"},
            {},
        ]:
            say(socket, **message)
        heard = [hear(socket) for _ in range(5)]
    assert [heard[0]["you"]["seat"], heard[2]["you"]] == [0, None]
    assert [heard[1], heard[3], heard[4]["error"]] == [{"type": "pong"}] * 2 + ["bad_token"]
