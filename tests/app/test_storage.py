"""What the app says is stored is stored, and what it says is deleted is gone."""

from playwright.sync_api import expect

from tests.app.device import FOLDER, START
from tests.app.test_offline import my_turn, play_until, settle
from tests.browser.test_study import link, wait_until_stored

CLEAR_CACHES = "caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))"
# Writes fail from the second on: the player's call is stored, and the bot's answer is not.
FILL_DISK_SOON = """() => {
  const put = (self.put = IDBObjectStore.prototype.put);
  IDBObjectStore.prototype.put = function (...given) {
    if (self.full) throw new DOMException("", "QuotaExceededError");
    self.full = this.name === "revisions";
    return put.apply(this, given);
  };
}"""


def test_a_cleared_cache_is_noticed_and_mended(device, files):
    me = device.open()
    me.offline_is("ready")
    files.cut = True
    me.page.evaluate(CLEAR_CACHES)
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    me.offline_is("none")
    me.sees("The download was cut off")
    me.page.reload()
    me.sees("The browser has cleared Dicecup from this device")

    files.cut = False
    me.page.reload()
    me.offline_is("ready")
    files.stop()
    me.page.reload()
    me.tap("Play the computer", "Master", "Close")
    me.sees("Master's book is not on this device")
    me.play("Dudo", "Master")
    me.at_table()


def test_a_first_download_that_is_cut_is_called_so_and_is_retried(device, files):
    files.withheld = {f"{FOLDER}{path}" for path in ("icon-512.png", "packs/runtime.bin")}
    me = device.open()
    expect(me(".fields_warning")).to_contain_text("could not be downloaded")
    expect(me.button("Try again")).to_be_in_viewport()
    files.withheld.remove(f"{FOLDER}packs/runtime.bin")
    expect(me(".fields_warning")).to_contain_text("The download was cut off", timeout=START)
    me.offline_is("none")
    files.withheld.clear()
    me.page.evaluate("dispatchEvent(new Event('online'))")
    me.offline_is("ready")
    expect(me(".fields_warning")).to_have_count(0)


def test_a_full_disk_a_deleted_game_and_a_cleared_one(device):
    me = device.open()
    me.play("Chinese bar dice", "Medium", "Heads-up")
    me.at_table()
    settle(me)
    play_until(me, lambda view: my_turn(view) and view["round"] == 2)
    me.page.workers[-1].evaluate(FILL_DISK_SOON)
    me(".BidPicker_confirm").click()
    expect(me("[role=dialog]")).to_contain_text("storage is full")
    stuck = me.view()["step"]
    me.page.workers[-1].evaluate("() => { IDBObjectStore.prototype.put = self.put }")
    me.tap("Try again")
    me.until(lambda view: view["step"] > stuck)
    expect(me("[role=dialog]")).to_have_count(0)

    code, token = (
        me.code,
        me.page.evaluate("JSON.parse(localStorage['dicecup.tables'])[0].held[0].token"),
    )
    for command in ("end", "rematch"):
        assert me.ask(f"/tables/{code}/commands", {"id": command, "type": command}, token)["body"][
            "step"
        ]
    play_until(me, lambda view: view["game"] == 2 and view["round"] == 2)
    me.open("/games")
    wait_until_stored(me, "records", lambda records: len(records) == 2)
    for left in ([[code, "round 2 1"], [code, "table"]], []):
        me(".GameRow_game").last.click()
        me.tap("Delete", "Delete it for good")
        expect(me("[role=dialog]")).to_have_count(0)
        assert me.tables() == left
    assert code not in me.page.evaluate("JSON.stringify(localStorage)")

    me.open().play("Dudo")
    me.at_table()
    wait_until_stored(me, "games", bool)
    me.open().page.evaluate(
        "new Promise((done) => indexedDB.deleteDatabase('dicecup-tables').onsuccess = done)"
    )
    me(".GameRow_game").click()
    me.sees("This game is not on this device")
    link(me, "My games")
    expect(me(".GameRow_game")).to_have_count(0)
