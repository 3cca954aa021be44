"""My games, the rating, drills and positions, as a player meets them over days."""

import json
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from dicecup import Player, coach
from dicecup.study import drills, progress, puzzles
from dicecup.text import record
from tests.browser.layout import check_layout
from tests.server.harness import on_turn, play_round
from tests.study.games import blunders, played, sums

HOUR = 3600
STORED = """(store) => new Promise((done) => {
  const opening = indexedDB.open("dicecup-history");
  opening.onupgradeneeded = () => opening.transaction.abort(); // it is the page's to make
  opening.onerror = (event) => { event.preventDefault(); done([]); };
  opening.onsuccess = ({target: {result}}) => {
    result.transaction(store).objectStore(store).getAll().onsuccess = (found) => {
      result.close();
      done(found.target.result);
    };
  };
})"""


def stored(me, store):
    return me.page.evaluate(STORED, store)


def wait_until_stored(me, store, condition):
    deadline = time.monotonic() + 20
    while not condition(found := stored(me, store)):
        assert time.monotonic() < deadline, found


def link(me, name):
    me.page.get_by_role("link", name=name).click()


def pass_time(me, server, seconds):
    me.page.goto("/healthz")
    server.clock.advance(seconds)
    me.page.clock.set_system_time(server.clock())


def filed(game, number=0, **changes):
    """A game as the export file has it."""
    ranks = {standing.seat: standing.rank for standing in game.score.standings()}
    players = [
        {"name": player.name, "bot": player.bot, "points": points, "rank": ranks[seat]}
        for seat, (player, points) in enumerate(zip(game.players, game.score.points, strict=True))
    ]
    return {
        "id": f"game{number}",
        "rules": game.rules.name,
        "players": players,
        "at": (time.time() - HOUR) * 1000 + number,
        "me": game.names[0],
        "finished": True,
        "rounds": len(game.rounds),
        "studied": 0,
        "record": record.dumps(game),
        **changes,
    }


def history(*games, version=1):
    file = {"format": "dicecup-history", "version": version, "games": games, "cards": []}
    return json.dumps(file).encode()


def import_file(me, data):
    file = {"name": "history.json.txt", "mimeType": "text/plain", "buffer": data}
    me("input[type=file]").set_input_files(file)
    return me


def make_call(me, call):
    """On the picker, for any plain call."""
    if str(call).startswith("challenge"):
        me(".Strip_challenge").click()
        if me("[role=dialog]").count():
            me.tap(f"Stake {call.stake}")
        return
    me(".BidPicker_faces").last.locator("button").nth(call.face - 1).click()
    zhai = me.page.get_by_role("switch", name="Zhai")
    if zhai.count() and zhai.get_attribute("aria-checked") != str(call.zhai).lower():
        zhai.click()
    me(".BidPicker_counts").get_by_text(str(call.count), exact=True).click()
    me(".BidPicker_confirm").click()


def best_call(puzzle):
    return coach.advise(puzzles.view_of(puzzle))[0].call


def test_an_unfinished_game_goes_on_after_13_hours_25_hours_and_20_days(server, phone):
    me = phone(server).open()
    me.play("Raven match")
    expect(me(".BidPicker_confirm")).to_be_enabled()
    first, dice = me.code, me.dice()
    me.open().play("Chinese bar dice")
    expect(me(".Felt_felt")).to_be_visible()
    wait_until_stored(me, "games", lambda games: len(games) == 2)
    for hours in (13, 25, 20 * 24):
        pass_time(me, server, hours * HOUR)
        expect(me.open()(".GameRow_game")).to_contain_text("Continue")
        # Twenty other tables have pushed this one's seat off the page's short list.
        me.page.evaluate("localStorage.removeItem('dicecup.tables')")
        expect(me.open(f"/t/{first}/screen")(".TablePage_page")).to_be_visible()
        link(me.open(), "Study")
        link(me, "My games")
        me(".GameRow_game").filter(has_text="Raven match").click()
        me.tap("Continue")
        expect(me(".BidPicker_confirm")).to_be_enabled()
        assert (me.code, me.dice()) == (first, dice)
    assert me.bid()["bids"]


def test_every_game_of_a_table_is_kept_and_outlives_the_server(server, phone, axe):
    ann, bo = people = server.table("Ann", "Bo", rules="dahua")
    me = phone(server).sit_as(bo)
    first = play_round(people)["reveal"]
    ann.do("end")
    expect(me(".Over_over")).to_be_visible()
    wait_until_stored(me, "records", bool)
    me.page.goto("/healthz")
    for _ in range(2):  # played with this phone in a pocket
        ann.do("rematch")
        play_round(people)
        ann.do("end")
    me.open(f"/t/{ann.code}")
    wait_until_stored(me, "records", lambda records: len(records) == 3)

    me.page.route("**/api/tables/**", lambda route: route.fulfill(status=404, json={}))
    me.open("/games").sees("3 games")
    expect(me(".GameRow_game")).to_have_count(3)
    expect(me(".GameRow_game").last).to_contain_text("Won" if first["loser"] == 0 else "Lost")
    axe(me)
    me(".GameRow_game").last.click()
    axe(me)
    with me.page.expect_download() as download:
        me.tap("Share")
    assert download.value.path().read_text("utf-8") == ann.get("/record", game=1).text
    me.tap("Review")
    me.sees("Winning chances: Bo")
    me.page.go_back()
    me(".GameRow_game").last.click()
    me.tap("Delete", "Delete it for good")
    me.sees("2 games")

    me.page.unroute("**/api/tables/**")
    ann.do("rematch")
    expect(me.open(f"/t/{ann.code}")(".TablePage_page")).to_be_visible()
    wait_until_stored(me, "games", lambda games: len(games) > 2)
    me.open("/games").sees("3 games")  # the new one, and not the one deleted


