"""Seeded nonsense, mixed with real play, over HTTP and sockets: no 500 and no leaked cup.

Requests are drawn from the server's own schema, so that most get past validation.
"""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from random import Random
from urllib.parse import quote

import pytest
from websockets import ConnectionClosed

from dicecup.service.limits import Limits
from tests.server.harness import hear, play_round, say

JUNK = [
    None, True, False, 0, 1, 2, -1, 7, 10**30, 1.5, float("inf"), "", " ", "1", "\x00", "\ud800",
    "x" * 3000, "六个四", "6x4z", "challenge 2", "odds", "dahua", "laugh", "../..", "{name}",
    [], [0, 1], [[[]]], {}, {"dice": 99}, {"wilds": []},
]  # fmt: skip
TYPES = {"string": str, "integer": int, "boolean": bool, "number": float, "null": type(None)}
RARELY = ("leave", "remove", "end", "resign")
UNLIMITED = Limits(commands_burst=10**6, wrong_codes_per_minute=10**6, heavy_per_minute=10**6)


class Fuzzer:
    def __init__(self, server, seed):
        self.api = server.http.get("/openapi.json").json()
        self.schemas = self.api["components"]["schemas"]
        self.rng = Random(seed)

    def draw(self, schema, apt):
        """A value of the right shape. `apt` has likely values for fields, by name."""
        rng = self.rng
        if "$ref" in schema:
            return self.draw(self.schemas[schema["$ref"].rpartition("/")[2]], apt)
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self.draw(rng.choice(options), apt)
        if "enum" in schema or "const" in schema:
            return rng.choice(schema.get("enum") or [schema["const"]])
        if "prefixItems" in schema:
            return [self.draw(item, apt) for item in schema["prefixItems"]]
        if schema.get("type") == "array":
            return [self.draw(schema["items"], apt) for _ in range(rng.randrange(4))]
        if schema.get("type") == "object":
            return {
                name: self.spoil(apt[name]) if name in apt else self.draw(field, apt)
                for name, field in schema.get("properties", {}).items()
                if name in schema.get("required", ()) or rng.random() < 0.4
            }
        return self.junk_like(TYPES[schema.get("type", "null")]())

    def spoil(self, value):
        """Mostly itself. Or else one part is wrong, though mostly of the right type."""
        luck = self.rng.random()
        if luck < 0.85:
            return value
        return self.rng.choice(JUNK) if luck > 0.97 else self._spoil_a_leaf(value)

    def junk_like(self, value):
        return self.rng.choice([junk for junk in JUNK if type(junk) is type(value)])

    def _spoil_a_leaf(self, value):
        if not (value and isinstance(value, dict | list)):
            return self.junk_like(value)
        spoilt = value.copy()
        key = self.rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        spoilt[key] = self._spoil_a_leaf(value[key])
        return spoilt

    def commands(self):
        """Each command's schema, by its type."""
        return {
            name: schema
            for schema in self.schemas.values()
            if {"id", "type"} <= set(fields := schema.get("properties", {}))
            for name in fields["type"].get("enum") or [fields["type"]["const"]]
        }

    def command(self, kind, view):
        apt = {"id": str(self.rng.random()), "step": view["step"], "deal": view["deal"]}
        apt["call"] = self.rng.choice(view["legal"][:1] + view["legal"][-1:] or ["challenge"])
        apt["player"] = self.rng.choice(view["seats"])["id"]
        apt |= {"bot": "odds", "rules": "dahua", "bid": "5x4", "bidder": 0, "caller": 1}
        return self.draw(self.commands()[kind], apt) | {"type": kind}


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


NO_CUPS = ("reveal", "waiting_for", "winners", "correctors")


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
    server = serve(limits=UNLIMITED)
    fuzzer, rounds, validated = Fuzzer(server, by_socket), 0, set()
    rng, kinds = fuzzer.rng, [kind for kind in fuzzer.commands() if kind not in RARELY]
    going_on = {"bidding": "call", "reveal": "ready", "over": "rematch", "lobby": "start"}
    for _ in range(3):
        people = server.table("Ann", "Bo", rules="dahua", cut_in=True)
        with people[0].socket() as ann, people[1].socket() as bo, suppress(ConnectionClosed):
            for person, socket in zip(people, (ann, bo), strict=True):
                say(socket, token=person.token)
            for kind in [*rng.sample([*kinds, *[None] * 40], len(kinds) + 40), *RARELY[::-1]]:
                seat = rng.randrange(2)
                person, socket, name = people[seat], (ann, bo)[seat], ("Ann", "Bo")[seat]
                if (answer := person.get()).status_code == 401:
                    continue
                view = answer.json()
                command = fuzzer.command(kind or going_on[view["phase"]], view)
                rounds = max(rounds, view["round"])
                if by_socket:
                    socket.send(json.dumps(command))
                    while "phase" in (message := hear(socket)):
                        check(message, name)
                else:
                    headers = {**person.headers, "content-type": "application/json"}
                    path = f"{person.path}/commands"
                    answer = server.http.post(path, content=json.dumps(command), headers=headers)
                    assert answer.status_code < 500
                    message = answer.json()
                check(message, name)
                if message.get("error") != "malformed":
                    validated.add(command["type"])
        check(people[0].spectator().view(), None)
    assert rounds > 2
    assert validated >= set(kinds)
    assert not [line for line in caplog.records if line.levelname == "ERROR"]


def test_routes(serve):
    server = serve(limits=UNLIMITED)
    fuzzer, (ann, _) = Fuzzer(server, 1), (people := server.table("Ann", "Bo", rules="dahua"))
    play_round(people)
    (rounds,), rng, answers = ann.get("/review").json()["pages"], fuzzer.rng, defaultdict(Counter)
    apt = {"rules": "dahua", "name": "Cy", "id": "12345678", "record": ann.get("/record").text}
    apt |= {"names": ["Ann", "Bo", "Cy"], "rounds": rounds, "round": rounds[0], "past": rounds}
    apt |= {"move": 0, "call": "5x4", "hand": [1, 2, 3, 4, 4], "others": [5], "calls": ["4x3"]}

    def in_url(value):
        return quote(str(value), safe="", errors="surrogatepass")

    for path, methods in fuzzer.api["paths"].items():
        for method, operation in methods.items():
            content = operation.get("requestBody", {}).get("content", {})
            for _ in range(25):
                url = path.replace("{code}", in_url(fuzzer.spoil(ann.code)) or "-")
                url += f"?{rng.choice(['game', 'address', 'x'])}={in_url(rng.choice(JUNK))}"
                body = fuzzer.draw(content.get("application/json", {}).get("schema", {}), apt)
                odd = rng.choice([{"authorization": "x"}, {"host": "["}, {"host": "a:b"}, {}, {}])
                headers = {"content-type": "application/json", **ann.headers, **odd}
                answer = server.http.request(method, url, content=json.dumps(body), headers=headers)
                assert answer.status_code < 500, (url, body, headers)
                answers[path][answer.json()["error"] if answer.is_error else "done"] += 1
    assert [path for path, seen in answers.items() if seen.keys() == {"malformed"}] == []
    for path in ("review", "review/grades", "review/retry", "lesson", "tables/{code}/commands"):
        assert answers[f"/api/{path}"]["done"], (path, answers[f"/api/{path}"])
