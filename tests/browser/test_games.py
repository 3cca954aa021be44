"""Whole games, played as people play them."""

from playwright.sync_api import expect

from tests.browser.phone import DESKTOP, level_at_one_all, on_turn


def test_two_people_play_a_whole_raven_match(server, phone):
    ann = phone(server, effects=True).host("Ann", "Raven match")
    bo = phone(server).open()
    bo.tap("Join by code")
    bo.page.get_by_label("Table code").fill(f" {ann.code[:3].lower()} {ann.code[3:]}")
    bo.tap("Find the table")
    bo.type_name("Bo")
    bo.tap("Sit down")
    phones = [ann, bo]
    view = ann.moves(lambda: ann.tap("Start the game"))
    bo.sees(f"{view['seats'][view['opener']]['name']} wins the toss")

    wins = [0, 0]
    while view["phase"] != "over":
        bo.sees(f"Round {view['round']} ")
        expect(ann(".MyCup_tray .Die_dice")).to_be_visible()
        ann.page.wait_for_function("() => !document.getAnimations().length")  # the dice settle
        cups = [player.dice() for player in phones]
        opener = view["turn"]
        # Ann wins every round but the second: a true bid stands, and twelve sixes do not.
        winner = int(view["round"] == 2)
        if opener == winner:
            phones[opener].bid(face=cups[winner][-1], count=1)
        else:
            phones[opener].bid(face=6, count=12)
        phones[1 - opener].challenge()
        wins[winner] += 1
        for player in phones:
            player.sees(f"The round goes to {['Ann', 'Bo'][winner]}.")
            player.sees("Checked: no die changed since the deal")
        assert [cup["dice"] for cup in ann.view()["reveal"]["cups"]] == cups
        ann.tap("Continue")
        view = bo.moves(lambda: bo.tap("Continue"))

    assert wins == [5, 1]
    bo.sees("The match goes to Ann, 5-1.")
    assert len(bo.download()["round"]) == 6
    ann.tap("Rematch")
    bo.sees("Round 1 ")


def test_four_play_dahua_with_zhai_and_stakes(server, phone):
    names = ["Mei", "小明", "Sam", "Jo"]
    mei = phone(server).host("Mei", "Chinese bar dice")
    phones = [mei, *(phone(server).join(mei.code, name) for name in names[1:])]
    mei.page.get_by_label("The loser takes").select_option(label="Sips")
    mei.until(lambda view: view["options"]["unit"] == "sips")
    view = mei.moves(lambda: mei.tap("Start the game"))

    tally = [0] * 4
    for stake in (3, 2):
        first, second, third, caller = (phones[(view["turn"] + i) % 4] for i in range(4))
        for player in phones:
            player.catch_up()
        expect(first(".BidPicker_confirm")).to_have_text("Bid 6 twos")
        dice = [die for player in phones for die in player.dice()]
        first.bid(face=5, count=7)
        expect(second(".BidPicker_confirm")).to_have_text("Bid 7 sixes")
        second.switch("Zhai").click()
        second.sees("This ends the wilds")
        assert second.bid(face=3)["bid"]["call"] == "7x3z"
        third.catch_up()
        third.sees("Not wild")
        expect(third.switch("Zhai")).to_be_checked()
        third.bid(face=4)
        caller.challenge(stake)

        loser = phones.index(caller if dice.count(4) >= 7 else third)
        tally[loser] += stake
        for player in phones:
            player.sees(f"{names[loser]} takes {stake} sips.")
            expect(player(".Die_lit")).to_have_count(dice.count(4))
            expect(player(".Die_wild")).to_have_count(0)
            player.tap("Continue")
        view = mei.until(lambda view: view["phase"] == "bidding")

    mei.tap("Menu", "End the evening", "Yes, end it")
    for name, sips in zip(names, tally, strict=True):
        expect(
            phones[1](".Over_over .Standings_standings li").filter(has_text=name)
        ).to_contain_text(f"{sips} sip")


