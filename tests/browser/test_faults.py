"""Bad networks and restarts. The feed's own cases are in web/src/api/feed.test.ts."""

import pytest
from playwright.sync_api import expect

from dicecup.server.storage.backup import back_up, restore
from tests.browser.phone import on_turn

# Chromium's emulation can say "online" just before it lets requests through. This holds the event
# back until it does, since with its timers stopped the page has only one try.
ONLINE_ONCE_TRUE = """addEventListener("online", async (event) => {
  if (!event.isTrusted) return;
  event.stopImmediatePropagation();
  while (!(await fetch("/healthz").catch(() => false)));
  dispatchEvent(new Event("online"));
})"""


def opener_and_other(server, **settings):
    people = server.table("Ann", "Bo", **settings)
    opener = on_turn(people)
    return opener, people[1 - people.index(opener)]


def test_a_move_missed_in_a_drop_is_seen_on_return_with_no_wait(server, phone):
    opener, other = opener_and_other(server)
    me = phone(server)
    me.page.add_init_script(ONLINE_ONCE_TRUE)
    me.page.clock.install(time=0)
    me.sit_as(other).context.set_offline(True)
    me.sees("Reconnecting")
    opener.call("2x3")
    me.page.clock.pause_at(3600)  # no timer can bring the news
    expect(me(".Felt_status")).not_to_have_text("Your turn")
    me.context.set_offline(False)
    expect(me(".Felt_status")).to_have_text("Your turn")
    expect(me(".toasts_banner")).to_have_count(0)


def test_without_sockets_the_long_poll_plays(server, phone):
    opener, other = opener_and_other(server)
    me = phone(server).without_sockets().sit_as(other)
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
    me.is_told("🤔")
    server.stop()
    me.sees("Reconnecting")
    me.server = serve(port=server.port)
    expect(me(".toasts_banner")).to_have_count(0)
    expect(me.button("3 fives")).to_be_focused()
    assert me.dice() == dice
    assert me.bid()["bid"]["call"] == "3x5"


def test_an_open_page_goes_back_with_a_restored_backup(serve, phone, database, tmp_path):
    opener, other = opener_and_other(server := serve())
    me = phone(server).sit_as(opener)
    back_up(str(database), tmp_path / "backup")
    for count in range(1, 6):
        on_turn([opener, other]).call(f"{count}x3")
    expect(me(".Felt_status")).not_to_have_text("Your turn")
    server.stop()
    restore(str(database), tmp_path / "backup")
    me.server = serve(port=server.port)
    expect(me(".Felt_status")).to_have_text("Your turn")
    assert len(me.bid()["bids"]) == 1


@pytest.mark.parametrize("fault", ["lost answer", "503"])
def test_a_move_is_retried_under_one_id_and_lands_once(server, phone, fault):
    opener, _ = opener_and_other(server)
    me = phone(server).without_sockets().sit_as(opener)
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
        me(".BidPicker_confirm").click()
    assert sent[0] == sent[1]
    assert len(me.view()["bids"]) == 1
    assert me.complaints() == []
