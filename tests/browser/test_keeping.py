"""Nothing of the history is lost: between devices, through a dropped database, or overnight."""

import json
from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from dicecup.study import drills
from tests.browser.test_study import (
    best_call,
    filed,
    history,
    import_file,
    link,
    make_call,
    stored,
    wait_until_stored,
)
from tests.server.harness import play_round, until
from tests.study.games import blunders

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
# As Safari drops connections, with no event; and then fails every write while `full` is set.
UNRELIABLE = """
window.connections = new Set();
const {transaction} = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (stores, mode) {
  connections.add(this);
  if (window.full && mode === "readwrite") throw new DOMException("", "QuotaExceededError");
  return transaction.call(this, stores, mode);
};
Object.defineProperty(navigator, "storage", {value: {persist: async () => (window.kept = true)}});
"""


def export(me):
    with me.page.expect_download() as download:
        me.open("/games").tap("Export")
    return download.value


def test_a_newer_export_brings_its_drills_and_endings_and_an_older_one_undoes_none(server, phone):
    first, second = (phone(server, timezone_id="Asia/Shanghai") for _ in range(2))
    night = datetime(2027, 1, 1, 17, tzinfo=UTC)  # already the 2nd in Shanghai
    for me in (first, second):
        me.page.clock.set_system_time(night)
    game = filed(blunders(1), at=night.timestamp() * 1000 - 1000)
    import_file(first.open("/games"), history(game | {"finished": False}))
    wait_until_stored(first, "cards", bool)
    older = export(first).path().read_bytes()
    import_file(second.open("/games"), older).is_told("1 new or updated game")

    ended = json.loads(older)
    ended["games"][0]["finished"] = True
    learnt, *_ = ended["learnt"] = [ended["cards"].pop()]
    del learnt["due"]
    import_file(first, json.dumps(ended).encode()).is_told("1 new or updated game")
    for card in stored(first, "cards"):
        if "due" in card:
            make_call(first.open("/drills?set=mistakes"), best_call(card["puzzle"]))
            first.sees("Right.")
    make_call(
        first.open("/drills?set=daily"), best_call(drills.daily(night.date() + timedelta(1))[0])
    )
    first.sees("Right.")
    newer = export(first)
    assert newer.suggested_filename == "dicecup-2027-01-02.json"

    import_file(second, newer.path().read_bytes())
    wait_until_stored(second, "games", lambda games: games[0]["finished"])
    import_file(second, older).is_told("All of that history is here already")
    assert stored(second, "cards") == stored(first, "cards") != json.loads(older)["cards"]
    second.open("/drills?set=daily").sees("2 of 5")
    import_file(second.open("/games"), PNG).sees("That is a picture")


def test_where_no_file_is_saved_a_history_and_a_record_are_copied_and_pasted(server, phone):
    me = import_file(phone(server).open("/games"), history(game := filed(blunders(1))))
    text = me.page.get_by_label("Text", exact=True)
    me.sees("1 game")
    me.tap("Copy as text", "Copy")
    me.is_told("Copied.")
    other = phone(server).open("/games")
    other.paste(text.input_value()[:-9]).sees("cut short")
    other.tap("Close")
    other.paste(f"\n{text.input_value()} ").sees("1 game")

    me.tap("Close")
    me(".GameRow_game").click()
    me.tap("Share", "No file? Copy it")
    expect(text).to_have_value(game["record"])
    other.open("/review").paste(game["record"]).sees("Winning chances")


def test_the_history_outlasts_a_dropped_connection_and_a_full_disk(server, phone):
    ann, _ = people = server.table("Ann", "Bo", rules="dahua")
    me = phone(server)
    me.page.add_init_script(UNRELIABLE)
    wait_until_stored(me.sit_as(ann), "games", bool)
    assert me.page.evaluate("kept")
    me.page.evaluate("connections.forEach((connection) => connection.close())")
    play_round(people)
    wait_until_stored(me, "games", lambda games: games[0]["rounds"] == 1)
    assert me.complaints() == []

    me.page.evaluate("full = true")
    ann.do("end")
    me.is_told("storage is full")
    me.page.evaluate("full = false; document.dispatchEvent(new Event('visibilitychange'))")
    wait_until_stored(me, "games", lambda games: games[0]["finished"])


def test_a_daily_five_that_is_half_done_at_midnight_is_finished_and_counts(server, phone):
    me = phone(server, timezone_id="UTC")
    me.page.clock.set_system_time(datetime(2027, 1, 2, 0, 5, tzinfo=UTC))
    begun = json.dumps({"day": "2027-01-01", "game": "raven", "marks": [True] * 4})
    me.page.add_init_script(f"localStorage['dicecup.daily'] ??= '{begun}'")
    me.open("/drills?set=daily").sees("5 of 5")
    make_call(me, best_call(drills.daily(date(2027, 1, 1))[4]))
    me.tap("Next")
    me.sees("5 of 5 today")
    assert me.page.evaluate("localStorage['dicecup.done']") == '["daily 2027-01-01"]'
    me.open("/drills?set=daily").sees("1 of 5")


def test_a_page_left_open_overnight_has_the_new_daily_five(server, phone):
    me = phone(server, timezone_id="UTC")
    me.page.clock.install(time=(evening := datetime(2027, 1, 1, 22, tzinfo=UTC)))
    done = json.dumps({"day": "2027-01-01", "marks": [True] * 5})
    me.page.add_init_script(f"localStorage['dicecup.daily'] = '{done}'")
    me.open("/drills").sees("5 of 5 today")
    me.page.clock.fast_forward("09:00:00")
    expect(me("main")).not_to_contain_text("5 of 5 today")
    me.open("/drills?set=daily").sees("1 of 5")
    me.page.clock.fast_forward("24:00:00")
    hand = drills.daily(evening.date() + timedelta(2))[0]["hand"]
    until(lambda: me.dice() == hand)


def test_back_retraces_no_round_trips_and_a_review_returns_to_my_games(server, phone):
    me = phone(server).open("/healthz").open()
    for visit in range(3):
        link(me, "Just a cup")
        if visit:
            me.tap("Tally", "Close")
        link(me, "Home")
    link(me, "Learn to play")
    link(me, "Import games")
    import_file(me, history(filed(blunders(1))))(".GameRow_game").click()
    me.tap("Review")
    me.sees("Winning chances")
    link(me, "Back")
    me.sees("1 game")
    for _ in range(2):
        me(".GameRow_game").click()
        me.tap("Close")
        for tab in ("Rating", "Drills", "My games"):
            link(me, tab)
    me.page.go_back()
    me.sees("Play the computer")
    me.page.go_back()
    assert me.page.url.endswith("/healthz")
