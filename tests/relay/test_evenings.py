"""Whole games among phones that share a table, with no server."""

import pytest
from playwright.sync_api import expect

from tests.app.test_same_views import SEED, evening
from tests.browser.layout import check_layout
from tests.browser.phone import TV
from tests.browser.test_aloud import pick
from tests.relay.phones import play_round
from tests.service.script import over_http


def test_two_friends_play_a_whole_raven_match(friend, axe):
    mei = friend().host("Mei", "Raven match")
    bo = friend().scan(mei)
    bo.sees("Raven match")
    axe(bo)
    bo.join(mei, "Bo").tap("How to play")
    bo.sees("Ravens are wild")
    bo.tap("Close")
    axe(mei)
    check_layout(mei)
    mei.switch("Hints allowed").click()
    mei.moves(lambda: mei.tap("Start the game"))
    bo.tap("Hint")
    expect(bo("[role=dialog] .Speech_speech")).to_be_visible()
    bo.tap("Close")
    for loser in (1, 0, 1, 1, 1, 1):
        play_round([mei, bo], loser)
    bo.sees("The match goes to Mei, 5-1.")
    assert len(bo.download()["round"]) == 6
    assert not [url for url in bo.fetched if "/packs/" in url], "a guest needs no Python"
    assert bo.page.evaluate("navigator.serviceWorker.getRegistration()") is None

    mei.tap("Rematch")
    bo.sees("Round 1 ")
    mei.open().sees("Friends are at your table")
    mei.open("/games").sees("5–1")
    mei.page.close()
    bo.tap("Menu")
    bo.page.get_by_role("link", name="Review").click()  # on the guest's own phone
    expect(bo(".Chart_chart")).to_be_visible()
    bo.open("/games").sees("1–5")


def test_six_friends_have_an_evening_of_bar_dice(friend):
    mei = friend().host("Mei", "Chinese bar dice")
    mei.python("import time; device.clock = lambda now=time.time(): now")  # no reveal moves on
    phones = [mei, *(friend().join(mei, name) for name in ("小明", "Sam", "Jo", "Bo"))]
    screen = friend(size=TV).scan(mei)
    screen.page.get_by_role("link", name="Big screen").click()
    expect(screen("[data-invite]")).to_have_attribute("data-invite", mei.link)
    mei.moves(lambda: mei.tap("Start the game"))

    late = friend().join(mei, "Di")
    for phone in (screen, *phones):
        opener = phone.catch_up()["turn"]
    phones[opener].bid(face=6, count=25)
    phones[(opener + 1) % 5].challenge(stake=2)
    mei.do("options", aloud=True)
    for phone in (screen, *phones):
        phone.sees("Checked: no die changed since the deal")
    mei.moves(lambda: mei.do("move_on"))
    phones.append(late)

    # Sam's browser is gone, and the host lets a new one have his seat.
    phones[2].context.close()
    phones[2] = sam = friend().scan(mei)
    sam.type_name("Sam")
    sam.tap("That's me, Sam")
    mei.tap("Let them in")
    sam.at_table()

    phones[1].catch_up()
    phones[1].tap("Someone challenged")
    pick(phones[1], 5, 12)
    phones[1].tap("Stake 1")
    mei.tap("Yes, open up")
    view = mei.until(lambda view: view["reveal"]["round"] == 2)
    assert (view["reveal"]["bid"], view["dice_in_play"]) == ("12x5", 30)
    assert sum(seat["points"] for seat in view["seats"]) == 3
    mei.do("end")
    for phone in (*phones, screen):
        phone.sees("Game over")
    assert len(late.download()["round"]) == 2


def test_a_scripted_evening_gives_the_same_replies_as_on_a_server(friend, client, serve):
    server = serve(seed=SEED)
    server.clock.stop()
    mei, guests = friend().open().started(), []
    mei.python(f"device.clock = lambda: {server.clock()}")

    def through_relay(url, body=None, token=None):
        if url != "/tables":
            return guests[-1].send(url, body, token)
        # Only the host's own page can open a table, so its rules are set afterwards.
        guests.append(client(mei.host(body["name"], "Chinese bar dice").link))
        return 201, {"code": mei.code, "token": mei.token}

    def play(send, seed):
        def open_and_set_rules(url, body=None, token=None):
            if url != "/tables":
                return send(url, body, token)
            status, opened = send(url, body | {"settings": {}}, token)
            rules = {"type": "rules", "rules": "dahua", "settings": body.get("settings", {})}
            send(f"/tables/{opened['code']}/commands", {"id": "rules", **rules}, opened["token"])
            seed()
            return status, opened

        def body_of(*request):
            return open_and_set_rules(*request)[1]

        *views, hint = evening(body_of)
        return views, hint

    seed = f"import random; device.dice = device.rng = random.Random({SEED})"
    here, hint_here = play(through_relay, lambda: mei.python(seed))
    there, hint_there = play(over_http(server), lambda: None)
    assert len(here) > 30
    for view_here, view_there in zip(here, there, strict=True):
        assert view_here == view_there
    assert hint_here == pytest.approx(hint_there, abs=1e-3)
