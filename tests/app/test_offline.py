"""The app in Chromium, with its file host stopped. Starting Python is dear, so tests are long."""

import json
import re
import tomllib

import pytest
from playwright.sync_api import expect

from dicecup import Game, Rules
from tests.app.device import FOLDER, START, Device
from tests.browser.conftest import FLAGS, FULL_CHROMIUM, find_chromium
from tests.browser.test_study import filed, history, import_file, stored, wait_until_stored
from tests.study.games import sums


def play_until(player, done):
    """Bids the least or challenges, and goes on after each reveal."""
    while not done(view := player.catch_up()):
        if view["phase"] == "bidding" and not view["seats"][view["turn"]]["bot"]:
            player.challenge() if view["bid"] else player.bid()
        elif view["phase"] == "bidding":
            player.until(lambda now, then=view: now["step"] > then["step"])
        elif view["phase"] == "tiebreak":
            player.moves(lambda: player.tap("Take the draw"))
        else:
            player.moves(player(".RoundEnd_ready").click)
    return view


def my_turn(view):
    return view["phase"] == "bidding" and view["turn"] == 0


def settle(player):
    """Bots do not dawdle, no wait runs out under a slow test, and the next dice are seeded."""
    player.python("now = device.clock() + 5; device.clock = lambda: now; device.bot_pace = 0")
    player.python("import random; device.dice = device.rng = random.Random(1)")


def test_a_raven_match_against_master_with_no_network(device, files):
    me = device.open()
    me.offline_is("ready")
    assert f"{FOLDER}packs/raven.bin" not in files.asked
    assert files.asked.count(f"{FOLDER}packs/runtime.bin") == 1
    me.tap("Play the computer", "Master", "Close", "Ready for no network")
    expect(me("[role=dialog] li").filter(has_text="Raven")).to_contain_text("Ready", timeout=START)
    me.offline_is("ready")
    assert f"{FOLDER}packs/dudo.bin" in files.asked  # its endings, which share one download
    me.tap("Close")
    files.stop()

    me.play("Raven match", "Master")
    me.at_table()
    settle(me)
    before, cup = play_until(me, my_turn), me.dice()
    me.page.reload()
    me.at_table()
    assert (me.view()["bids"], me.dice()) == (before["bids"], cup)

    with me.page.expect_worker():
        me.page.workers[-1].evaluate("setTimeout(() => close())")
    me.view()
    settle(me)
    me.tap("Hint")
    me.moves(lambda: me.tap("Play it: "))
    view = play_until(me, lambda view: view["phase"] == "over")
    assert max(seat["points"] for seat in view["seats"]) >= 4
    me.sees("Master's read")
    assert me.complaints() == []

    with me.page.expect_download() as download:
        me.tap("Download")
    record = download.value.path()
    assert len(tomllib.loads(record.read_text(encoding="utf-8"))["round"]) == view["round"]
    me.page.get_by_role("link", name="Review").first.click()
    expect(me(".Chart_chart")).to_be_visible(timeout=START)
    me.open("/review")(".ReviewPage_upload input").set_input_files(record)
    expect(me(".Chart_chart")).to_be_visible(timeout=START)
    me.open("/lesson?game=raven")
    expect(me(".MyCup_tray .Die_dice")).to_be_visible()
    me.open("/explore").tap("4 sixes 23%")
    me.sees("holds 2.4 dice that count")
    me.sees("From the book")
    me.open("/drills?set=daily").sees("Raven match: what is your best call?")


def test_a_bar_dice_evening_on_one_phone_with_no_network(device, files):
    me = device.open()
    me.offline_is("ready")
    files.stop()
    me.tap("Play with friends")
    me.switch("All on this phone").click()
    me.type_name("Mei")
    me.tap("Open the table")
    me.at_table()
    settle(me)
    for name in ("小明", "Sam"):
        me.share_with(name)
    view = me.moves(lambda: me.tap("Start the game"))

    def take_the_phone(view):
        expect(me(".MyCup_tray .Die_dice")).to_have_count(0)
        me.tap(f"I am {view['seats'][view['turn']]['name']}")

    for _ in range(2):
        take_the_phone(view)
        take_the_phone(me.bid())
        me.challenge(2)
        view = me.moves(me(".RoundEnd_ready").click)
    assert sum(seat["points"] for seat in view["seats"]) == 4

    take_the_phone(view)
    # Chromium notices a lowered quota only when its own estimate runs out, so the write is failed.
    worker = me.page.workers[-1]
    worker.evaluate(
        """() => {
          self.put = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
        }"""
    )
    me(".BidPicker_confirm").click()
    me.is_told("storage is full")
    assert me.view()["bids"] == []
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put }")
    assert len(me.bid()["bids"]) == 1


