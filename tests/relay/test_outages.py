"""Phones that sleep, and brokers that die or misbehave."""

import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.layout import check_layout
from tests.relay.broker import Unreliable
from tests.relay.phones import DEAD, play_round
from tests.server.programs import until

RELAY_IS_STORED = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).some(({url}) => url.includes("/relay-"));
}"""


def calls(view):
    return [move["call"] for move in view["bids"]]


def deadline(view):
    return time.time() + view["seconds_left"]


def test_a_call_survives_a_broker_that_is_killed_and_restarted(friend, broker):
    mei = friend().host("Mei", "Raven match")
    phones = [mei, bo := friend().join(mei, "Bo")]
    if mei.moves(lambda: mei.tap("Start the game"))["turn"] == 0:
        mei.bid(face=2, count=1)
    before = calls(bo.catch_up())
    broker.kill()
    bo(".BidPicker_faces button").nth(4).click()
    bo(".BidPicker_counts").get_by_text("3", exact=True).click()
    bo(".BidPicker_confirm").click()
    for phone in phones:
        phone.sees("No relay is in reach")
    broker.start()
    assert calls(mei.until(lambda view: view["turn"] == 0)) == [*before, "3x5"]
    for phone in phones:
        phone.is_in_touch()
    assert mei.challenge()["phase"] == bo.catch_up()["phase"] == "reveal"
    assert bo.complaints() == []


@pytest.mark.slow
def test_no_clock_runs_out_on_a_guest_whose_broker_is_down(friend, broker, mosquitto):
    mei = friend((mosquitto().url, broker.url)).host("Mei", "Raven match")
    bo = friend().join(mei, "Bo")
    if mei.moves(lambda: mei.tap("Start the game"))["turn"] == 0:
        mei.bid(face=2, count=1)
    broker.kill()
    before = calls(mei.do("options", clock=5))
    bo.page.wait_for_timeout(25_000)  # until well after Bo counts as away
    assert calls(mei.view()) == before
    broker.start()
    view = mei.until(lambda view: calls(view) != before)
    assert view["bids"][len(before)]["by"] == "clock"


def test_one_broker_that_both_can_reach_is_enough(friend, broker, mosquitto):
    other = mosquitto()
    mei = friend((other.url, broker.url)).host("Mei", "Dudo")
    bo = friend((other.url, broker.url)).join(mei, "Bo")
    friend((other.url, DEAD)).join(mei, "Cy")
    bo.sees("Cy")
    other.kill()
    friend().join(mei, "Di")
    bo.sees("Di")


def test_nothing_is_lost_or_doubled_when_messages_are(friend, broker, cleanup):
    proxy = cleanup.enter_context(closing(Unreliable(broker, seed=1)))
    mei = friend((proxy.url, DEAD)).host("Mei", "Raven match")
    phones = [mei, bo := friend((proxy.url, DEAD)).join(mei, "Bo")]
    bo.page.evaluate("""() => {
      const page = document.querySelector(".TablePage_page");
      window.steps = [];
      new MutationObserver(() => steps.push(+page.dataset.step))
        .observe(page, {attributeFilter: ["data-step"]});
    }""")
    view = mei.moves(lambda: mei.tap("Start the game"))
    for count in range(1, 7):
        view = phones[view["turn"]].bid(face=4, count=count)
    assert calls(view) == [f"{count}x4" for count in range(1, 7)]
    phones[view["turn"]].challenge()
    mei.tap("Continue")
    view = bo.moves(lambda: bo.tap("Continue"))
    assert (view["round"], len(view["seats"])) == (2, 2)
    assert sum(seat["points"] for seat in view["seats"]) == 1
    steps = bo.page.evaluate("steps")
    assert steps == sorted(set(steps))
    assert set(proxy.faults) == {"lose", "delay", "double", "replay", "garble"}
    assert bo.complaints() == []


def test_a_guest_who_comes_while_the_host_is_away_is_seated_on_their_return(friend, axe):
    mei = friend().host("Mei", "Raven match")
    mei.page.goto("about:blank")
    bo = friend().scan(mei, f"{mei.link}?from=chat")
    bo.type_name("Bo")
    bo.tap("Sit down")
    bo.waits_for("Mei")
    axe(bo)
    check_layout(bo)
    # The next day, and on another screen than the table.
    mei.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 86_400_000; }")
    mei.open("/cup")
    bo.at_table()
    mei.scan(mei, mei.link).at_table()  # the host's own link leads to the host's seat
    mei.moves(lambda: mei.tap("Start the game"))
    play_round([mei, bo], loser=0)


def test_the_tab_that_was_looked_at_last_serves_its_table(friend, client):
    mei = friend().host("Mei", "Dudo")
    bo = client(mei.link).sit("Bo")
    first, tab = bo.session, mei.context.new_page()
    tab.goto(mei.link)
    expect(tab.locator("[data-invite]")).to_be_visible()
    assert bo.view()["you"]["seat"] == 1
    assert bo.session != first
    tab.goto(mei.link.partition("#")[0])
    tab.get_by_role("button", name="Play with friends").click()
    tab.get_by_role("button", name="Open the table").click()
    expect(tab.locator("[data-invite]")).to_be_visible()
    mei.page.evaluate("dispatchEvent(new Event('focus'))")
    client(mei.link).sit("Cy")
    mei.sees("Cy")


@pytest.mark.slow
def test_no_clock_runs_while_the_host_is_reloaded_and_then_frozen_for_a_minute(friend):
    mei = friend().host("Mei", "Raven match")
    bo = friend().join(mei, "Bo")
    if mei.moves(lambda: mei.tap("Start the game"))["turn"] == 0:
        mei.bid(face=2, count=1)
    mei.page.reload()
    mei.at_table()
    bo.bid(face=3, count=2)
    mei.bid(face=3, count=3)
    mei.do("options", clock=300)
    before, cup = bo.catch_up(), bo.dice()
    for seconds in (0, 60):  # the first freeze is too short for the broker to notice
        with mei.frozen():
            bo.waits_for("Mei")
            expect(bo("[role=timer]")).to_have_count(0)
            bo.page.wait_for_timeout(2500 + seconds * 1000)
            awake = time.time()
        bo.is_in_touch()
        after = mei.until(lambda view, awake=awake: deadline(view) > awake + 299)
    assert calls(after) == calls(before)
    assert [seat["present"] for seat in after["seats"]] == [True, True]
    assert bo.dice() == cup
    assert calls(bo.bid(face=3, count=4)) == [*calls(before), "4x3"]


def test_with_no_network_one_phone_or_just_a_cup_is_offered(friend, files, axe):
    mei = friend((DEAD, DEAD)).open()
    mei.offline_is("ready")
    until(lambda: mei.page.evaluate(RELAY_IS_STORED), seconds=60)
    files.stop()
    mei.page.reload()
    mei.open_table("Mei", "Raven match")
    mei.sees("No relay is in reach")
    expect(mei("[data-invite]")).to_have_count(0)
    expect(mei.page.get_by_role("link", name="Just a cup")).to_be_visible()
    axe(mei)
    check_layout(mei)
    mei.tap("Pass one phone round")
    mei.type_name("Bo")
    mei.tap("Sit down")
    assert mei.moves(lambda: mei.tap("Start the game"))["phase"] == "bidding"
