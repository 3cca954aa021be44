"""What every screen owes its reader: it is accessible, and it speaks their language."""

from playwright.sync_api import expect

from dicecup.words import catalogue
from tests.browser.phone import DESKTOP, TV, on_turn
from tests.server.harness import play_round


def test_axe_finds_nothing_serious(server, phone, axe):
    me = phone(server).open()
    assert not me.page.evaluate("isSecureContext")
    me.sees("Play the computer")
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

    check(".Invite_invite")
    host.do("start")
    while on_turn(people) is not host or not host.view()["bid"]:
        bidder = on_turn(people)
        bidder.call(next(call for call in bidder.view()["legal"] if call.endswith("x5")))
    me.catch_up()
    check(".Felt_bid")
    for sheet in ("Challenge", "How to play", "This round's bids", "React", "Menu"):
        me.tap(sheet)
        axe(me)
        me.page.keyboard.press("Escape")
        expect(me.button(sheet)).to_be_focused()
    host.call("challenge")
    check(".Reveal_reveal")
    host.do("end")
    check(".Podium_podium")


def test_moves_are_announced_and_the_cup_can_be_covered(server, phone):
    people = server.table("Ann", "Bo")
    opener = on_turn(people)
    name = ["Ann", "Bo"][people.index(opener)]
    me = phone(server).sit_as(people[1 - people.index(opener)])
    dice = ", ".join(map(str, me.dice())).replace("1", "Raven")
    expect(me("#cup-announcer")).to_have_text(f"Your dice for round 1: {dice}.")
    expect(me(".Commentary_turnCue")).to_have_count(0)
    opener.call("2x6")
    expect(me(".Commentary_turnCue")).to_be_visible()
    expect(me("#announcer")).to_have_text(f"{name} bids 2 sixes. Your turn")
    me.tap("Raven")
    expect(me(".BidPicker_confirm")).to_have_text("Bid 3 RavensThis ends the wilds")

    dice = me.dice()
    me.tap("Cover your cup")
    expect(me(".MyCup_tray .Die_dice")).to_have_count(0)
    expect(me("#cup-announcer")).to_be_empty()
    me.button("Hold to peek").hover()
    me.page.mouse.down()
    assert me.dice() == dice
    me.page.mouse.up()
    expect(me(".MyCup_tray .Die_dice")).to_have_count(0)


def test_keys_keep_the_focus_on_the_bid_and_digits_pick_the_stake(server, phone):
    people = server.table("Ann", "Bo", rules="dahua")
    on_turn(people).call("7x4")
    caller = on_turn(people)
    me = phone(server, size=DESKTOP).sit_as(caller)
    keys = me.page.keyboard
    me.tap("7 fives")
    keys.press("ArrowRight")
    expect(me.button("8 fives")).to_be_focused()
    expect(me(".BidPicker_picker [role=status]")).to_have_text("8 fives")
    keys.press("Enter")
    expect(me(".BidPicker_confirm")).to_have_text("Bid 8 fives")
    labels = me(".BidPicker_counts button").evaluate_all("(all) => all.map((one) => one.ariaLabel)")
    assert len(set(labels)) == len(labels) == 6

    expect(me(".Strip_challenge")).to_be_enabled()
    keys.press("c")
    expect(me.button("Stake 3")).to_be_enabled()
    assert me.moves(lambda: keys.press("3"))["reveal"]["stake"] == 3
    name = ["Ann", "Bo"][people.index(caller)]
    expect(me("#announcer")).to_contain_text(f"{name} challenges for 3.")


def test_a_palifico_round_is_announced(server, phone):
    people = server.table("Ann", "Bo", "Cy", rules="dudo", dice=2)
    me = phone(server).sit_as(people[0])
    play_round(people)
    people[0].do("move_on")
    expect(me("#announcer")).to_contain_text("Palifico: ones are not wild")


def test_an_emote_rises_from_its_sender(server, phone):
    people = server.table("Ann", "Bo", "Cy", "Di", "Eve", rules="dahua")
    people[0].do("options", clock=300)  # or a notice might move the seats
    me = phone(server).sit_as(people[0])
    for seat in (1, 3):
        people[seat].do("react", emote="clap")
        me.is_told(["Bo", "Di"][seat // 2])
        x, y = me.middle_of(me(f".Felt_seat [data-seat='{seat}']"))
        left, top = me.page.evaluate("[passed.at(-1).style.left, passed.at(-1).style.top]")
        assert 0 < x - float(left[:-2]) < 50
        assert 0 < y - float(top[:-2]) < 70


def test_help_follows_the_tables_own_settings(server, phone):
    me = phone(server).sit_as(server.host("Ann", "dahua", wilds="never", dice=3))
    me.tap("How to play")
    expect(me("[role=dialog] li").filter(has_text="House rule")).to_contain_text(
        ["starts with 3 dice", "Nothing is wild"]
    )
    expect(me("[role=dialog] .Die_slot")).to_have_count(6)
    me.sees("3 fives in all.")


def test_names_stay_text(server, phone):
    names = ["<img src=x onerror=f()>", "{name} $& 小明 👩‍👩‍👧"]
    people = server.table(*names)
    me = phone(server).sit_as(people[0])
    expect(me(".Felt_seat bdi")).to_have_text(names)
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


def test_bots_have_faces_and_names_in_the_readers_language(server, phone):
    host = server.host("Ann", "dahua")
    host.do("add_bot", bot="rookie", character="basil")
    me = phone(server, locale="zh-CN").sit_as(host)
    expect(me(".Players_players bdi")).to_have_text(
        ["Ann", catalogue("zh-Hans")["character.basil"]]
    )
    expect(me(".Players_avatar svg + svg")).to_have_count(1)


def test_the_first_load_is_under_200_kb(server, phone):
    me = phone(server).open()
    me.sees("Play the computer")
    sizes = me.page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 200_000
