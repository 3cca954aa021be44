"""What the device's adapter adds to the service: its storage, its books and its own page."""

import json
from itertools import count
from pathlib import Path

import pytest

from dicecup import Rules
from dicecup.book import library
from dicecup.text import record
from tests.service.worker import Worker

SAMPLE = Path(__file__).parents[1] / "app/format-1.json"
FORMAT_1 = json.loads(SAMPLE.read_text(encoding="utf-8"))


class Solo(Worker):
    """One person against a bot."""

    def __init__(self):
        super().__init__()
        self.ids = count()

    def start(self, rules, bot):
        opened = self.ask("/tables", {"name": "Mei", "rules": rules})["body"]
        self.path, self.token = f"/tables/{opened['code']}", opened["token"]
        self.do("add_bot", bot=bot)
        return self.do("start")

    def at(self, what="", body=None):
        return self.ask(self.path + what, body, self.token)

    def do(self, type, **fields):
        reply = self.at("/commands", {"id": str(next(self.ids)), "type": type, **fields})
        assert reply["status"] == 200, reply
        return reply["body"]

    def move(self):
        """The person's move, or else the wait for the bot's."""
        reply = self.at()
        view = reply["body"]
        if view["phase"] == "reveal":
            return self.do("ready")
        if view["legal"]:
            call = "challenge" if view["bid"] else view["legal"][0]
            return self.do("call", call=call, step=view["step"])
        self.now += reply["wait"] + 0.01
        return self.at(f"?after={view['version']}")["body"]

    def play_rounds(self, number):
        while (view := self.move())["round"] <= number:
            pass
        return view


def test_every_game_at_a_table_comes_back_from_storage():
    worker = Solo()
    worker.start("dahua", "odds")
    for rounds in (3, 2):
        worker.play_rounds(rounds)
        worker.do("end")
        worker.do("rematch")
    games = [record.loads(worker.at(f"/record?game={n}")["body"]) for n in (1, 2, 3)]
    assert [len(game.rounds) for game in games] == [3, 2, 0]
    assert sum(map(len, worker.at("/review?game=1")["body"]["pages"])) == 3


def test_a_game_waits_a_year_where_it_was():
    worker = Solo()
    worker.start("raven", "odds")
    while not (before := worker.move())["legal"]:
        pass
    worker.now += 365 * 24 * 3600
    after = worker.at(f"?after={before['version']}")["body"]
    for part in ("you", "bids", "legal", "seats"):
        assert after[part] == before[part]


def test_a_request_sent_again_after_a_crash_counts_once():
    worker = Solo()
    opened = worker.ask("/tables", {"name": "Mei", "rules": "dahua"})["body"]
    worker.path, worker.token = f"/tables/{opened['code']}", opened["token"]
    for _ in range(2):
        assert worker.at("/seats", {"id": "a" * 32, "name": "Bo"})["status"] == 201
        worker.at("/commands", {"id": "b", "type": "add_bot", "bot": "odds"})
    assert len(worker.at()["body"]["seats"]) == 3


def test_a_book_is_asked_for_only_when_wanted_and_can_be_done_without(monkeypatch, tmp_path):
    monkeypatch.setattr(library, "file_for", lambda rules, dice: tmp_path / "raven.npz")
    worker = Solo()
    worker.start("raven", "odds")
    worker.play_rounds(1)
    while not worker.move()["legal"]:
        pass
    assert worker.at("/hint") == {"wants": "raven"}
    worker.without = ["raven"]
    assert worker.at("/hint")["status"] == 200


def test_a_game_is_not_rated_without_its_book(monkeypatch, tmp_path):
    real = library.file_for(Rules.preset("raven"), [6, 6])
    monkeypatch.setattr(library, "file_for", lambda rules, dice: tmp_path / "raven.npz")
    worker = Solo()
    worker.start("raven", "odds")
    worker.play_rounds(1)
    body = {"rules": "raven", "seat": 0, "rounds": worker.at("/review")["body"]["pages"][0]}
    assert worker.ask("/study/rounds", body) == {"wants": "raven"}
    worker.without = ["raven"]
    assert worker.ask("/study/rounds", body)["body"]["error"] == "book_awaited"
    (tmp_path / "raven.npz").symlink_to(real)
    assert worker.ask("/study/rounds", body)["body"]["sums"]["rounds"] == 1


def test_its_own_page_gets_a_lost_seat_back_at_once_with_its_cup():
    worker = Solo()
    before = worker.start("raven", "odds")
    asked = worker.at("/requests", {"id": "a new secret", "player": before["seats"][0]["id"]})
    worker.token = asked["body"]["token"]
    assert (asked["status"], asked["body"]["request"]) == (202, None)
    assert worker.at()["body"]["you"]["dice"] == before["you"]["dice"]


def test_seats_are_present_without_asking_only_at_a_table_that_is_not_shared():
    worker = Solo()
    view = worker.start("raven", "odds")
    worker.now += 600
    assert worker.ask(f"{worker.path}?after={view['version']}")["body"]["seats"][0]["present"]
    worker.now += 600
    worker.sender = {"shared": True}
    nobody = {"tokens": [], "gone": [], "reachable_for": 1, "quiet_for": 0}
    served = worker.at("/serve", nobody)["body"]
    assert not served["public"]["seats"][0]["present"]


def test_looking_at_a_table_writes_nothing():
    worker = Solo()
    worker.start("raven", "odds")
    worker.now += 3600
    assert "store" not in worker.at()


def test_no_token_is_stored():
    worker = Solo()
    worker.start("raven", "odds")
    assert worker.token not in json.dumps(worker.stored)


@pytest.mark.parametrize(
    ("text", "error"), [("{", "table_damaged"), ('{"format": 99}', "table_newer")]
)
def test_a_table_that_cannot_be_read_is_refused_and_left_alone(text, error):
    worker = Solo()
    worker.start("raven", "odds")
    worker.stored[worker.path.rpartition("/")[2]]["table"] = text
    reply = worker.at()
    assert (reply["status"], reply["body"]["error"], "store" in reply) == (410, error, False)


def test_what_format_1_stored_opens_whole_and_plays_on():
    worker = Solo()
    for entry in FORMAT_1["entries"]:
        worker.stored[entry["code"]][entry["name"]] = entry["text"]
    worker.path, worker.token = f"/tables/{FORMAT_1['code']}", FORMAT_1["token"]
    worker.now = FORMAT_1["at"] + 3600
    view = worker.at()["body"]
    assert view["you"]["dice"] == FORMAT_1["dice"]
    assert [bid["call"] for bid in view["bids"]] == FORMAT_1["bids"]
    assert len(record.loads(worker.at("/record?game=1")["body"]).rounds) == 2
    assert worker.play_rounds(3)["round"] == 4
    assert worker.token not in worker.stored[FORMAT_1["code"]]["table"]
