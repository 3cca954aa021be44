"""Starting Python: quickly, with fresh dice, and without taking the page or the player along."""

import pytest
from playwright.sync_api import Error, expect

from tests.app.device import START, Device
from tests.browser.test_study import filed, history, import_file
from tests.server.harness import until
from tests.study.games import blunders

FROM_SNAPSHOT = "!!pyodide._api.config._loadSnapshot"
DAMAGE_SNAPSHOT = """async (cut) => {
  const cache = await caches.open((await caches.keys())[0]);
  const key = (await cache.keys()).find(({url}) => url.endsWith("/memory"));
  const found = await cache.match(key), whole = await found.blob();
  const parts = cut ? [whole.slice(0, 1e6)] : ["junk", whole.slice(4)];
  await cache.put(key, new Response(new Blob(parts), {headers: found.headers}));
}"""
# CPython calls C through WebAssembly GC unless this pointer is null.
USES_WASM_GC = """() => {
  const {HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: at} = pyodide._module;
  return HEAP32[(__PyRuntime + HEAP32[at / 4]) / 4] !== 0;
}"""
SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/604.1"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI}"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}"
# An iPad calls itself a Mac, in its workers too.
AS_IPAD = """
Object.defineProperty(navigator, "maxTouchPoints", {value: 5});
window.Worker = class extends Worker {
  constructor(url, options) {
    const mac = `Object.defineProperty(navigator, "platform", {value: "MacIntel"})`;
    const address = (code) => URL.createObjectURL(new Blob([code], {type: "text/javascript"}));
    super(address(`import "${address(mac)}"; import "${url}"`), options);
  }
};"""


def test_later_starts_are_from_a_snapshot_and_their_dice_differ(device, files):
    me = device.open()
    me.offline_is("ready")
    assert not me.in_worker(FROM_SNAPSHOT)
    assert me.in_worker(USES_WASM_GC)
    files.stop()

    def first_deal():
        me.open().page.reload()
        me.play("Chinese bar dice")
        me.at_table()
        return (
            me.in_worker(FROM_SNAPSHOT),
            me.code,
            me.python("str(device._open[0].deal.round.hands)"),
        )

    first, second = first_deal(), first_deal()
    assert (first[0], second[0]) == (True, True)
    assert first[1] != second[1]
    assert first[2] != second[2]
    # Nobody has asked for a hint, and Medium needs no NumPy.
    until(lambda: me.python("import sys; 'dicecup.coach' in sys.modules"), seconds=START / 1000)

    for cut in (True, False):
        me.offline_is("ready")
        me.page.evaluate(DAMAGE_SNAPSHOT, cut)
        assert not first_deal()[0]
    me.faults.clear()  # the worker logs what was wrong with it


def test_a_tapped_game_says_that_it_is_starting_and_takes_over_no_other_screen(browser, files):
    me, held = Device(browser, files, host="dice.test"), []
    me.page.route("**/runtime.bin*", lambda route: held.append(route))
    me.open().play("Dudo")
    me.sees("Starting…")
    me.tap("Raven match ", "Start the game")
    me.sees("Starting…")
    me.tap("Close")
    me.page.get_by_role("link", name="Just a cup").click()
    held[0].continue_()
    me.started().tap("Roll")
    me.sees("Roll 1")
    assert me.tables() == []
    me.context.close()
    assert me.faults == []


@pytest.mark.parametrize("agent", [IPHONE, IPAD], ids=["iphone", "ipad"])
def test_ios_is_spared_the_webassembly_that_crashes_it(browser, files, agent):
    me = Device(browser, files, host="dice.test", user_agent=agent)
    if agent == IPAD:
        me.context.add_init_script(AS_IPAD)
    assert not me.open().started().in_worker(USES_WASM_GC)
    me.context.close()


def test_after_python_has_killed_the_page_the_next_opening_has_the_cup(device):
    # The worker is never handed its packs, so the page dies while Python is starting.
    device.page.add_init_script("Worker.prototype.postMessage = () => {}")
    with device.page.expect_worker():
        device.open()
    device.page.wait_for_function("localStorage['dicecup.starting']")
    with pytest.raises(Error, match="crash"):
        device.page.goto("chrome://crash")
    device.page = device.context.new_page()

    device.open().sees("The page closed while the games were starting")
    assert device.page.workers == []
    device.open("/t/ABCDEF").page.get_by_role("link", name="Just a cup").click()
    device.tap("Tap or shake to roll", "How to play")
    device.sees("Example")
    assert device.page.workers == []
    device.open().page.reload()
    device.tap("Try again")
    device.offline_is("ready")
    expect(device(".fields_warning")).to_have_count(0)


def test_an_iphone_is_told_to_install_first_and_brings_its_games_across(browser, files):
    safari, installed = (Device(browser, files, user_agent=IPHONE) for _ in range(2))
    for me, standalone in ((safari, "false"), (installed, "true")):
        me.context.add_init_script(
            f"delete window.WebAssembly; navigator.standalone = {standalone}"
        )
    import_file(safari.open("/games"), history(filed(blunders(1)))).sees("1 game")
    safari.open().tap("Install first, then open it once online", "Copy as text")
    text = safari.page.get_by_label("Text", exact=True)
    expect(text).not_to_have_value("")

    installed.open().sees("Played in Safari before?")
    installed.paste(text.input_value())
    expect(installed("main")).not_to_contain_text("Played in Safari")
    installed.open("/games").sees("1 game")
    for me in (safari, installed):
        me.context.close()
        assert me.faults == []
