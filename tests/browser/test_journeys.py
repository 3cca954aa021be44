"""A newcomer's first ten minutes, and a fortnight of return visits."""

import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from dicecup import Bid
from dicecup.study import drills
from tests.browser.test_study import best_call, import_file, link, make_call, wait_until_stored
from tests.server.harness import Person

CONTROLS = ":is(a, button, select, input, summary):visible"
SCROLLS = "document.documentElement.scrollHeight > innerHeight"


def follow_lesson(me):
    """Taps what the lesson points at, up to its reveal."""
    ending = me(".Reveal_reveal")
    pointed = me("[data-next], .LessonPage_interlude button")
    while True:
        expect(ending.or_(pointed).first).to_be_visible()
        if ending.count():
            return
        pointed.last.click()
        me.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def winning_call(round_):
    """With both cups in sight: challenge a false bid, and otherwise make the highest true one."""
    if round_.bidding.bid and round_.play("challenge").outcome.loser:
        return "challenge"
    bids = [call for call in round_.view(0).legal_calls() if isinstance(call, Bid)]
    true = [bid for bid in bids if round_.play(bid).play("challenge").outcome.loser]
    return true[-1] if true else "challenge"


def losing_call(round_):
    return "12x6"


def wait_until_over(me):
    expect(me(".Over_over")).to_be_visible()
    wait_until_stored(me, "games", lambda games: max(games, key=lambda g: g["at"])["finished"])


def play_out(me, choose):
    """Plays the match on the screen to its end, over HTTP. Returns the opponent's seat."""
    expect(me(".Felt_felt")).to_be_visible()
    token = me.page.evaluate("JSON.parse(localStorage['dicecup.tables'])[0].held[0].token")
    seat = Person(me.server, me.code, token)
    while (view := me.until(lambda view: view["turn"] != 1))["phase"] != "over":
        if view["phase"] == "bidding":
            seat.call(str(choose(me.server.rooms[me.code].table.deal.round)))
        else:
            seat.do("move_on")
    wait_until_over(me)
    return view["seats"][1]["name"], view["seats"][1]["bot"]


def test_a_newcomers_first_ten_minutes(server, phone, look):
    me = phone(server).open()
    me.sees("Learn to play")
    assert me(CONTROLS).count() == 6 and not me.page.evaluate(SCROLLS)
    look(me)
    link(me, "Learn to play")
    me.sees("Your first round")
    expect(me("nav")).to_have_count(0)
    look(me)
    link(me, "Your first round")
    follow_lesson(me)
    me.tap("Play Hazel (Easy)")
    assert play_out(me, losing_call) == ("Hazel", "rookie")
    me.sees("Hazel's tell")
    me.sees("what cost you most")
    expect(me.button("Play Clove ")).to_have_count(0)
    look(me)

    me(".Choice_choice").click()
    me.sees("Step 1 of 4")
    look(me)
    follow_lesson(me)
    me.sees("Next lesson")
    look(me)
    me.tap("Back", "Rematch")
    play_out(me, winning_call)
    me.sees("Play Clove (Easy)")
    look(me)

    me.open().sees("Ladder, 2 of 12")
    expect(me("main")).not_to_contain_text("Back to table")
    assert not me.page.evaluate(SCROLLS)
    look(me)
    me.tap("Play the computer")
    expect(me(".Presets_preset")).to_have_count(4)
    look(me)
    me.tap("Close")
    link(me, "Study")
    me.sees("Killing the wilds")
    look(me)
    link(me, "Learn")
    expect(
        me(
            ".Choice_choice",
        ).filter(has_text="Done.")
    ).to_have_count(2)
    me("summary").click()
    look(me)
    link(me, "My games")
    expect(me(".GameRow_game")).to_contain_text(["Hazel (Easy)"] * 2)


def test_a_fortnight_of_return_visits(server, phone, look):
    me, first = phone(server, timezone_id="UTC"), datetime(2027, 1, 1, 20, tzinfo=UTC)
    me.open().tap("Play the computer", "Raven match ", "Close")
    beaten, streak = [], 0
    for number in range(14):
        day = first + timedelta(number)
        me.page.clock.set_system_time(day)
        if number == 9:  # a day away
            streak = 0
            continue
        if number % 4 == 0:
            me.open()(".Choice_choice").click()
            beaten.append(play_out(me, winning_call))
        # The first four answers are stored as the page stores them, since each takes a second.
        begun = {"day": f"{day:%F}", "game": "raven", "marks": [True, False, True, True]}
        me.page.evaluate(f"localStorage['dicecup.daily'] = '{json.dumps(begun)}'")
        link(me.open(), f"Study {streak} day" if streak else "Study")
        link(me, "The daily five")
        puzzle = drills.daily(day.date(), "raven")[4]
        expect(me(".BidPicker_confirm")).to_be_visible()
        assert me.dice() == puzzle["hand"]
        make_call(me, best_call(puzzle))
        me.sees("Right.")
        streak += 1
    assert beaten == [
        ("Hazel", "rookie"),
        ("Clove", "rookie"),
        ("Juniper", "rookie"),
        ("Fig", "odds"),
    ]
    me.tap("Next")
    me.sees("4 days in a row")
    look(me)
    me.tap("Share")
    expect(me("textarea")).to_have_value(
        "Dicecup daily five: Raven match, 2027-01-14\n🟩⬜🟩🟩🟩 4/5 · 4 days in a row\n"
        f"http://dice.test:{server.port}/drills?set=daily&game=raven"
    )

    with me.open("/games").page.expect_download() as download:
        me.tap("Export")
    new = phone(server, timezone_id="UTC")
    new.page.clock.set_system_time(day)
    import_file(new.open("/games"), download.value.path().read_bytes()).sees("4 games")
    new.open().sees("Play Anise (Medium)")
    new.sees("4 days in a row")


def test_a_win_leads_to_the_next_level_and_a_stopped_tally_climbs_no_rung(server, phone):
    me = phone(server).open().play("Raven match", "Medium")
    play_out(me, winning_call)
    me.tap("Play Hard")
    expect(me(".Felt_felt")).to_be_visible()
    assert me.view()["seats"][1]["bot"] == "expert"

    me.open().play("Chinese bar dice", "Ladder")
    expect(me(".Felt_felt")).to_be_visible()
    token = me.page.evaluate("JSON.parse(localStorage['dicecup.tables'])[0].held[0].token")
    seat = Person(server, me.code, token)
    while me.until(lambda view: view["turn"] != 1)["phase"] == "bidding":
        seat.call(str(winning_call(server.rooms[me.code].table.deal.round)))
    assert seat.do("end")["summary"]["winners"] == [0]
    me.sees("Change the table")
    wait_until_over(me)
    me.open().sees("Ladder, 1 of 12")