def test_the_tables_that_the_released_page_remembered_are_taken_in(server, phone):
    ann, _ = people = server.table("Ann", "Bo", rules="dahua")
    play_round(people)
    ann.do("end")
    ann.do("rematch")
    cy, _ = closed = server.table("Player", "Zoe", rules="dahua")
    play_round(closed)
    cy.do("end")
    server.clock.advance(25 * HOUR)
    held = {ann.code: [{"token": ann.token, "player": ann.view()["seats"][0]["id"]}]}
    held |= {cy.code: [{"token": cy.token}], "ZZZZZZ": [{"token": "lost"}]}
    at = time.time() * 1000
    saved = json.dumps([{"code": code, "held": seats, "at": at} for code, seats in held.items()])
    me = phone(server)
    me.page.add_init_script(f"localStorage['dicecup.tables'] ??= '{saved}'")
    expect(me.open("/games")(".GameRow_game")).to_have_count(3)
    me.sees("3 games")
    expect(me(".GameRow_game").filter(has_text="Zoe")).to_have_count(1)
    me(".GameRow_game").filter(has_text="Continue").click()
    me.tap("Continue")
    expect(me(".MyCup_tray .Die_dice")).to_be_visible()
    assert me.dice() == ann.view()["you"]["dice"]


def test_a_game_at_a_table_is_rated_without_its_hinted_calls(server, phone):
    ann, _ = people = server.table("Ann", "Bo", rules="dahua")
    ann.do("options", hints=True)
    me = phone(server).sit_as(ann)
    for number in range(7):
        opener = on_turn(people)
        if number == 0:
            opener.get("/hint")
        opener.call(opener.view()["legal"][0])
        if number == 0:
            on_turn(people).get("/hint")
        on_turn(people).call("challenge")
        for person in people:
            person.do("ready")
    me.catch_up()
    wait_until_stored(me, "games", lambda games: [game["rounds"] for game in games] == [7])
    me.open("/progress").sees("6 of 300 calls")
    me.sees("Your rating shows after 294 more calls")
    expect(me(".Rating_rating")).to_have_count(0)
    [game] = stored(me, "games")
    assert game["sums"] == pytest.approx(sums(record.loads(ann.get("/record").text).rounds))


def test_the_history_moves_as_one_file_and_a_bad_file_changes_nothing(server, phone):
    me = phone(server).open("/games")
    game = filed(blunders(3, ("<b>小明</b>", Player("Basil", "odds"))))
    for data, reason in [
        (record.dumps(blunders(1)).encode(), "not a history"),
        (history(game)[:-9], "cut short"),
        (history(game, version=2), "another version"),
        (history(game, game | {"players": None}), "Game 2 of that history is damaged"),
    ]:
        import_file(me, data).sees(reason)
    assert stored(me, "games") == []
    import_file(me, history(game).decode().encode("utf-16")).sees("1 game")
    me.open("/progress").sees("6 of 300 calls")
    link(me, "My games")
    with me.page.expect_download() as download:
        me.tap("Export")
    exported = download.value.path().read_bytes()

    other = phone(server, locale="zh-CN").open("/games")
    import_file(other, exported).sees("罗勒")
    import_file(other, exported).is_told("都已经有了")
    for store in ("records", "cards"):
        assert stored(other, store) == stored(me, store) != []
    other.open("/progress").sees("6/300手")


def test_2000_games_open_without_reading_them_all_or_asking_the_coach(server, phone, axe):
    """benchmarks/history.py times it."""
    by_level = [sums(played("dahua", [bot, "medium"], 12)) for bot in ("easy", "medium", "hard")]
    game = blunders(1, ("Ann", "Christopher Columbus"))
    stages = [by_level[(n >= 1950) + (n >= 1980)] for n in range(2000)]
    games = [filed(game, n, studied=1, sums=stage) for n, stage in enumerate(stages)]
    me = import_file(phone(server).open("/games"), history(*games))
    me.sees("2000 games")
    expect(me(".GameRow_game")).to_have_count(25)
    me.tap("Earlier games")
    expect(me(".GameRow_game")).to_have_count(50)
    link(me, "Rating")
    rated = str(progress.report("dahua", stages)["rating"]["rating"])
    expect(me(".Rating_rating b")).to_have_text(rated)
    me.sees("Against strong play you would win about")
    me.page.route("**/api/**", lambda route: route.abort())
    expect(me.open("/progress")(".Rating_rating b")).to_have_text(rated)
    expect(me(".Progress_habit")).not_to_have_count(0)
    axe(me)
    check_layout(me)


