"""An evening with a group that keeps changing."""

from playwright.sync_api import expect

from tests.browser.phone import TV


def test_an_evening_with_five_phones_and_the_big_screen(server, phone):
    mei = phone(server).host("Mei", "Chinese bar dice")
    code = mei.code
    tv = phone(server, size=TV).open(f"/t/{code}/screen")
    expect(tv(".invite img")).to_be_visible()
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
        if phones[name] is shared:
            shared.sees(f"Pass the phone to {name}")
            expect(shared(".dice")).to_have_count(0)
            shared.tap(f"I am {name}")
        return name, phones[name]

    def finish(players, bidder, stake):
        """The next player challenges. The tally is worked out here, from the open cups."""
        expect(tv(".dice")).to_have_count(0)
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
        expect(tv(".dice")).to_have_count(len(players))
        view = mei.view()
        for device in {phones[view["seats"][seat]["name"]] for seat in view["waiting_for"]}:
            device.tap("Continue")
        mei.until(lambda view: view["phase"] == "bidding")

    def play(players, stake, opening):
        bidder, device = on_turn()
        expect(device(".confirm")).to_have_text(f"Bid {opening} twos")
        device.bid(face=4, count=opening + 2)
        finish(players, bidder, stake)

    # Flo comes late, and is dealt in at the next round, which needs a higher opening.
    phones["Flo"] = phone(server).join(code, "Flo")
    phones["Flo"].sees("You get your dice at the next deal.")
    play(["Mei", "Bo", "Cy", "Di", "Eve"], 2, opening=7)
    phones["Bo"].tap("Menu", "Sit out")
    phones["Flo"].tap("React", "Cheers")
    expect(tv(".emotes")).to_contain_text("Flo")
    play(list(tally), 3, opening=9)
    phones["Bo"].sees("You are sitting out.")
    phones["Bo"].tap("Deal me in")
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
            row = screen(".standings li").filter(has=screen.page.get_by_text(name, exact=True))
            expect(row.locator(".score b")).to_have_text(
                f"{penalties} {'penalty' if penalties == 1 else 'penalties'}"
            )
            expect(row).to_contain_text(f"in {played[name]} rounds")


def test_a_round_bid_out_loud_is_confirmed_by_both_and_corrected(server, phone, axe):
    host = server.host("Ann", "dahua")
    people = [host, host.invite("Bo"), host.invite("Cy")]
    ann, bo, cy = (phone(server).sit_as(person) for person in people)
    ann.switch("Bid out loud").click()
    bo.sees("Bid out loud")
    ann.tap("Start the game")
    dice = [die for player in (ann, bo, cy) for die in player.dice()]
    expect(cy(".picker")).to_have_count(0)

    def enter():
        cy.tap("Someone challenged", "5", "Stake: one more")
        cy.page.get_by_label("Who bid it").select_option(label="Ann")
        cy.page.get_by_label("Who challenged").select_option(label="Bo")
        cy.tap("Ask them to confirm")
        bo.sees("Ann bids 5 fives. Bo challenges for 2. Ones are wild.")

    enter()
    ann.tap("That's wrong")
    cy.sees("Ann says that is not what was called.")
    enter()
    axe(bo)
    expect(cy.button("Yes, open up")).to_have_count(0)
    bo.tap("Yes, open up")
    bo.sees("Waiting for Ann")
    assert cy.view()["reveal"] is None
    ann.tap("Yes, open up")
    loser = "Bo" if dice.count(5) + dice.count(1) >= 5 else "Ann"
    cy.sees(f"{loser} takes 2 penalties.")
    cy.sees("Checked: no die changed")

    expect(cy.button("Fix a slip")).to_have_count(0)
    bo.tap("Fix a slip", "Stake: one more")
    bo.switch("Ones were still wild").click()
    axe(bo)
    bo.tap("Correct it for everyone")
    loser = "Bo" if dice.count(5) >= 5 else "Ann"
    cy.sees("Corrected.")
    cy.sees(f"{loser} takes 3 penalties.")
    assert {seat["name"]: seat["points"] for seat in cy.view()["seats"] if seat["points"]} == {
        loser: 3
    }


