"""Seeded nonsense, mixed with real play, over HTTP and sockets: no 500 and no leaked cup."""

import json
from contextlib import suppress
from random import Random
from urllib.parse import quote

import pytest
from websockets import ConnectionClosed

from dicecup.server.config import Limits
from tests.server.harness import hear, say

JUNK = [
    None, True, False, 0, 1, 2, -1, 7, 10**30, 1.5, float("inf"), "", " ", "1", "\x00", "\ud800",
    "x" * 3000, "六个四", "6x4z", "challenge 2", "odds", "dahua", "laugh", "../..", "{name}",
    [], [0, 1], [[[]]], {}, {"dice": 99}, {"wilds": []},
]  # fmt: skip
RARELY = ("leave", "remove", "end", "resign")


def command_shapes(server):
    """Each command's fields, from the server's own schema."""
    schemas = server.http.get("/openapi.json").json()["components"]["schemas"]
    shapes = {}
    for fields in (schema.get("properties", {}) for schema in schemas.values()):
        if "id" in fields and (kind := fields.get("type")):
            shapes |= dict.fromkeys(kind.get("enum") or [kind["const"]], fields)
    return shapes


def some_command(rng, shapes, view):
    apt = {"bidding": "call", "reveal": "ready", "over": "rematch", "lobby": "start"}
    kind = rng.choice([apt[view["phase"]], rng.choice(list(shapes))])
    sensible = {"id": str(rng.random()), "type": kind, "step": view["step"]}
    sensible["call"] = rng.choice(view["legal"][:1] + view["legal"][-1:] or JUNK)
    command = {name: sensible.get(name, rng.choice(JUNK)) for name in shapes[kind]}
    if rng.random() < (0.9 if kind in RARELY else 0.2):
        command[rng.choice(list(command))] = rng.choice(JUNK)
    return command


def cups_in(message):
    """Every list of faces anywhere in a message, but for the last round's reveal."""
    if isinstance(message, dict):
        rest = (value for key, value in message.items() if key not in NO_CUPS)
        return [cup for value in rest for cup in cups_in(value)]
    if not isinstance(message, list):
        return []
    if message and all(type(item) is int for item in message):
        return [message]
    return [cup for item in message for cup in cups_in(item)]


NO_CUPS = ("reveal", "waiting_for", "winners")


def check(message, name):
    if "phase" not in message:
        assert cups_in(message) == []
        return
    you = message["you"]
    assert cups_in(message) == ([you["dice"]] if you and you["dice"] else [])
    assert you is None or message["seats"][you["seat"]]["name"] == name
    if message["phase"] == "bidding" and message["reveal"]:
        assert message["reveal"]["round"] == message["round"] - 1


@pytest.mark.parametrize("by_socket", [False, True])
def test_commands(serve, caplog, by_socket):
    server = serve(limits=Limits(commands_burst=10**6))
    rng, shapes, rounds = Random(by_socket), command_shapes(server), 0
    for _ in range(3):
        people = server.table("Ann", "Bo", rules="dahua", cut_in=True)
        with people[0].socket() as ann, people[1].socket() as bo, suppress(ConnectionClosed):
            for person, socket in zip(people, (ann, bo), strict=True):
                say(socket, token=person.token)
            for _ in range(100):
                seat = rng.randrange(2)
                person, socket, name = people[seat], (ann, bo)[seat], ("Ann", "Bo")[seat]
                if (view := person.get()).status_code == 401:
                    break
                text = json.dumps(some_command(rng, shapes, view.json()))
                rounds = max(rounds, view.json()["round"])
                if by_socket:
                    socket.send(text)
                    while "phase" in (message := hear(socket)):
                        check(message, name)
                else:
                    headers = {**person.headers, "content-type": "application/json"}
                    path = f"{person.path}/commands"
                    answer = server.http.post(path, content=text, headers=headers)
                    assert answer.status_code < 500
                    message = answer.json()
                check(message, name)
        check(people[0].spectator().view(), None)
    assert rounds > 2
    assert not [line for line in caplog.records if line.levelname == "ERROR"]


def test_routes(serve):
    server = serve(limits=Limits(wrong_codes_per_minute=10**6, heavy_per_minute=10**6))
    rng, (ann, _) = Random(1), server.table("Ann", "Bo", rules="dahua")
    routes = server.http.get("/openapi.json").json()["paths"]
    fields = ["name", "rules", "settings", "id", "player", "record", "round", "move", "call"]

    def in_url(value):
        return quote(str(value), safe="", errors="surrogatepass")

    for path, methods in routes.items():
        for _ in range(30):
            url = path.replace("{code}", rng.choice([ann.code, in_url(rng.choice(JUNK))]))
            url += f"?{rng.choice(['game', 'x'])}={in_url(rng.choice(JUNK))}"
            body = {name: rng.choice([*JUNK, *["dahua"] * 9]) for name in rng.sample(fields, 7)}
            headers = {"content-type": "application/json"}
            headers |= rng.choice([{}, {"authorization": "x"}, {"host": "["}, {"host": "a:b"}])
            answer = server.http.request(
                rng.choice([*methods, *methods, "put"]),
                url,
                content=json.dumps(body),
                headers=headers,
            )
            assert answer.status_code < 500, (url, body, headers)