def test_a_game_is_not_rated_until_its_book_has_come_and_holds_up_no_other(device, files):
    files.withheld.add(f"{FOLDER}packs/raven.bin")
    bar = Game.start(Rules.preset("dahua"), ["Ann", "Bo", "Cy"])
    bar = bar.add(bar.score.deal([[2, 3, 4, 4, 6]] * 3).play("9x5").play("liar"))
    raven = Game.start(Rules.preset("raven"), ["Ann", "Bo"])
    raven = raven.add(raven.score.deal([[2, 2, 3, 5, 5, 6]] * 2).play("3x4").play("liar"))
    me = device.open("/games")
    import_file(me, history(filed(bar), filed(raven, 1)))
    expect(me(".fields_warning")).to_contain_text("needs Master's book", timeout=START)
    assert [game["studied"] for game in stored(me, "games")] == [1, 0]

    files.withheld.clear()
    me.page.evaluate("dispatchEvent(new Event('online'))")
    expect(me(".fields_warning")).to_have_count(0, timeout=START)
    wait_until_stored(me, "games", lambda games: games[1]["studied"])
    assert stored(me, "games")[1]["sums"] == pytest.approx(sums(raven.rounds), abs=1e-3)


def test_two_tabs_keep_one_game(device):
    first = device.open()
    first.offline_is("ready")
    opened = first.ask("/tables", {"name": "Mei", "rules": "dahua"})["body"]
    path, token = f"/tables/{opened['code']}", opened["token"]
    second = first.context.new_page()
    second.goto(first.page.url)
    expect(second.locator("html")).to_have_attribute("data-offline", "ready")
    second.wait_for_function("window.hasWorker")
    watched = second.evaluate("(path) => ask({path})", path)["body"]
    second.evaluate(
        "(path) => { window.news = ask({path}); }", f"{path}?after={watched['version']}"
    )

    # Both start on the same signal, and each seats five bots as fast as it can.
    race = """([path, token, tab]) => {
      const send = (i) => ask({path, token, body: {id: tab + i, type: "add_bot", bot: "rookie"}});
      window.gun = new BroadcastChannel("go");
      const start = new Promise((go) => { gun.onmessage = go; });
      window.sent = start.then(() => Promise.all([0, 1, 2, 3, 4].map(send)));
    }"""
    for name, tab in (("a", first.page), ("b", second)):
        tab.evaluate(race, [f"{path}/commands", token, name])
    first.page.evaluate("new BroadcastChannel('go').postMessage(0)")
    answers = [answer for tab in (first.page, second) for answer in tab.evaluate("sent")]
    assert sorted(len(answer["body"]["seats"]) for answer in answers) == list(range(2, 12))
    assert second.evaluate("news")["body"]["version"] > watched["version"]


def test_the_cup_needs_no_python_and_no_network(device, files):
    me = device.open("/cup")
    me.offline_is("cup")
    files.stop()
    me.page.reload()
    me.tap("Tap or shake to roll", "Slide to open", "Pass it on")
    expect(me.page.get_by_label("Link to Dicecup", exact=True)).to_have_value(me.page.url)
    assert not [path for path in files.asked if "packs" in path]
    me.open().sees("could not be downloaded")


def test_a_browser_that_cannot_run_the_worker_is_told_and_has_the_cup(device, files):
    device.context.add_init_script("delete window.WebAssembly")
    device.open().sees("This browser cannot run the games")
    device.open("/cup").tap("Tap or shake to roll")
    device.sees("Roll 1")


def test_on_plain_http_it_plays_and_says_what_it_cannot_keep(browser, files):
    me = Device(browser, files, host="dice.test")
    held = []
    me.page.route("**/runtime.bin*", lambda route: held.append(route))
    me.open().sees(re.compile(r"Getting the games: [1-9][\d.]+ of [\d.]+ MB"))
    me.play("Dudo")
    held[0].continue_()
    me.at_table()
    me.offline_is("none")
    me.page.workers[-1].evaluate(
        """() => {
          IDBDatabase.prototype.transaction = () => { throw new DOMException("", "SecurityError") };
        }"""
    )
    me.open().play("Dudo")
    me.sees("refuses to store the game")
    me.context.close()
    assert me.faults == []


def test_the_manifest_asks_for_a_window_of_its_own(device):
    device.open("/cup").offline_is("cup")
    found = device.context.new_cdp_session(device.page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert json.loads(found["data"])["display"] == "standalone"


@pytest.mark.slow
def test_the_full_browser_finds_it_installable(browser, files):
    """The headless shell cannot install anything, and so finds no fault with any page."""
    path = find_chromium(*FULL_CHROMIUM)
    with browser.browser_type.launch(executable_path=path, args=FLAGS) as full:
        me = Device(full, files).open("/cup")
        me.offline_is("cup")
        found = me.context.new_cdp_session(me.page).send("Page.getInstallabilityErrors")
    assert {fault["errorId"] for fault in found["installabilityErrors"]} <= {"in-incognito"}
    assert me.faults == []


def test_joining_opens_the_hosts_link(device, server):
    link = f"http://app.localhost:{server.port}/t/{server.host('Mei').code}"
    device.context.add_init_script("delete window.WebAssembly")  # joining needs no Python
    device.open().tap("Join by link")
    device.page.get_by_label("The table's link").fill(f"Come and play: {link}")
    device.tap("Find the table")
    device.sees("Mei's table")