def test_out_loud_someone_without_a_cup_is_told_why_and_can_return(server, phone):
    host = server.host("Ann", "dahua")
    host.invite("Bo")
    cy = host.invite("Cy")
    cy.do("sit_out")
    host.do("options", aloud=True)
    host.do("start")
    me = phone(server).sit_as(cy)
    me.sees("You are sitting out.")
    expect(me.button("Someone challenged")).to_be_in_viewport(ratio=1)
    me.tap("Deal me in")
    me.sees("You get your dice at the next deal.")


def test_two_people_pass_one_phone(server, phone, axe):
    ann, bo = people = server.table("Ann", "Bo")
    cups = {"Ann": ann.view()["you"]["dice"], "Bo": bo.view()["you"]["dice"]}
    opener, other = ("Ann", "Bo") if ann.view()["turn"] == 0 else ("Bo", "Ann")
    me = phone(server).sit_as(*people)
    me.sees(f"Pass the phone to {opener}")
    axe(me)
    me.tap(f"I am {other}")
    assert me.dice() == cups[other]
    me.tap("Pass the phone", f"I am {opener}")
    assert me.dice() == cups[opener]
    me.bid(face=6, count=12)
    me.sees(f"Pass the phone to {other}")
    me.page.reload()
    me.sees(f"Pass the phone to {other}")
    expect(me(".dice")).to_have_count(0)
    me.tap(f"I am {other}")
    me.challenge()
    me.tap("Continue")
    me.sees("Round 2 ")
    expect(me(".dice")).to_have_count(0)


def test_house_rules_are_remembered_and_shared_as_a_link(server, phone, axe):
    mei = phone(server).host("Mei", "Chinese bar dice")
    mei.tap("Change rules")
    mei.page.get_by_text("Leaving zhai (fei)").click()
    mei.tap("A fei bid makes ones wild again. It needs a count ")
    mei("summary:has-text('Turning zhai')").click()
    mei.tap("To turn zhai, you may drop to half ")
    mei.sees("would let the bidding loop for ever")
    axe(mei)
    # Fei has no bearing once zhai is gone, so it is dropped rather than refused.
    mei("summary:has-text('Wild ones')").click()
    mei.tap("Ones are always wild: ")
    expect(mei.page.get_by_text("Leaving zhai (fei)")).to_have_count(0)
    mei.switch("Round limit").click()
    mei.sees("2 changes")
    mei.tap("Use these rules")
    mei.sees("The game ends after 10 rounds.")
    mei.page.get_by_label("The loser takes").select_option(label="Your own word")
    mei.page.get_by_role("textbox", name="Your own word").fill("squats & hops")
    mei.page.keyboard.press("Enter")
    first = mei.until(lambda view: view["options"]["unit"] == "squats & hops")
    assert first["rules"]["settings"]["wilds"] == "always"
    mei.tap("Share rules")
    link = mei.page.get_by_label("Link to these rules").input_value()

    friend = phone(server).open(link)
    friend.type_name("Bo")
    mei.open().tap("Host a table")
    for host in (friend, mei):
        host.tap("Open the table")
        host.sees("Taking seats")
        view = host.view()
        assert view["code"] != first["code"]
        assert (view["rules"], view["options"]) == (first["rules"], first["options"])


def test_the_host_orders_removes_and_locks(server, phone):
    host = server.host("Ann", "dahua")
    bo = phone(server).sit_as(host.invite("Bo"))
    host.invite("Cy")
    ann = phone(server).sit_as(host)
    ann.tap("Move Cy up")
    expect(bo(".players bdi")).to_have_text(["Ann", "Cy", "Bo"])
    ann.tap("Add a bot", "Master ")
    bo.sees("plays as Hard under these rules")
    ann.switch("Lock the table").click()
    ann.tap("Remove Bo", "Remove")
    bo.sees("This device no longer holds that seat.")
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
