"""The dice check, against a server that is made to cheat on its way to one phone."""

import json
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.browser.wire import Wire
from tests.server.harness import play_round

BROKEN = "These dice are not the ones that were sealed at the deal."
MISSED = "Not checked: this device missed the deal"


def change_a_die(view):
    if view["reveal"]:
        dice = view["reveal"]["cups"][1]["dice"]
        dice[0] = dice[0] % 6 + 1


def swap_a_cup_and_its_seal(view):
    view["seats"][1]["seal"] = sha256(b"00:666666").hexdigest()
    if view["reveal"]:
        view["reveal"]["cups"][1].update(salt="00", dice=[6] * 6)


def swap_and_call_it_another_game(view):
    swap_a_cup_and_its_seal(view)
    view["game"] += 1


@pytest.mark.parametrize(
    ("cheat", "verdict"),
    [
        (change_a_die, BROKEN),
        (swap_a_cup_and_its_seal, BROKEN),
        (swap_and_call_it_another_game, MISSED),
    ],
)
def test_no_change_after_the_deal_is_called_checked(server, phone, cheat, verdict):
    def alter(text):
        view = json.loads(text)
        if "seats" in view:
            cheat(view)
        return json.dumps(view)

    people = server.table("Ann", "Bo")
    me = phone(server)
    # The first view comes by poll, and is honest. The socket's follows it before any bid.
    Wire(me, alter).wait(me.sit_as(people[0]))
    play_round(people)
    me.sees(verdict)


def test_a_cup_that_opens_differently_from_what_its_owner_saw_is_caught(server, phone):
    people = server.table("Ann", "Bo")
    view = people[0].view()
    view["you"]["dice"][0] = view["you"]["dice"][0] % 6 + 1
    me = phone(server)
    me.page.route(f"**/api/tables/{view['code']}", lambda route: route.fulfill(json=view), times=1)
    me.sit_as(people[0])
    play_round(people)
    me.sees(BROKEN)


def test_a_device_that_arrives_after_a_bid_vouches_only_for_the_next_round(server, phone):
    people = server.table("Ann", "Bo")
    opener = people[people[0].view()["turn"]]
    opener.call("2x3")
    me = phone(server).sit_as(opener)
    people[1 - people.index(opener)].call("challenge")
    me.sees(MISSED)
    for person in people:
        person.do("ready", step=person.view()["step"])
    expect(me(".felt")).to_be_visible()
    play_round(people)
    me.sees("Checked: no die changed since the deal")


def test_an_open_redeal_is_a_new_deal_and_the_check_says_so(server, phone):
    ann = server.host("Ann", "dahua")
    bo = ann.invite("Bo")
    ann.do("options", aloud=True)
    ann.do("start")
    me = phone(server).sit_as(ann)
    me.tap("Menu", "Deal this round again", "Deal again")
    me.sees("The host dealt the round afresh.")
    me.page.reload()
    me.moves(lambda: me.tap("Someone challenged", "Ask them to confirm"))
    bo.do("confirm", agree=True, step=bo.view()["step"])
    me.sees("Checked: no die changed since the round was dealt again")
