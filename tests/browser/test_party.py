"""An evening with a group that keeps changing."""

from playwright.sync_api import expect

from tests.browser.phone import TV


def test_an_evening_with_five_phones_and_the_big_screen(server, phone):
    mei = phone(server).host("Mei", "Chinese bar dice")
    code = mei.code
    tv = phone(server, size=TV).open(f"/t/{code}/screen")
    expect(tv(".Invite_invite img")).to_be_visible()
    phones = {"Mei": mei, **{name: phone(server).join(code, name) for name in ("Bo", "Cy", "Di")}}
    shared = phones["Eve"] = phones["Di"]
    shared.share_with("Eve")
    tv.sees("Eve")
    mei.moves(lambda: mei.tap("Start the game"))
    tally = dict.fromkeys([*phones, "Flo"], 0)
    played = dict(tally)

    def name_on_turn():
        view = mei.view()
        return view["seats"][view["turn"]]["name"]

    def on_turn():
        name = name_on_turn()
        phones[name].catch_up()
        if phones[name] is shared:
            shared.sees(f"Pass the phone to {name}")
            expect(shared(".Die_dice")).to_have_count(0)
            shared.tap(f"I am {name}")
        return name, phones[name]

    def finish(players, bidder, stake):
        """The next player challenges. The tally is worked out here, from the open cups."""
        expect(tv(".Die_dice")).to_have_count(0)
        caller, device = on_turn()
        seen = device.dice()
        view = device.challenge(stake)
        cups = {
            s["name"]: c["dice"] for s, c in zip(view["seats"], view["reveal"]["cups"], strict=True)
        }
        assert cups[caller] == seen
        assert {name for name, cup in cups.items() if cup} == set(players)
        count, face = map(int, view["reveal"]["bid"].split("x"))
        found = sum(die in (1, face) for cup in cups.values() for die in cup)
        settle(players, caller if found >= count else bidder, stake)

    def settle(players, loser, stake):
        tally[loser] += stake
        for name in players:
            played[name] += 1
        tv.sees(f"{loser} takes {stake} penalt")
        tv.sees("Checked: no die changed")
        expect(tv(".Die_dice")).to_have_count(len(players))
        view = mei.view()
        for device in {phones[view["seats"][seat]["name"]] for seat in view["waiting_for"]}:
            device.tap("Continue")
        mei.until(lambda view: view["phase"] == "bidding")

    def play(players, stake, opening):
        bidder, device = on_turn()
        expect(device(".BidPicker_confirm")).to_have_text(f"Bid {opening} twos")
        device.bid(face=4, count=opening + 2)
        finish(players, bidder, stake)

    # Flo comes late, and is dealt in at the next round, which needs a higher opening.
    phones["Flo"] = phone(server).join(code, "Flo")
    phones["Flo"].sees("You get your dice at the next deal.")
    play(["Mei", "Bo", "Cy", "Di", "Eve"], 2, opening=7)
    phones["Bo"].catch_up()
    phones["Bo"].tap("Menu", "Sit out")
    mei.until(lambda view: view["seats"][1]["sitting_out"])
    phones["Flo"].tap("React", "Cheers")
    tv.is_told("🍻Flo")
    play(list(tally), 3, opening=9)
    phones["Bo"].sees("You are sitting out.")
    phones["Bo"].tap("Deal me in")
    mei.until(lambda view: not view["seats"][1]["sitting_out"])
    play(["Mei", "Cy", "Di", "Eve", "Flo"], 1, opening=7)

    # Cy leaves on turn, facing a bid that only a challenge can answer. A bot makes it.
    while name_on_turn() != "Bo":
        on_turn()[1].bid()
    phones["Bo"].bid(face=1, count=30)
    phones["Cy"].tap("Menu", "Leave the table", "Yes, leave")
    phones["Cy"].sees("Play the computer")
    reveal = mei.until(lambda view: view["phase"] == "reveal")["reveal"]
    settle(list(tally), "Bo", reveal["stake"])
    play(["Mei", "Bo", "Di", "Eve", "Flo"], 2, opening=7)

    mei.tap("Menu", "End the evening", "Yes, end it")
    tv.sees("Game over")
    for name, penalties in tally.items():
        for screen in (tv, phones["Flo"]):
            row = screen(".Standings_standings li").filter(
                has=screen.page.get_by_text(name, exact=True)
            )
            expect(row.locator(".typography_score b")).to_have_text(
                f"{penalties} {'penalty' if penalties == 1 else 'penalties'}"
            )
            expect(row).to_contain_text(f"in {played[name]} rounds")


def test_the_host_orders_removes_and_locks(server, phone):
    host = server.host("Ann", "dahua")
    bo = phone(server).sit_as(host.invite("Bo"))
    host.invite("Cy")
    ann = phone(server).sit_as(host)
    ann.tap("Move Cy up")
    expect(bo(".Players_players bdi")).to_have_text(["Ann", "Cy", "Bo"])
    ann.tap("Add a bot", "Master ", "Done: 4 at the table")
    bo.sees("Bot, Master")
    ann.switch("Lock the table").click()
    ann.tap("Remove Bo", "Remove")
    bo.is_told("This device no longer holds that seat.")
    bo.sees("The host has locked this table.")


def test_a_party_server_lists_its_table_first(serve, phone):
    server = serve(lan_url="http://dice.test")
    host = server.host("Mei", "dahua")
    guest = phone(server).open()
    expect(guest("main > :first-child")).to_contain_text("Join Mei's table")
    guest("main > :first-child").click()
    guest.type_name("Bo")
    guest.tap("Sit down")
    guest.sees("Waiting for Mei to start")
    assert [seat["name"] for seat in host.view()["seats"]] == ["Mei", "Bo"]
