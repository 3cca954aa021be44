"""A whole table runs where there is only the standard library and NumPy, as on a phone."""

import subprocess
import sys
from pathlib import Path

import numpy

import dicecup

EVENING = """
import json
from importlib.util import find_spec
from random import Random

from dicecup.device import Device

assert not any(map(find_spec, ["starlette", "typing_extensions", "rich", "numba"]))
device, stored = Device(dice=Random(1), rng=Random(1), bot_pace=0), {}

def ask(url, body=None, token=None):
    request = {"method": "POST" if body else "GET", "url": url, "body": json.dumps(body)}
    reply = json.loads(device.answer(json.dumps(request | {"token": token}), json.dumps(stored)))
    stored.update(reply.get("store", {}))
    assert reply["status"] < 300, reply
    return reply["body"]

def send(type, **fields):
    command = {"id": view["version"], "type": type, "step": view["step"], **fields}
    return ask(f"{table}/commands", command, token)

for game, settings in [("raven", {"target": 2}), ("dahua", {"round_limit": 2})]:
    stored.clear()
    opened = ask("/tables", {"name": "Mei", "rules": game, "settings": settings})
    table, token = f"/tables/{opened['code']}", opened["token"]
    view = ask(table)
    for bot in ["master"] if game == "raven" else ["master", "hard", "easy"]:
        view = send("add_bot", bot=bot)
    view = send("start")
    while view["phase"] != "over":
        if view["legal"]:
            view = send("call", call=ask(f"{table}/hint", None, token)["calls"][0]["call"])
        elif view["phase"] == "bidding":
            view = ask(f"{table}?after={view['version']}", None, token)
        else:
            view = send("ready") if view["phase"] == "reveal" else send("tiebreak", agree=False)
    played = ask(f"{table}/review")
    page = {"rules": game, "settings": settings, "names": played["names"]}
    graded = ask("/review/grades", page | {"rounds": played["pages"][0]})
    lesson = ask("/lesson", {"rules": game, "names": ["A", "B", "C"]})
    print(game, view["round"] >= 2, bool(graded["rounds"][0]["grades"]), bool(lesson["steps"]))
"""


def test_bots_hints_reviews_and_lessons_need_nothing_else(tmp_path):
    for package in (dicecup, numpy):
        (tmp_path / package.__name__).symlink_to(Path(package.__file__).parent)
    # -S leaves out every installed package, so only the two in this folder can be imported.
    command = [sys.executable, "-S", "-E", "-c", EVENING]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "raven True True True\ndahua True True True\n", done.stderr
