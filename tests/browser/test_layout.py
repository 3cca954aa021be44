"""One walk through every screen of a table, at each size and in each language."""

import pytest
from playwright.sync_api import expect

from dicecup.game.presets import RULE_SETS
from tests.browser.layout import misfits
from tests.browser.phone import TV, level_at_one_all, on_turn

NAMES = [
    *("Christopher Featherstone", "Christopher Fotheringham", "王小明", "欧阳娜娜", "欧阳娜美"),
    *("W" * 24, "爱新觉罗乌拉那拉叶赫那拉氏", "Al", "María José de la Cruz", "Priyadarshini"),
    *("Maximilian", "Maximiliane"),
]
STILL_TURN = {(360, 640): ".Turn_turn", (640, 360): ".Turn_turn", TV: ".Turn_turn"}
STILL_TV = {TV: "*"}


def slow(*sizes):
    """Mark these sizes of table slow. A table of five visits every screen, and always runs."""
    return [pytest.param(seats, marks=pytest.mark.slow) for seats in sizes]


class Walk:
    def __init__(self):
        self.faults = []

    def look(self, screen, device, sign, still=None):
        expect(device(sign).last).to_be_visible()
        self.faults += [f"{screen}: {fault}" for fault in misfits(device, still)]

    def sheet(self, device, *taps, sign="[role=dialog]"):
        device.tap(*taps)
        self.look(taps[-1], device, sign)
        device.tap("Close")


@pytest.fixture
def walk():
    walk = Walk()
    yield walk
    assert not walk.faults, "\n".join(walk.faults)


def lose(people, stake=10):
    """The opener bids every die, and pays for it."""
    opener = on_turn(people)
    opener.call(f"{opener.view()['dice_in_play']}x6z")
    on_turn(people).call(f"challenge {stake}")


def go_on(people):
    people[0].do("move_on")


def bid_round_to(people, last):
    """Everyone has a zhai bid in front of them, and then it is the turn of `last`."""
    made = 0
    while (bidder := on_turn(people)) is not last or made < len(people):
        legal = bidder.view()["legal"]
        bidder.call(next(call for call in legal if call.endswith("z")))
        made += 1


@pytest.mark.parametrize("seats", [5, *slow(2, 12)])
def test_an_evening_fits(server, phone, walk, seats):
    host = server.host(NAMES[0], "dahua", max_stake=10, next_opener="rotate")
    people = [host, *(host.invite(name) for name in NAMES[1:seats])]
    host.do("options", hints=True, unit="push-ups", clock=120)
    host.do("start")
    for _ in people:
        lose(people)
        go_on(people)
    bid_round_to(people, host)
    me, tv = phone(server).sit_as(host), phone(server, size=TV).open(f"/t/{host.code}/screen")
    walk.look("turn", me, ".Felt_yours", STILL_TURN)
    walk.look("big turn", tv, ".Felt_bid", STILL_TV)
    walk.sheet(me, "Menu")
    if seats == 5:
        walk.sheet(me, "Challenge")
        walk.sheet(me, "This round's bids")
        walk.sheet(me, "Menu", "Players", sign=".Invite_invite")
        walk.sheet(me, "Menu", "Settings")
        walk.sheet(me, "How to play", sign=".Help_lines li")
        walk.sheet(me, "React")

    host.call("challenge 10")
    host.do("ready")
    me.sees("Move on")
    walk.look("reveal", me, ".Reveal_verdict")
    walk.look("big reveal", tv, ".Reveal_verdict", STILL_TV)
    host.do("end")
    walk.look("game over", me, ".Podium_podium")
    walk.look("big game over", tv, ".Podium_podium", STILL_TV)
    expect(me.page.get_by_role("link", name="Review")).to_be_in_viewport(ratio=1)
    host.do("lobby")
    walk.look("lobby", me, ".Invite_invite img[src]")
    walk.look("big lobby", tv, ".BigScreen_lobby img[src]", STILL_TV)
    if seats == 5:
        walk.sheet(me, "Add a bot")
        walk.sheet(me, "Share this phone")
        walk.sheet(me, "Remove Christopher Fotheringham")
    walk.look("invitation", tv.open(f"/t/{host.code}"), ".Join_podium")


