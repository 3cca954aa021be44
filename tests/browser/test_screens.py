"""What every screen owes its reader: it fits, it is accessible, and it speaks their language."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import DESKTOP, TV
from tests.server.harness import on_turn, play_round

NAMES = [f"{letter} with a rather long name"[:24] for letter in "ABCDEFGHIJKL"]

MISFITS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.offsetParent);
  const box = (element) => element.getBoundingClientRect();
  const faults = [];
  for (const e of [document.documentElement, ...all('main, .controls')]) {
    if (e.scrollHeight > e.clientHeight + 4 || e.scrollWidth > e.clientWidth + 1) {
      faults.push(`scrolls: ${e.className}`);
    }
  }
  for (const e of all('button')) {
    if (Math.min(box(e).width, box(e).height) < 43.9) faults.push(`small: ${e.outerHTML}`);
  }
  const parts = all('.seat .plate, .seat .bubble, .status, .standing-bid > *, .facts > *');
  for (const [i, a] of parts.map(box).entries()) {
    if (a.left < 0 || a.right > innerWidth) faults.push(`cut off: ${parts[i].textContent}`);
    for (const [j, b] of parts.slice(0, i).map(box).entries()) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${parts[i].textContent} | ${parts[j].textContent}`);
    }
  }
  return faults;
}"""


@pytest.mark.parametrize(("rules", "seats"), [("raven", 2), ("dahua", 6), ("dahua", 12)])
def test_a_turn_and_its_reveal_fit_a_small_phone(server, phone, rules, seats):
    people = server.table(*NAMES[:seats], rules=rules)
    for _ in people:
        bidder = on_turn(people)
        bidder.call(next(call for call in bidder.view()["legal"] if "x1" in call))
    me = on_turn(people)
    screens = [phone(server, locale=locale).sit_as(me) for locale in ("en", "zh-CN")]
    for screen in screens:
        expect(screen(".confirm")).to_be_enabled()
        misfits = screen.page.evaluate(MISFITS)
        assert not misfits, misfits
    before = screens[0](".confirm").bounding_box(), screens[0](".challenge").bounding_box()
    screens[0].bid()
    expect(screens[0](".confirm")).to_contain_text("Waiting for")
    assert (
        screens[0](".confirm").bounding_box(),
        screens[0](".challenge").bounding_box(),
    ) == before
    on_turn(people).call("challenge")
    for screen in screens:
        for part in (".showdown", ".verdict", ".onward"):
            expect(screen(part)).to_be_in_viewport(ratio=1)


def test_axe_finds_nothing_serious(server, phone, axe):
    me = phone(server).open()
    assert not me.page.evaluate("isSecureContext")
    me.sees("Raven match")
    axe(me)
    host = server.host("Ann", "dahua")
    people = [host, host.invite("Bo"), host.invite("Cy")]
    me.open(f"/t/{host.code}").sees("Ann's table")
    axe(me)
    me.sit_as(host)
    screens = [me, phone(server, size=DESKTOP).sit_as(people[1])]
    screens.append(phone(server, size=TV).open(f"/t/{host.code}/screen"))

    def check(selector):
        for screen in screens:
            expect(screen(selector)).to_be_visible()
            axe(screen)

    check(".invite")
    host.do("start")
    while on_turn(people) is not host or not host.view()["bid"]:
        bidder = on_turn(people)
        bidder.call(next(call for call in bidder.view()["legal"] if call.endswith("x5")))
    check(".standing-bid")
    for sheet in ("Challenge", "How to play", "This round's bids", "React", "Menu"):
        me.tap(sheet)
        axe(me)
        me.page.keyboard.press("Escape")
        expect(me.button(sheet)).to_be_focused()
    host.call("challenge")
    check(".reveal")
    host.do("end")
    check(".summary")


def test_moves_are_announced_and_the_cup_can_be_covered(server, phone):
    people = server.table("Ann", "Bo")
    opener = on_turn(people)
    name = ["Ann", "Bo"][people.index(opener)]
    me = phone(server).sit_as(people[1 - people.index(opener)])
    opener.call("2x6")
    expect(me("#announcer")).to_have_text(f"{name} bids 2 sixes. Your turn")
    me.tap("Raven")
    expect(me(".confirm")).to_have_text("Bid 3 RavensThis ends the wilds")

    dice = me.dice()
    me.tap("Cover your cup")
    expect(me(".tray .dice")).to_have_count(0)
    me.button("Hold to peek").hover()
    me.page.mouse.down()
    assert me.dice() == dice
    me.page.mouse.up()
    expect(me(".tray .dice")).to_have_count(0)


def test_help_follows_the_tables_own_settings(server, phone):
    me = phone(server).sit_as(server.host("Ann", "dahua", wilds="never", dice=3))
    me.tap("How to play")
    expect(me(".sheet li").filter(has_text="House rule")).to_contain_text(
        ["starts with 3 dice", "Nothing is wild"]
    )
    expect(me(".example .slot")).to_have_count(6)
    me.sees("3 fives in all.")


def test_names_stay_text(server, phone):
    names = ["<img src=x onerror=f()>", "{name} $& 小明 👩‍👩‍👧"]
    people = server.table(*names)
    me = phone(server).sit_as(people[0])
    expect(me(".seat bdi")).to_have_text(names)
    loser = play_round(people)["reveal"]["loser"]
    me.sees(f"The round goes to {names[1 - loser]}.")
    people[1].do("resign")
    me.sees(f"{names[1]} resigned. The match goes to {names[0]}.")
    expect(me("img")).to_have_count(0)


def test_each_player_picks_a_language(server, phone):
    people = server.table("Ann", "Bo")
    me = phone(server, locale="zh-TW").sit_as(on_turn(people))
    me.sees("輪到你了")
    me.tap("選單", "設定")
    me.page.get_by_label("語言").select_option(label="简体中文")
    me.page.reload()
    me.sees("轮到你了")
    expect(me("html")).to_have_attribute("lang", "zh-Hans")
    play_round(people)
    me.sees("赢下这一局。")


def test_the_first_load_is_under_150_kb(server, phone):
    me = phone(server).open()
    me.sees("Raven match")
    sizes = me.page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 150_000
