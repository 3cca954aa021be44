"""A tap does what it shows, to what it was shown for, and counts once."""

from playwright.sync_api import expect

from tests.browser.phone import level_at_one_all, on_turn
from tests.server.harness import play_round

TAP_AS_THE_BID_CHANGES = """() => new MutationObserver((_, watch) => {
  if (!document.querySelector('.Felt_standing [aria-label="9 fives"]')) return;
  watch.disconnect();
  document.querySelector('.Strip_challenge').click();
  window.tapped = true;
}).observe(document.body, {childList: true, subtree: true})"""

# A browser's translator swaps the text that it may touch for elements of its own.
TRANSLATE = """() => {
  for (const element of document.body.querySelectorAll(":not(svg *)")) {
    for (const node of element.translate ? [...element.childNodes] : []) {
      if (node.nodeType !== Node.TEXT_NODE) continue;
      node.replaceWith(Object.assign(document.createElement("font"), {textContent: node.data}));
    }
  }
}"""

# Each before the table can have answered the last.
TAP_QUICKLY = """async (button, times) => {
  for (let tap = 0; tap < times; tap++) await button.click();
}"""


def test_a_bid_that_nobody_saw_is_not_challenged(server, phone):
    people = server.table("Ann", "Bo", "Cy", "Di", rules="dahua", cut_in=True, max_stake=1)
    me = phone(server).without_sockets().sit_as(people[people.index(on_turn(people)) - 1])
    on_turn(people).call("8x5")
    expect(me(".Strip_challenge")).to_be_enabled()

    # It arrives just before the tap...
    me.page.evaluate(TAP_AS_THE_BID_CHANGES)
    on_turn(people).call("9x5")
    me.page.wait_for_function("() => window.tapped")
    expect(me(".Strip_challenge")).to_be_enabled()
    assert me.view()["phase"] == "bidding"

    # ...or just after it.
    me.page.route("**/commands", lambda route: (on_turn(people).call("10x5"), route.continue_()))
    me(".Strip_challenge").click()
    me.is_told("The game has moved on.")
    expect(me(".Felt_bid")).to_have_attribute("aria-label", "10 fives")
    assert me.view()["phase"] == "bidding"


def test_the_second_half_of_a_double_tap_presses_nothing_new(server, phone):
    host = server.host("Ann", "dahua", max_stake=3)
    people = [host, host.invite("Bo")]
    me = phone(server).sit_as(host)
    if me.moves(me.button("Start the game").dblclick)["turn"] == 0:
        me.bid()
    people[1].call(people[1].view()["legal"][0])
    me.catch_up()
    me(".Strip_challenge").click(trial=True)
    me.double_tap(*me.middle_of(me(".Strip_challenge")))
    me.tap("Close", "Menu", "End the evening")
    assert me.view()["phase"] == "bidding"
    me.button("Yes, end it").dblclick()
    me.sees("Game over")
    assert me.view()["game"] == 1
    assert me.complaints() == []


def test_a_question_lapses_with_what_it_was_about(server, phone):
    people = server.table("Ann", "Bo", "Cy", rules="dahua", cut_in=True)
    host = people[0]
    while on_turn(people) is not people[1]:
        on_turn(people).call(on_turn(people).view()["legal"][0])
    people[1].call("8x5")
    me = phone(server).sit_as(host)
    me.tap("Challenge ")
    me.sees("Challenge 8 fives")
    people[2].call("9x5")
    expect(me("[role=dialog]")).to_have_count(0)

    host.call("challenge")
    host.do("options", aloud=True)
    host.do("move_on")
    me.catch_up()
    me.tap("Menu", "Deal this round again")
    view = host.do("shout", bid="4x4", bidder=0, caller=1, deal=host.view()["deal"])
    people[1].do("confirm", agree=True, step=view["step"])
    host.do("move_on")
    me.catch_up()
    expect(me.button("Deal again")).to_have_count(0)


def test_a_challenge_that_your_own_cup_loses_is_warned_of(server, phone):
    people = server.table("Ann", "Bo")
    opener = on_turn(people)
    other = people[1 - people.index(opener)]
    opener.call(f"1x{other.view()['you']['dice'][-1]}")
    me = phone(server).sit_as(other)
    me.tap("Challenge")
    me.sees("Your own cup already reaches this bid.")
    assert me.view()["phase"] == "bidding"


