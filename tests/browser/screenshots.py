"""Takes the manual's pictures: `scripts/test tests/browser/screenshots.py`."""

from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from dicecup import Game, Player, Rules, bots
from dicecup.game.presets import RULE_SETS
from tests.browser.phone import on_turn
from tests.browser.test_coach import upload
from tests.browser.test_study import filed, history, import_file
from tests.study.games import sums

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FOUR = ["Mei", "Bo", "小明", "Priya"]
TWELVE = "小明 阿强 美玲 大伟 娜娜 Sam 王小红 老李 May 阿杰 Lily 欧阳婷婷"


@pytest.fixture
def camera(server, phone):
    def make(server=server, **options):
        return phone(server, **{"effects": True, "device_scale_factor": 4 / 3, **options})

    return make


def save(me, name, seconds=1.5):
    me.page.wait_for_timeout(seconds * 1000)  # for the animations
    me.page.screenshot(path=IMAGES / f"{name}.png")


def match(level, seed):
    game = Game.start(Rules.preset("raven"), ["Mei", Player("Basil", "expert")])
    return bots.play_game(game, [bots.load(level), bots.load("hard")], Random(seed))


def test_the_lobby(serve, camera):
    host = (server := serve(public_url="https://dice.example.org")).host("Mei", "dahua")
    for name in ("Sam", "小明"):
        host.invite(name)
    save(camera(server).sit_as(host), "phone-friends")


def test_a_raven_turn(server, camera):
    people = server.table("Sam", "Mei")
    people[0].do("options", hints=True)
    for call in ("2x4", "3x5", "4x3"):
        on_turn(people).call(call)
    save(camera().sit_as(on_turn(people)), "phone-raven")


def test_twelve_seats(server, camera):
    people = server.table(*TWELVE.split(), rules="dahua")
    for rung in range(11):
        on_turn(people).call(f"{18 + rung // 5}x{2 + rung % 5}")
    save(camera(locale="zh-CN").sit_as(on_turn(people)), "phone-dahua")


def test_the_reveal_and_the_big_screen(server, camera):
    people = server.table(*FOUR, rules="dahua")
    people[0].do("options", unit="sips")
    me, tv = camera().sit_as(people[0]), camera(size=(1280, 720), device_scale_factor=1)
    tv.open(f"/t/{people[0].code}/screen")
    for call in ("6x3", "6x5", "7x4", "8x5"):
        on_turn(people).call(call)
    save(tv, "big-screen")
    on_turn(people).call("challenge 2")
    save(me, "phone-reveal", seconds=5)


def test_a_serial_kill(server, camera):
    people = server.table(*FOUR, rules="dahua", **RULE_SETS["dahua"]["everything"])
    for call in ("7x2", "8x3", "9x5"):
        on_turn(people).call(call)
    me = camera().sit_as(on_turn(people))
    me(".Strip_challenge").click()
    me(".ChallengeSheet_chain button").nth(1).click()
    save(me, "phone-serial")


def test_the_cup(camera):
    me = camera().open("/cup")
    me.tap("Roll")
    me("[class*=Slider_] button, button[class*=Slider_]").first.press("Enter")
    save(me, "phone-cup")


def test_the_explorer(camera):
    (me := camera().open("/explore?calls=4x6")).sees("From the book")
    save(me, "phone-explorer")


def test_a_review(camera):
    save(upload(camera(), match("easy", 3)), "phone-review")


def test_the_rating(camera):
    games = [match("easy" if number < 22 else "medium", number) for number in range(52)]
    entries = (
        filed(game, number, sums=sums(game.rounds), studied=len(game.rounds))
        for number, game in enumerate(games)
    )
    (me := import_file(camera().open("/games"), history(*entries))).sees("52 games")
    expect(me.open("/progress")(".Rating_rating b")).to_be_visible()
    save(me, "phone-rating")