@pytest.mark.parametrize("seats", [5, *slow(12)])
def test_the_whole_bar_game_fits(server, phone, walk, seats):
    people = server.table(*NAMES[:seats], rules="dahua", **RULE_SETS["dahua"]["everything"])
    for _ in range(seats + 1):
        bidder = on_turn(people)
        view = bidder.view()
        wild = [call for call in view["legal"] if "x" in call and "z" not in call]
        turns = [call for call in wild if call.endswith("r") and len(view["bids"]) < 2]
        bidder.call([*turns, *wild][0])
    killer = on_turn(people)
    me, tv = phone(server).sit_as(killer), phone(server, size=TV).open(f"/t/{killer.code}/screen")
    me.switch("Zhai").click()
    me.tap("Reverse")
    walk.look("bar turn", me, ".Felt_stake", STILL_TURN)
    walk.look("big bar turn", tv, ".Felt_stake", STILL_TV)
    me.tap("Challenge ", "Kill all")
    walk.look("chain", me, ".ChallengeSheet_chain")
    me(".ChallengeSheet_stakes button").last.click()
    walk.look("kill", me, ".Reveal_killAll")
    walk.look("big kill", tv, ".Reveal_killAll", STILL_TV)
    if seats == 5:
        go_on(people)
        bidder = on_turn(people)
        bidder.call("20x6")
        on_turn(people).call("challenge 3")
        server.http.post(
            f"{bidder.path}/requests",
            json={"id": "x" * 32, "player": people[0].view()["seats"][people.index(bidder)]["id"]},
        )
        walk.look("answers", me.sit_as(bidder), ".Notices_notice")
        me.tap("Surrender, ")
        walk.look("surrender", me, ".Reveal_penalties")


@pytest.mark.parametrize("seats", [5, *slow(12)])
def test_a_shared_phone_fits(server, phone, walk, seats):
    me = phone(server).sit_as(*server.table(*NAMES[:seats], rules="dahua", dice=10))
    me.sees("Pass the phone to")
    expect(me(".layout_prompt:has(.HandOver_title) button")).to_have_count(seats)
    walk.look("hand-over", me, ".layout_prompt:has(.HandOver_title)")
    me(".layout_prompt:has(.HandOver_title) .Button_gold").click()
    walk.look("opening", me, ".MyCup_tray", STILL_TURN)


def test_the_other_games_fit(server, phone, walk):
    people = server.table(*NAMES[:2], target=2)
    me = phone(server).sit_as(people[0])
    people[0].do("options", clock=300)  # a timed turn brings no offer to hurry it
    walk.look("toss", me, ".Felt_coin", STILL_TURN)
    level_at_one_all(people)
    walk.look("vote", me, ".RoundEnd_question")

    people = server.table(*NAMES[:8], rules="dudo", dice=10, exact=True, cut_in=True)
    people[0].do("options", clock=300)
    opener = on_turn(people)
    opener.call("30x6")
    me.sit_as(people[people.index(opener) - 1])
    walk.look("cutting in", me, ".Strip_challenge small", STILL_TURN)
    on_turn(people).call("exact")
    walk.look("eighty dice", me, ".Reveal_verdict")


def test_the_big_screen_keeps_everyone_seated_in_view_as_people_come_and_go(server, phone, walk):
    people = server.table(*NAMES, rules="dahua", max_stake=10)
    lose(people)
    for index in range(6, 12):
        people[index].do("leave")
        people[index] = people[0].invite(f"Late {index}")
    go_on(people)
    tv = phone(server, size=TV).open(f"/t/{people[0].code}/screen")
    seated = {seat["name"] for seat in tv.catch_up()["seats"] if not seat["left"]}
    assert set(tv(".Standings_standings bdi").all_text_contents()) == seated
    colours = tv(".Felt_avatar > svg:first-child > path:first-of-type").evaluate_all(
        "(cups) => cups.map((cup) => cup.getAttribute('fill'))"
    )
    assert len(set(colours)) == 12
    lose(people)
    people[0].do("end")
    walk.look("a shared first place", tv, ".Over_highlight", STILL_TV)
