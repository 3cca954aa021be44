"""What a released page kept on a device opens whole. Never rewrite the files in stored/.

They come from one visit: Mei lost a game of six rounds to Bo, was dealt into a rematch, changed
her settings, tried two drills and exported her history.
"""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dicecup.game.presets import RULE_SETS
from dicecup.study import puzzles
from dicecup.study.decisions import study
from dicecup.text import record
from tests.browser.layout import SPEAK
from tests.browser.phone import HOST
from tests.browser.test_study import import_file, stored, wait_until_stored
from tests.server.harness import Clock, Person, hear, say
from tests.study.games import sums

STORED = Path(__file__).with_name("stored")
VISIT = json.loads((STORED / "page-1.json").read_bytes())
EXPORT = (STORED / "export-1.json").read_bytes()


def check_history(me):
    me.open("/games").sees("2 games")
    me(".GameRow_game").filter(has_text="Lost").click()
    with me.page.expect_download() as download:
        me.tap("Share")
    assert download.value.path().read_text("utf-8") == json.loads(EXPORT)["games"][1]["record"]
    # The game is priced again by today's coach, and its drills are the calls that it flags.
    rounds = record.loads(json.loads(EXPORT)["games"][1]["record"]).rounds
    me.open("/progress").sees("12 of 300 calls")
    wait_until_stored(me, "games", lambda games: not any(game.get("unread") for game in games))
    [priced] = [game["sums"] for game in stored(me, "games") if game.get("sums")]
    assert priced == pytest.approx(sums(rounds))
    mistakes = puzzles.mistakes(study(rounds, 0))
    cards = [card["puzzle"] for card in stored(me, "cards")]
    assert all(each in mistakes for each in cards) and all(each in cards for each in mistakes)
    me.open("/drills").sees(f"{len(cards)} are due.")


def test_the_settings_seats_seals_drills_and_history_of_a_device_open(serve, database, phone):
    shutil.copy(STORED / "page-1.sqlite3", database)
    clock = Clock()
    clock.advance(VISIT["at"] + 60 - clock())
    server = serve(clock=clock)
    storage = {"origin": f"http://{HOST}:{server.port}", **VISIT["storage"]}
    me = phone(server, timezone_id="UTC", storage_state={"origins": [storage]})
    me.page.clock.set_system_time(clock())

    expect(me.open()("html")).to_have_attribute("lang", "zh-Hans")
    me.page.evaluate(SPEAK, "en")
    me.tap("Play the computer", "Dudo ")
    for choice in ("Master", "6 seats"):
        expect(me.button(choice)).to_have_attribute("aria-pressed", "true")
    me.page.evaluate("localStorage.removeItem('dicecup.game')")
    check_history(me)
    for drill in ("daily", "zhai"):
        me.open(f"/drills?set={drill}").sees("2 of 5")

    # The turn clock calls for Bo. A page that first saw the seals after a bid could not check them.
    (table,) = stored(me, "tables")
    mei = Person(server, table["code"], table["held"][0]["token"])
    mei.do("options", clock=300)
    with mei.socket() as socket:  # or she could count as away, which pauses the clock
        say(socket, token=mei.token)
        hear(socket)
        clock.advance(300)
        hear(socket, lambda view: view["bids"])
        me.open(f"/t/{VISIT['code']}").tap("Uncover your cup")
        assert me.dice() == VISIT["dice"]
        step = mei.call("challenge")["step"]
        clock.advance(300)
        if mei.wait_for(lambda view: view["step"] > step)["phase"] == "bidding":  # Bo doubled
            mei.call("accept")
    me.sees("Checked: no die changed since the deal")
    me.tap("Menu", "Settings")
    expect(me.switch("Sound")).not_to_be_checked()

    me.open().tap("Play with friends")
    expect(me.page.get_by_label("Your name")).to_have_value("Mei")
    me.tap("Open the table")
    me.sees("Taking seats")
    settings = me.view()["rules"]["settings"]
    assert settings.items() >= RULE_SETS["dahua"]["everything"].items()


def test_an_exported_history_is_imported(server, phone):
    me = phone(server)
    me.page.clock.set_system_time(VISIT["at"] + 60)
    import_file(me.open("/games"), EXPORT).sees("2 games")
    check_history(me)


def test_a_mistake_keeps_its_progress_when_its_game_is_priced_again(server, phone):
    file = json.loads(EXPORT)
    for card in file["cards"]:
        card["streak"] = 2
    me = import_file(phone(server).open("/games"), json.dumps(file).encode())
    me.sees("2 games")
    wait_until_stored(me, "games", lambda games: not any(game.get("unread") for game in games))
    old = {card["id"] for card in file["cards"]}
    assert {card["streak"] for card in stored(me, "cards") if card["id"] in old} == {2}