def test_a_translator_freezes_no_button_and_no_button_moves(server, phone):
    me = phone(server).sit_as(on_turn(server.table("Ann", "Bo")))
    me.page.evaluate(TRANSLATE)
    me.tap("5", "4 fives")
    expect(me(".BidPicker_confirm")).to_have_text("Bid 4 fives")
    before = me(".BidPicker_confirm").bounding_box(), me(".Strip_challenge").bounding_box()
    assert me.bid()["bid"]["call"] == "4x5"
    expect(me(".Felt_status")).not_to_have_text("Your turn")
    assert (
        me(".BidPicker_confirm").bounding_box(),
        me(".Strip_challenge").bounding_box(),
    ) == before


def test_nothing_comes_under_the_finger_that_answered(server, phone):
    people = server.table("Ann", "Bo", target=2)
    play_round(people)
    me = phone(server).sit_as(people[0])

    def answer(words, then):
        box = me.button(words).bounding_box()
        me.tap(words)
        other = me.button(then).bounding_box()
        assert other["y"] + other["height"] <= box["y"]

    me.sees("Not checked: this device missed the deal")
    answer("Continue", then="Move on")
    me.tap("Move on")
    me.sees("Round 2 ")

    people = server.table("Ann", "Bo", target=2)
    level_at_one_all(people)
    me.sit_as(people[0])
    answer("Play on", then="Stop waiting")
    me.tap("Stop waiting")
    me.sees("the match ends as a draw")
    assert me.view()["phase"] == "tiebreak"
    me.tap("End it as a draw")
    me.sees("The match is a draw, 1-1.")


def test_quick_taps_all_count(server, phone):
    me = phone(server).sit_as(server.host("Ann", "dahua"))
    me.tap("Add a bot")
    me.button("Easy ").evaluate(TAP_QUICKLY, 4)
    me.tap("Done: 5 at the table")
    names = me(".Players_players bdi").all_text_contents()
    me.button(f"Move {names[4]} up").evaluate(TAP_QUICKLY, 3)
    expect(me(".Players_players bdi")).to_have_text([names[i] for i in (0, 4, 1, 2, 3)])
    me.switch("Hints allowed").evaluate(TAP_QUICKLY, 2)
    me.switch("Lock the table").click()
    assert not me.until(lambda view: view["options"]["locked"])["options"]["hints"]


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves_the_table(server, phone):
    me = phone(server).open()
    me.play("Raven match").tap("Menu", "Leave the table")
    me.sees("Leaving this game is resigning it.")
    for sheets in 1, 0:
        me.page.go_back()
        expect(me("[role=dialog]")).to_have_count(sheets)
    expect(me(".TablePage_page")).to_be_visible()
    # Sheets that were closed by hand cost no extra press.
    me.tap("How to play", "Close", "Menu", "Close")
    me.page.evaluate("history.back()")
    me.sees("Play the computer")
    me.tap("Play with friends")
    me.type_name("Ann")
    me.tap("Open the table")
    me.sees("Taking seats")
    me.page.go_back()
    me.sees("Play the computer")
    expect(me("[role=dialog]")).to_have_count(0)


def test_the_last_game_outlasts_a_change_of_table_and_a_rematch(server, phone):
    ann, bo = people = server.table("Ann", "Bo")
    play_round(people)
    bo.do("resign")
    me = phone(server).sit_as(bo)
    ann.do("lobby")
    expect(me("main details")).to_contain_text("Bo resigned. The match goes to Ann.")
    ann.do("start")
    me.catch_up()
    me.tap("Menu")
    assert len(me.download()["round"]) == 1
    me.page.get_by_role("link", name="Review").click()
    expect(me(".Chart_chart")).to_be_visible()


def test_a_stepper_keeps_quick_taps_and_can_be_typed_in(server, phone):
    me = phone(server).sit_as(server.host("Ann", "dahua"))
    me.tap("Change rules")
    for group in ("Dice and counting", "Stakes"):
        me("summary").filter(has_text=group).first.click()
    me.button("Dice per cup: one more").evaluate(TAP_QUICKLY, 3)
    stake = me.page.get_by_role("textbox", name="Highest stake")
    stake.fill("９９")
    expect(stake).to_have_value("10")
    me.sees("2 changes")
    me.tap("Use these rules")
    settings = me.until(lambda view: view["rules"]["house_rules"])["rules"]["settings"]
    assert (settings["dice"], settings["max_stake"]) == (8, 10)


def test_a_call_is_made_while_the_answer_to_the_last_is_still_on_its_way(server, phone):
    people = server.table("Ann", "Bo", rules="dahua")
    me = phone(server).without_sockets().sit_as(opener := on_turn(people))

    def deliver_and_never_answer(route):
        opener.call(route.request.post_data_json["call"])

    me.page.route("**/commands", deliver_and_never_answer, times=1)
    me.bid()
    on_turn(people).call("4x3")
    assert len(me.bid()["bids"]) == 3