def waits_for_me(view):
    return view["turn"] == 0 or view["phase"] in ("reveal", "over")


def test_dudo_against_bots_reaches_its_end(server, phone):
    me = phone(server).open()
    me.play("Dudo")
    expect(me(".Felt_felt, .Reveal_reveal")).to_be_visible()
    calls = 0
    while (view := me.until(waits_for_me))["phase"] != "over":
        if view["phase"] == "reveal":
            me.moves(lambda: me.tap("Continue"))
        else:
            me.challenge() if view["bid"] else me.bid()
            calls += 1
    me.sees("the last with dice")
    assert calls > 0
    assert sum(seat["points"] > 0 for seat in view["seats"]) == 1


def test_a_game_is_played_by_keyboard_alone(server, phone):
    me = phone(server, size=DESKTOP).open("/?rules=raven&target=2&tiebreak=never")
    keys = me.page.keyboard

    def enter(name):
        button = me.button(name)
        expect(button).to_be_enabled()
        for _ in range(40):
            if button.evaluate("button => button === document.activeElement"):
                return keys.press("Enter")
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    expect(me.page.get_by_label("Your name")).to_be_focused()
    keys.type("Kay")
    keys.press("Enter")
    for name in ("Add a bot", "Medium ", "Start the game"):
        enter(name)

    made = []
    while True:
        view = me.until(waits_for_me)
        me.catch_up()
        if view["phase"] == "over":
            break
        if view["phase"] == "reveal":
            expect(me.button("Continue")).to_be_focused()
            me.moves(lambda: enter("Continue"))
        elif view["bid"] and made:
            expect(me(".Strip_challenge")).to_be_enabled()
            me.moves(
                lambda: (keys.press("c"), me("[role=dialog]").count() and enter("Challenge anyway"))
            )
        else:
            expect(me(".BidPicker_confirm")).to_be_enabled()
            for key in ("6", "ArrowRight", "ArrowRight", "ArrowLeft"):
                keys.press(key)
            expect(me(".BidPicker_counts button").nth(1)).to_have_attribute("aria-pressed", "true")
            count = me(".BidPicker_counts button").nth(1).inner_text()
            bids = me.moves(lambda: keys.press("b"))["bids"]
            made.append({"seat": 0, "call": f"{count}x6"} in bids)
    assert made
    assert all(made)
    me.sees("Game over")


def test_the_tie_breaker_is_voted_on_and_a_player_resigns(server, phone, axe):
    ann, bo = server.table("Ann", "Bo", target=2)
    level_at_one_all([ann, bo])
    me = phone(server).sit_as(ann)
    me.sees("It is a draw, unless")
    axe(me)
    me.tap("Play on")
    me.sees("Waiting for Bo")
    bo.do("tiebreak", agree=True, step=bo.view()["step"])
    me.sees("Tie-breaker · lead by 2")
    me.tap("Menu", "Resign", "Yes, resign")
    me.sees("Ann resigned. The match goes to Bo.")


def test_cutting_in_and_redoubling(server, phone):
    people = server.table("Ann", "Bo", "Cy", rules="dahua", cut_in=True, redouble=True)
    first = people.index(on_turn(people))
    bidder, cutter = (phone(server).sit_as(people[(first + i) % 3]) for i in (0, 2))
    bidder.bid(face=6, count=15)
    expect(cutter(".Strip_challenge")).to_have_text("ChallengeCutting in")
    cutter.challenge(2)
    bidder.tap("Double to 4")
    cutter.sees("takes 4 penalties.")


def test_an_exact_call(server, phone):
    people = server.table("Ann", "Bo", rules="classic", exact=True)
    twos = sum(person.view()["you"]["dice"].count(2) for person in people)
    on_turn(people).call(f"{twos + 1}x2")
    me = phone(server).sit_as(on_turn(people))
    me.tap("Exact")
    me.sees("Not exact.")
