"""What users stored with a release opens whole. Never rewrite the files in stored/.

What a browser keeps is opened in tests/browser/test_stored.py and tests/app, and the terminal's
saved seats in tests/cli/test_join.py.
"""

import json
import shutil
from pathlib import Path

import pytest

from dicecup import Round, Rules
from dicecup.bots.master import Master
from dicecup.bots.network_bot import NetworkBot
from dicecup.network.layers import Weights
from dicecup.text import record
from dicecup.text.folders import data_folder
from tests.cli.running import flat, run
from tests.server.harness import Clock, Person

STORED = Path(__file__).with_name("stored")
FACTS = json.loads((STORED / "facts-1.json").read_text(encoding="utf-8"))
SOON_AFTER = 1_798_284_000  # the databases were made, so that no table in them has closed yet


@pytest.fixture
def old_server(request, serve, database):
    """Serve the sample of schema 1, or another that the test names."""
    shutil.copy(STORED / f"tables-{getattr(request, 'param', 1)}.sqlite3", database)
    clock = Clock()
    clock.advance(SOON_AFTER - clock())
    return serve(clock=clock)


def test_a_database_keeps_its_seats_dice_bids_and_score_and_plays_on(old_server):
    table = FACTS["bidding"]
    person = Person(old_server, table["code"], table["token"])
    view = person.view()
    assert (view["you"]["dice"], view["bids"]) == (table["dice"], table["bids"])
    assert [[s["name"], s["points"], s["seal"]] for s in view["seats"]] == table["seats"]
    assert (view["rules"]["settings"]["fei"], view["options"]["unit"]) == ("double", "sips")
    assert person.call(view["legal"][0])["bids"][-1]["call"] == view["legal"][0]
    assert record.loads(person.get("/record").text) == record.load(STORED / "evening-1.toml")


def test_a_database_keeps_earlier_games_and_a_challenge_awaiting_confirmation(old_server):
    table = FACTS["shouted"]
    person = Person(old_server, table["code"], table["token"])
    assert record.loads(person.get("/record", game=1).text) == record.load(STORED / "match-1.toml")
    view = person.do("confirm", agree=True, step=person.view()["step"])
    assert [cup["dice"] for cup in view["reveal"]["cups"]] == table["cups"]


@pytest.mark.parametrize("old_server", [2], indirect=True)
def test_a_database_keeps_the_whole_bar_game_tapped_or_shouted(old_server):
    tables = json.loads((STORED / "facts-2.json").read_text(encoding="utf-8"))
    for table in tables:
        person = Person(old_server, table["code"], table["token"])
        view = person.view()
        seen = {
            "dice": view["you"]["dice"],
            "bids": [bid["call"] for bid in view["bids"]],
            "points": [seat["points"] for seat in view["seats"]],
            "penalties": view["reveal"]["penalties"],
            "stake": view["stake"],
        }
        assert seen == table["seen"]
        assert record.loads(person.get("/record").text) == record.loads(table["record"])
        assert person.do(**table["next"], step=view["step"])["phase"] == "reveal"


@pytest.mark.parametrize("name", ["evening-1.toml", "match-1.toml"])
def test_a_record_replays_to_the_same_result(name):
    game, facts = record.load(STORED / name), FACTS[name]
    assert (list(game.names), list(game.score.points)) == (facts["names"], facts["points"])
    assert (len(game.rounds), game.finished) == (facts["rounds"], facts["finished"])


def test_a_book_plays_as_it_did():
    master = Master(STORED / "one-die-1.npz")
    for face, chances in FACTS["one-die-1.npz"].items():
        view = Round.start(Rules.preset("raven", dice=1), [[int(face)], [1]]).view(0)
        assert {str(c): p for c, p in master.policy(view).items()} == pytest.approx(chances)


def test_weights_play_as_they_did():
    bot = NetworkBot(Weights.load(STORED / "weights-2.npz"), remembers=True)
    hands = [[1, 2, 4, 4, 5], [2, 3, 3, 4, 6], [1, 3, 5, 6, 6]]
    view = Round.start(Rules.preset("dahua"), hands).play("5x4").view(1)
    policy = {str(call): chance for call, chance in bot.policy(view).items()}
    assert policy == pytest.approx({"6x4": 0.089, "5x5": 0.616, "5x6": 0.295}, abs=1e-3)


def test_the_terminals_drills_go_on_where_they_were():
    """The sample has one mistake that is due, and one set of zhai already opened."""
    data_folder().mkdir(parents=True, exist_ok=True)
    saved = shutil.copy(STORED / "drills-1.json", data_folder() / "drills.json")
    shown = flat(run("drill", STORED / "match-1.toml", typed=["quit"]))
    assert "[1] [5] [5] [5] [6] Bids: You 3 twos → B 3 fives" in shown
    run("drill", "--theme", "zhai", typed=["quit"])
    assert json.loads(saved.read_bytes())["sets"] == {"zhai": 2}
