"""Bad networks, locked phones, stray taps and wrong codes."""

import re

import pytest
from playwright.sync_api import expect

from dicecup.table import presence
from tests.browser.wire import Wire
from tests.server.harness import on_turn


def opener_and_other(server, **settings):
    people = server.table("Ann", "Bo", **settings)
    opener = on_turn(people)
    return opener, people[1 - people.index(opener)]


def test_a_move_missed_in_a_drop_is_seen_on_return(server, phone):
    opener, other = opener_and_other(server)
    me = phone(server)
    wire = Wire(me)
    wire.wait(me.sit_as(other))
    wire.cut()
    me.context.set_offline(True)
    opener.call("2x3")
    me.sees("Reconnecting")
    expect(me(".status")).not_to_have_text("Your turn")
    me.context.set_offline(False)
    expect(me(".status")).to_have_text("Your turn", timeout=2000)
    expect(me(".offline")).to_have_count(0)


def test_the_heartbeat_finds_a_socket_that_died_in_silence(server, phone):
    opener, other = opener_and_other(server)
    me = phone(server)
    me.page.clock.install()
    wire = Wire(me)
    wire.wait(me.sit_as(other))
    wire.cut()
    opener.call("2x3")
    expect(me(".status")).not_to_have_text("Your turn")
    me.page.clock.run_for(11_000)
    me.sees("Your turn")


def test_without_sockets_the_long_poll_plays(server, phone):
    opener, other = opener_and_other(server)
    me = phone(server)
    me.page.route_web_socket("**/socket", lambda socket: socket.close())
    me.sit_as(other)
    opener.call("2x3")
    assert me.bid(face=5)["bid"]["call"] == "2x5"
    opener.call("challenge")
    me.sees("Checked: no die changed")


def test_a_reload_and_a_server_restart_keep_the_seat_and_a_half_built_bid(serve, phone):
    server = serve()
    opener, other = opener_and_other(server)
    me = phone(server).sit_as(opener)
    dice = me.dice()
    me.page.reload()
    assert me.dice() == dice
    me.tap("5", "3 fives")
    other.do("react", emote="think")
    expect(me(".emotes p")).to_have_count(1)
    server.stop()
    me.sees("Reconnecting")
    me.server = serve(port=server.port)
    expect(me(".offline")).to_have_count(0)
    expect(me.button("3 fives")).to_be_focused()
    assert me.dice() == dice
    assert me.bid()["bid"]["call"] == "3x5"


@pytest.mark.parametrize("fault", ["lost answer", "503"])
def test_a_move_is_retried_under_one_id_and_lands_once(server, phone, fault):
    opener, _ = opener_and_other(server)
    me = phone(server)
    me.page.route_web_socket("**/socket", lambda socket: socket.close())
    me.sit_as(opener)
    sent = []

    def meddle(route):
        sent.append(route.request.post_data_json)
        if len(sent) > 1:
            route.continue_()
        elif fault == "503":
            route.fulfill(status=503, json={"error": "try_again"})
        else:
            opener.do(**sent[0])
            route.abort()

    me.page.route("**/commands", meddle)
    with me.page.expect_response(lambda answer: answer.ok and "commands" in answer.url):
        me(".confirm").click()
    assert sent[0] == sent[1]
    assert len(me.view()["bids"]) == 1
    expect(me(".toast.bad")).to_have_count(0)


@pytest.mark.parametrize("answer_lost", [False, True])
def test_a_move_goes_on_the_socket_and_is_posted_only_if_unanswered(server, phone, answer_lost):
    opener, _ = opener_and_other(server)
    me = phone(server)
    wire = Wire(me)
    wire.wait(me.sit_as(opener))
    posted = []
    me.page.on("request", lambda request: request.method == "POST" and posted.append(request))
    if answer_lost:
        wire.cut()
    me(".confirm").click()
    expect(me(".status")).not_to_have_text("Your turn")
    assert len(posted) == answer_lost
    assert len(me.view()["bids"]) == 1
    expect(me(".toast.bad")).to_have_count(0)


def test_the_table_goes_on_without_its_host_who_gets_the_seat_back(brief_presence, server, phone):
    host = server.host("Ann", "dahua")
    guest = host.invite("Bo")
    ann, bo = phone(server).sit_as(host), phone(server).sit_as(guest)
    if host.do("start")["turn"] == 1:
        bo.bid()
    dice = ann.dice()
    ann.open("/healthz")  # as good as a locked phone: the socket goes, and nothing is said
    bo.sees("Ann is away")
    bo.moves(lambda: bo.tap("Let a bot stand in"))
    bo.until(lambda view: any(move["seat"] == 0 for move in view["bids"]))
    ann.open(f"/t/{host.code}")
    view = ann.until(lambda view: view["host"] == 0)
    assert not view["seats"][0]["stand_in"]
    if view["phase"] == "bidding":
        assert ann.dice() == dice
    ann.tap("Menu", "End the evening", "Yes, end it")
    bo.sees("Game over")


def test_a_new_device_takes_an_offered_seat_and_sees_no_dice(brief_presence, server, phone):
    host = server.host("Ann", "dahua")
    host.invite("Bo")
    ann = phone(server).sit_as(host)
    host.do("start")
    ann.tap("Menu", "Players", "Offer seat to a new device")
    spare = phone(server).open(f"/t/{host.code}")
    spare.tap("Take over Bo's seat")
    ann.sees("A new device took Bo's seat.")
    expect(spare(".table-page")).to_be_visible()
    expect(spare(".tray")).to_have_count(0)


TAP_AS_THE_BID_CHANGES = """() => new MutationObserver((_, watch) => {
  if (!document.querySelector('.standing-bid [aria-label="9 fives"]')) return;
  watch.disconnect();
  document.querySelector('.challenge').click();
  window.tapped = true;
}).observe(document.body, {childList: true, subtree: true})"""


