"""Whoever is locked out, gone or slow, there is a way on."""

import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from dicecup.server.process.network import Address
from dicecup.table.transitions import presence, waiting
from tests.browser.phone import on_turn

LONG_AWAY = presence.AFTER_REQUEST + 5  # yet not so long that an open socket lapses


def on_to(person, people):
    while (bidder := on_turn(people)) is not person:
        bidder.call(bidder.view()["legal"][0])


def test_a_guest_on_another_browser_asks_for_their_seat(server, phone, axe):
    ann, bo = server.table("Ann", "Bo")
    host, spare = phone(server).sit_as(ann), phone(server).open(f"/t/{ann.code}")
    spare.tap("Already seated? That's me", "Bo")
    spare.sees("Asking Ann to let you back in")
    host.sees("A new device says that it is Bo.")
    axe(host)
    host.tap("No")
    spare.sees("You were not given that seat.")

    spare.tap("Already seated? That's me", "Bo")
    spare.sees("Asking Ann to let you back in")
    spare.page.reload()
    host.tap("Let them in")
    expect(spare(".Turn_hand")).to_be_visible()
    expect(spare(".MyCup_tray")).to_have_count(0)
    assert bo.get().status_code == 401


def test_a_new_device_takes_an_offered_seat_and_sees_no_dice(server, phone):
    host, _ = server.table("Ann", "Bo", rules="dahua")
    server.clock.advance(LONG_AWAY)
    ann = phone(server).sit_as(host)
    ann.tap("Menu", "Players", "Offer seat to a new device")
    spare = phone(server).open(f"/t/{host.code}")
    spare.tap("Take over Bo's seat")
    ann.is_told("A new device took Bo's seat.")
    expect(spare(".TablePage_page")).to_be_visible()
    expect(spare(".MyCup_tray")).to_have_count(0)


def test_a_seat_is_kept_until_the_table_has_heard_its_owner_leave(server, phone):
    _, bo, _ = server.table("Ann", "Bo", "Cy", rules="dahua")
    me = phone(server).without_sockets().sit_as(bo)
    me.page.route("**/commands", lambda route: route.abort())
    with me.page.expect_request("**/commands"):
        me.tap("Menu", "Leave the table", "Yes, leave")
    me.page.reload()
    assert me.dice() == bo.view()["you"]["dice"]

    def lose_the_answer(route):
        bo.do(**route.request.post_data_json)
        route.abort()

    me.page.unroute("**/commands")
    me.page.route("**/commands", lose_the_answer, times=1)
    me.tap("Menu", "Leave the table", "Yes, leave")
    me.sees("Play the computer")
    assert me.complaints() == []
    assert bo.spectator().view()["seats"][1]["left"]


def test_the_table_goes_on_without_its_host_who_gets_the_seat_back(server, phone):
    host, guest, _ = people = server.table("Ann", "Bo", "Cy", rules="dahua")
    on_to(host, people)
    made = len(host.view()["bids"])
    server.clock.advance(LONG_AWAY)
    bo = phone(server).sit_as(guest)
    bo.sees("Ann is away")
    bo.tap("Menu", "Players")
    expect(bo.button("Remove Ann")).to_be_disabled()
    bo.tap("Close", "Sit them out")
    assert bo.until(lambda view: view["bids"][made:])["bids"][made]["seat"] == 0
    ann = phone(server).sit_as(host)
    ann.tap("Menu", "End the evening", "Yes, end it")
    bo.sees("Game over")


def test_a_player_who_is_there_but_idle_is_hurried_up(server, phone):
    host, guest = people = server.table("Ann", "Bo", rules="dahua")
    on_to(host, people)
    me = phone(server)
    me.page.clock.install()
    me.sit_as(guest).sees("Waiting for Ann")
    me.page.clock.fast_forward(26_000)
    me.tap("Hurry them up")
    expect(me("[role=timer]")).to_be_visible()
    server.clock.advance(waiting.NUDGE_SECONDS)
    me.is_told("ran out of time")

    host.do("here")
    host.do("end")
    me.catch_up()
    me.tap("Menu", "Hurry them up")
    ann = phone(server).sit_as(host)
    ann(".Notices_notice .Button_gold").click()
    me.until(lambda view: not view["nudged"])


def test_the_turn_clock_counts_down_and_calls_for_a_slow_player(server, phone):
    people = server.table("Ann", "Bo")
    slow = people.index(on_turn(people))
    me = phone(server).sit_as(people[slow])
    expect(me("[role=timer]")).to_have_count(0)
    people[0].do("options", clock=300)
    expect(me("[role=timer]:not(.Waiting_late)")).to_have_text(re.compile(r"^2\d\d s$"))
    people[0].do("options", clock=0)
    expect(me("[role=timer]")).to_have_count(0)
    people[0].do("options", clock=5)
    expect(me(".Waiting_late")).to_be_visible()
    server.clock.advance(5)
    me.is_told("ran out of time")
    assert me.view()["bids"][0]["seat"] == slow


def test_a_table_that_bids_out_loud_says_why_it_takes_no_bots(server, phone):
    host = server.host("Ann", "raven")
    host.do("options", aloud=True)
    me = phone(server).sit_as(host)
    me.tap("Add a bot")
    me.sees("Bots cannot hear shouted bids")
    me.tap("Stop bidding out loud", "Easy ")
    expect(me("[role=dialog]")).to_have_count(0)
    assert [seat["bot"] for seat in me.view()["seats"]] == [None, "rookie"]


def test_every_closed_door_says_why(server, phone):
    me = phone(server).open("/t/ZZZZZZ")
    me.sees("There is no table with that code.")

    full = server.host("Ann")
    full.invite("Bo")
    me.open(f"/t/{full.code.lower()}").sees("This table is full.")
    started = server.table("Ann", "Bo", rules="dudo")[0]
    me.open(f"/t/{started.code}").sees("This game has already started.")
    me.tap("Just watch")
    me.sees("You are watching.")
    expect(me(".Die_dice")).to_have_count(0)

    host = server.host("Ann", "dahua")
    me.open(f"/t/{host.code}").type_name("ann")
    me.tap("Sit down")
    me.sees("Someone at this table is already called ann.")
    expect(me.button("That's me, Ann")).to_be_visible()
    host.do("options", locked=True)
    me.sees("The host has locked this table.")

    server.clock.advance(presence.IDLE_EXPIRY + 60)
    me.open(f"/t/{full.code}").sees("That table has closed")


def test_the_host_can_invite_at_another_of_the_servers_addresses(serve, phone):
    urls = ["http://dice.test:1", "http://other.test:1"]
    server = serve(lan_addresses=lambda: [Address(url) for url in urls])
    host, me = server.host("Ann"), phone(server)

    def as_the_servers_own_computer(route):
        route.fulfill(
            json=host.get("/invite", **dict(parse_qsl(urlsplit(route.request.url).query))).json()
        )

    me.page.route("**/invite*", as_the_servers_own_computer)
    link = me.sit_as(host).page.get_by_label("Link to this table")
    expect(link).to_have_value(f"{urls[0]}/t/{host.code}")
    me.page.get_by_label("Try another address").select_option(label="other.test")
    expect(link).to_have_value(f"{urls[1]}/t/{host.code}")
    expect(me(".Invite_invite img")).to_have_attribute("src", re.compile("other.test"))