def test_a_game_left_unread_is_read_once_when_the_screen_opens(server, phone):
    me, asked = phone(server).open("/games"), []
    me.page.route("**/api/study/**", lambda route: route.abort())
    import_file(me, history(filed(blunders(1)))).sees("1 game")
    me.page.goto("/healthz")
    me.page.unroute("**/api/study/**")
    me.page.on("request", lambda request: asked.append(request.url))
    me.open("/games")
    wait_until_stored(me, "games", lambda games: not games[0].get("unread"))
    assert sum(url.endswith("/study/game") for url in asked) == 1


def test_a_mistake_comes_back_until_it_is_learnt(server, phone, axe):
    me = import_file(phone(server).open("/games"), history(filed(blunders(1))))
    link(me, "Drills")
    expect(me(".Choice_choice").filter(has_text="Your mistakes")).to_contain_text("due")
    axe(me)
    for days, right, then in [
        (0, False, "It comes back tomorrow."),
        (1, True, "It comes back in 3 days."),
        (3, True, "It comes back in 7 days."),
        (7, True, "Learnt"),
    ]:
        pass_time(me, server, days * 24 * HOUR)
        me.open("/drills?set=mistakes")
        for card in sorted(stored(me, "cards"), key=lambda card: card["id"]):
            advice = coach.advise(puzzles.view_of(card["puzzle"]))
            make_call(me, advice[0 if right else -1].call)
            me.sees("Right." if right else "Not this time.")
            me.sees(then)
            me.tap("Next")
        me.tap("Some more")
        me.sees("None of your mistakes is due.")
    assert {card.get("due") for card in stored(me, "cards")} == {None}


def test_the_daily_five_survive_a_reload_and_change_at_midnight(server, phone, axe):
    me = phone(server, timezone_id="Asia/Shanghai")
    evening = datetime(2027, 1, 1, 15, tzinfo=UTC)
    me.page.clock.set_system_time(evening)
    me.open("/drills?set=daily")
    for number, puzzle in enumerate(drills.daily(evening.date()), start=1):
        me.sees(f"{number} of 5")
        expect(me(".Speech_speech")).to_contain_text("best call")
        assert me.dice() == puzzle["hand"]
        expect(me("main")).not_to_contain_text("%")
        make_call(me, best_call(puzzle))
        me.sees("Right.")
        me.tap("Next") if number % 2 else me.page.reload()
    me.sees("5 of 5 today.")
    axe(me)
    me.page.clock.set_system_time(evening + timedelta(hours=2))
    me.page.reload()
    expect(me(".MyCup_tray .Die_dice")).to_be_visible()
    assert me.dice() == drills.daily(evening.date() + timedelta(1))[0]["hand"]


def test_a_position_is_tapped_in_and_lives_in_its_address(server, phone, axe):
    me = phone(server).open("/position")
    me.tap("Raven", "2", "3", "3", "5", "4", "Take a die back", "6")
    me.page.get_by_label("Who opened").last.select_option(label="B")
    me.tap("Add B's call")
    me("[role=dialog] .BidPicker_faces button").nth(4).click()
    me(".BidPicker_counts").get_by_text("5", exact=True).click()
    me(".BidPicker_confirm").click()
    puzzle = {"rules": "raven", "settings": {}, "hand": [1, 2, 3, 3, 5, 6], "others": [6]}
    hint = coach.hint(puzzles.view_of(puzzle | {"calls": ["5x5"], "palifico": False}))
    me.sees(hint.why.say())
    me.page.reload()
    me.sees(hint.reason.say())
    axe(me)
    me.open("/position?rules=dudo&hand=1,4&others=5,2&calls=3x6,2x6")
    expect(me(".fields_warning")).to_contain_text("2x6")
    me.tap("Take one back")
    me.sees("How likely is 3 sixes?")
    check_layout(me)


def test_a_browser_that_forbids_storage_says_so_and_still_plays(server, phone):
    me = phone(server)
    me.page.add_init_script("Object.defineProperty(window, 'indexedDB', {value: undefined})")
    me.open("/games").sees("does not let the page keep your games")
    me.open().play("Raven match")
    me.is_told("does not let the page keep your games")
    expect(me(".BidPicker_confirm")).to_be_enabled()


def test_the_rating_fits_before_any_game(server, phone, look):
    me = phone(server).open("/progress")
    expect(me(".layout_card").first).to_be_visible()
    look(me)


def test_the_list_and_a_drill_fit(server, phone):
    names = ("王小明王小明", "Christopher Columbus")
    me = import_file(phone(server).open("/games"), history(filed(blunders(12, names))))
    expect(me(".GameRow_game")).to_contain_text("12 penalties")
    check_layout(me)
    me(".GameRow_game").click()
    check_layout(me)
    me.open("/drills?set=zhai")
    expect(me(".BidPicker_confirm")).to_be_enabled()
    check_layout(me)
    me(".BidPicker_confirm").click()
    expect(me(".Speech_speech .Verdict_verdict")).to_be_visible()
    check_layout(me)