def test_a_bid_that_nobody_saw_is_not_challenged(server, phone):
    people = server.table("Ann", "Bo", "Cy", "Di", rules="dahua", cut_in=True, max_stake=1)
    first = people.index(on_turn(people))
    me = phone(server)
    wire = Wire(me)
    wire.wait(me.sit_as(people[first - 1]))
    on_turn(people).call("8x5")
    expect(me(".challenge")).to_be_enabled()

    # It arrives just before the tap...
    me.page.evaluate(TAP_AS_THE_BID_CHANGES)
    on_turn(people).call("9x5")
    me.until(lambda _: me.page.evaluate("window.tapped"))
    expect(me(".challenge")).to_be_enabled()
    assert me.view()["phase"] == "bidding"

    # ...or just after it.
    wire.cut()
    on_turn(people).call("10x5")
    me(".challenge").click()
    me.sees("The game has moved on.")
    expect(me(".standing-bid .call")).to_have_attribute("aria-label", "10 fives")
    assert me.view()["phase"] == "bidding"


def test_the_second_half_of_a_double_tap_presses_nothing_new(server, phone):
    host = server.host("Ann", "dahua", max_stake=3)
    people = [host, host.invite("Bo")]
    me = phone(server).sit_as(host)
    me.button("Start the game").dblclick()
    if me.until(lambda view: view["phase"] == "bidding")["turn"] == 0:
        me.bid()
    people[1].call(people[1].view()["legal"][0])
    me(".challenge").click(trial=True)
    box = me(".challenge").bounding_box()
    me.double_tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    me.tap("Close", "Menu", "End the evening")
    assert me.view()["phase"] == "bidding"
    me.button("Yes, end it").dblclick(delay=100)
    me.sees("Game over")
    assert me.view()["game"] == 1
    expect(me(".toast.bad")).to_have_count(0)


def test_the_question_of_the_stake_lapses_with_its_bid(server, phone):
    people = server.table("Ann", "Bo", "Cy", rules="dahua", cut_in=True)
    me = phone(server).sit_as(people[people.index(on_turn(people)) - 1])
    on_turn(people).call("8x5")
    me(".challenge").click()
    me.sees("Challenge 8 fives?")
    on_turn(people).call("9x5")
    expect(me(".sheet")).to_have_count(0)


def test_a_challenge_that_your_own_cup_loses_is_warned_of(server, phone):
    opener, other = opener_and_other(server)
    opener.call(f"1x{other.view()['you']['dice'][-1]}")
    me = phone(server).sit_as(other)
    me.tap("Challenge")
    me.sees("Your own cup already reaches this bid.")
    assert me.view()["phase"] == "bidding"


def test_the_turn_clock_counts_down_and_calls_for_a_slow_player(server, phone):
    people = server.table("Ann", "Bo")
    slow = people.index(on_turn(people))
    me = phone(server).sit_as(people[slow])
    expect(me(".countdown")).to_have_count(0)
    people[0].do("options", clock=300)
    expect(me(".countdown:not(.late)")).to_have_text(re.compile(r"^29\d s$"))
    people[0].do("options", clock=0)
    expect(me(".countdown")).to_have_count(0)
    people[0].do("options", clock=5)
    expect(me(".countdown.late")).to_have_text(re.compile(r"^[1-3] s$"))
    me.sees("ran out of time")
    assert me.view()["bids"][0]["seat"] == slow


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves_the_table(server, phone):
    me = phone(server).open()
    me.tap("Raven match ", "Menu", "Leave the table")
    me.sees("Leaving this game is resigning it.")
    for sheets in 1, 0:
        me.page.go_back()
        expect(me(".sheet")).to_have_count(sheets)
    expect(me(".table-page")).to_be_visible()
    # Sheets that were closed by hand cost no extra press.
    me.tap("How to play", "Close", "Menu", "Close")
    me.page.evaluate("history.back()")
    me.sees("Play the computer")
    me.tap("Host a table")
    me.type_name("Ann")
    me.tap("Open the table")
    me.sees("Taking seats")
    me.page.go_back()
    me.sees("Play the computer")
    expect(me(".sheet")).to_have_count(0)


def test_every_closed_door_says_why(server, phone, monkeypatch):
    me = phone(server).open("/t/ZZZZZZ")
    me.sees("There is no table with that code.")

    full = server.host("Ann")
    full.invite("Bo")
    me.open(f"/t/{full.code.lower()}").sees("This table is full.")
    started = server.table("Ann", "Bo", rules="dudo")[0]
    me.open(f"/t/{started.code}").sees("This game has already started.")
    me.tap("Just watch")
    me.sees("You are watching.")
    expect(me(".dice")).to_have_count(0)

    host = server.host("Ann", "dahua")
    me.open(f"/t/{host.code}").type_name("ann")
    me.tap("Sit down")
    me.sees("Someone at this table is already called ann.")
    host.do("options", locked=True)
    me.sees("The host has locked this table.")

    monkeypatch.setattr(presence, "IDLE_EXPIRY", 0)
    me.open(f"/t/{full.code}").sees("That table has closed")


def test_a_shared_phone_without_sockets_keeps_all_its_seats_present(server, phone):
    people = server.table("Ann", "Bo")
    me = phone(server)
    me.page.clock.install()
    me.page.route_web_socket("**/socket", lambda socket: socket.close())
    me.sit_as(*people).sees("Pass the phone to")
    bo = people[1].headers["Authorization"]
    with me.page.expect_request(lambda request: request.headers.get("authorization") == bo):
        me.page.clock.run_for(15_000)
