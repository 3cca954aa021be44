"""The same requests, bad ones included, on a server and in the app's worker."""

from itertools import count
from random import Random

import pytest

from dicecup.game.presets import RULE_SETS
from tests.service.script import Script, over_http

SEED = 7


def evening(ask):
    """Yields all that three people are told, at a table with every house rule on."""
    settings = dict(RULE_SETS["dahua"]["everything"])
    opened = ask("/tables", {"name": "Mei", "rules": "dahua", "settings": settings})
    path, ids, rng = f"/tables/{opened['code']}", count(), Random(SEED)
    tokens = [opened["token"], *(ask(f"{path}/seats", {"name": n})["token"] for n in ("明", "Sam"))]

    def send(seat, type, **fields):
        view = ask(f"{path}/commands", {"id": str(next(ids)), "type": type, **fields}, tokens[seat])
        return {name: part for name, part in view.items() if name != "code"}

    send(0, "options", hints=True)
    yield (view := send(0, "start"))
    yield send(1, "start")  # refused
    while view["round"] <= 6:
        if view["phase"] == "reveal":
            for seat in range(3):
                yield (view := send(seat, "ready"))
            continue
        seat = view["turn"]
        legal = ask(path, None, tokens[seat])["legal"]
        call = rng.choice([*legal[:6], *legal[-3:]] if view["bid"] else legal[:6])
        yield (view := send(seat, "call", call=call, step=view["step"]))
    hint = ask(f"{path}/hint", None, tokens[view["turn"]])
    yield send(0, "end")
    yield ask(f"{path}/review", None, tokens[0])
    yield {entry["call"]: entry["win_chance"] for entry in hint["calls"]}


def test_a_server_and_the_worker_give_the_same_replies(device, serve):
    server = serve(seed=SEED)
    server.clock.stop()
    device.open().started()
    device.python(f"import random; device.dice = device.rng = random.Random({SEED})")
    device.python(f"device.clock = lambda: {server.clock()}")

    def to_worker(*request):
        reply = device.ask(*request)
        return reply["status"], reply["body"]

    def play(send):
        script = Script(send)
        for part in (script.without_table, script.lobby, script.game):
            part()
        *views, hint = evening(lambda url, body=None, token=None: send(url, body, token)[1])
        assert len(views) > 30
        return [*script.log, *views], hint

    (here, hint_here), (there, hint_there) = play(to_worker), play(over_http(server))
    for reply_here, reply_there in zip(here, there, strict=True):
        assert reply_here == reply_there
    assert hint_here == pytest.approx(hint_there, abs=1e-3)
