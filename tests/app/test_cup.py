"""Just a cup, on the hosted page. The app has the same screen."""

import json

from playwright.sync_api import expect

from dicecup import Rules
from dicecup.game.presets import PRESETS
from dicecup.words import catalogue

SHAKE = """() => {
  for (const y of [25, -25, 25, -25])
    dispatchEvent(Object.assign(new Event("devicemotion"), {acceleration: {x: 0, y, z: 0}}));
}"""


def dice(player):
    label = player(".CupPage_dice").get_attribute("aria-label")
    return [1 if die == "Raven" else int(die) for die in label.split(", ")]


def touch(player, selector, start, end):
    """A finger goes across something, between two fractions of its width."""
    box = player(selector).bounding_box()
    screen = player.context.new_cdp_session(player.page)
    for kind, fractions in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        points = [{"x": box["x"] + f * box["width"], "y": box["y"] + 25} for f in fractions]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_cup_is_rolled_peeked_at_and_opened(server, phone, axe):
    player = phone(server).open()
    player.page.get_by_role("link", name="Just a cup").click()
    player.tap("Roll")
    player.sees("Roll 1")
    expect(player(".CupPage_dice")).to_have_count(0)
    axe(player)

    player.button("Hold to peek").hover()
    player.page.mouse.down()
    hand = dice(player)
    player.page.mouse.up()
    expect(player(".CupPage_dice")).to_have_count(0)

    player.page.reload()
    touch(player, ".Slider_slider", 0.1, 0.9)
    assert dice(player) == hand
    plain = [hand.count(face) for face in range(1, 7)]
    wild = [plain[0], *(count + plain[0] for count in plain[1:])]
    expect(player(".CupPage_counts tbody td")).to_have_text([str(n) for n in wild + plain])
    axe(player)

    player.page.evaluate(SHAKE)
    player.sees("Roll 2")
    player.sees("The roll before")


def test_a_pocket_cannot_roll_it(server, phone):
    player = phone(server)
    player.page.clock.install()
    player.open("/cup").tap("Roll")

    def pocket():
        player.page.evaluate(SHAKE)
        for start, end in ((0.1, 0.1), (0.9, 0.9), (0.1, 0.3), (0.6, 1)):
            touch(player, ".Slider_slider", start, end)
        player.page.evaluate(SHAKE)

    pocket()
    player.page.clock.fast_forward("02:00")
    player.sees("2 min")
    player.tap("Slide to open")
    expect(player.button("Roll")).to_be_visible()
    player.page.clock.fast_forward("00:31")
    player.sees("Slide to unlock")
    pocket()
    player.sees("Roll 1")
    touch(player, ".Slider_slider", 0.1, 0.9)
    player.tap("Roll")
    player.sees("Roll 2")


def test_each_game_has_the_dice_that_its_rules_give(server, phone):
    player = phone(server).open("/cup")
    player.tap("5 dice")
    for name in PRESETS:
        player.tap(catalogue("en")[f"preset.{name}"])
        expect(player("[role=dialog] input")).to_have_value(str(Rules.preset(name).dice))


def test_what_the_cup_and_the_tally_stored_in_format_1_opens(server, phone):
    roll = {"dice": [1, 1, 3, 6], "number": 7, "at": 0, "open": True}
    stored = {
        "cup": {"format": 1, "game": "raven", "size": 4, "roll": roll},
        "tally": {"format": 1, "lines": [{"name": "<b>美", "marks": 11}]},
    }
    player = phone(server)
    for key, value in stored.items():
        player.page.add_init_script(f"localStorage['dicecup.{key}'] ??= '{json.dumps(value)}'")
    player.open("/cup").sees("Roll 7")
    assert dice(player) == [1, 1, 3, 6]

    player.tap("Tally", "One more for <b>美")
    player.page.get_by_label("A name").fill("Bo")
    player.tap("Add", "One more for Bo", "All back to 0")
    expect(player("[role=dialog] output")).to_have_text(["0", "0"])
    player.tap("Bring the numbers back")
    player.page.reload()
    player.tap("Tally")
    expect(player("[role=dialog] output")).to_have_text(["12", "1"])
