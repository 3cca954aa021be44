"""Choosing a game and its house rules."""

from playwright.sync_api import expect

from dicecup.game.presets import RULE_SETS
from tests.browser.layout import check_layout
from tests.server.harness import on_turn


def hosted(host):
    host.type_name("Ann")
    host.tap("Open the table")
    host.sees("Taking seats")
    rules = host.view()["rules"]
    return {name: rules["settings"][name] for name in rules["house_rules"]}


def unfold(host, *titles):
    for title in titles:
        host("summary").filter(has_text=title).first.click()


def test_a_set_is_one_tap_and_no_tile_wipes_it(server, phone, axe):
    host = phone(server).open()
    host.tap("Play with friends", "Everything on ")
    expect(host.button("Everything on ")).to_have_attribute("aria-pressed", "true")
    host.tap("Chinese bar dice ", "Dudo ")
    expect(host(".RulesForm_ruleSets")).to_have_count(0)
    host.tap("Chinese bar dice ")
    unfold(host, "House rules", "Challenging")
    host.sees("each false bid costs its maker")
    axe(host)
    check_layout(host)
    assert hosted(host) == RULE_SETS["dahua"]["everything"]


def test_a_link_with_bad_values_keeps_the_good_ones_and_its_form(server, phone):
    link = "/?rules=dahua&max_stake=99&fei=double&colour=red&clock=soon&hints=true"
    host = phone(server).open(link)
    host.sees('"99" cannot be used here')
    host.sees("House rules")
    assert hosted(host) == {"fei": "double"}
    assert [host.view()["options"][name] for name in ("hints", "clock")] == [True, 0]


def test_shared_rules_carry_the_address_that_invitations_do(serve, phone):
    server = serve(public_url="https://dice.example")
    host = phone(server).sit_as(server.host("Ann", "dahua", fei="double"))
    host.tap("Share rules")
    link = host.page.get_by_label("Link to these rules")
    expect(link).to_have_value("https://dice.example/?rules=dahua&fei=double")


def test_a_change_that_is_still_on_its_way_is_saved_too(server, phone):
    host, held = phone(server).open(), []
    host.tap("Play with friends")
    host.type_name("Ann")
    expect(host.button("Everything on ")).to_be_visible()
    host.page.route("**/api/rules", lambda route: held.append(route), times=1)
    with host.page.expect_request("**/api/rules"):
        host.tap("Everything on ")
    host.tap("Open the table")
    held[0].continue_()
    host.sees("Taking seats")
    assert host.view()["rules"]["settings"]["serial"]


def test_house_rules_for_five_dice_are_said_to_lapse_at_six_and_come_back(server, phone):
    host = phone(server).open()
    host.tap("Play with friends", "Everything on ")
    unfold(host, "House rules", "Dice and counting")
    dice = host.page.get_by_label("Dice per cup", exact=True)
    dice.fill("6")
    host.sees("Off until this is changed back: ")
    dice.fill("5")
    assert hosted(host) == RULE_SETS["dahua"]["everything"]


def test_two_lives_and_spot_on_are_one_tap_each(server, phone, look):
    me = phone(server).open("/?rules=classic")
    me.type_name("Ann")
    me.tap("Spot on ", "Two lives ")
    expect(me.button("Two lives ")).to_have_attribute("aria-pressed", "true")
    look(me)
    me.tap("Open the table")
    me.sees("Everyone has 2 lives")

    house = {"lives": 2, "exact": True, "exact_wins": "others_lose", "dice": 2}
    people = server.table("Ann", "Bo", "Cy", rules="classic", **house)
    dice = [die for person in people for die in person.view()["you"]["dice"]]
    on_turn(people).call(f"{dice.count(dice[0])}x{dice[0]}")
    me.sit_as(on_turn(people))
    expect(me.page.get_by_label("2 lives").first).to_be_visible()
    look(me)
    me.tap("Exact")
    me.sees("loses a life.")
    expect(me(".Reveal_lost")).to_have_count(2)
    look(me)
    assert sorted(seat["points"] for seat in me.view()["seats"]) == [1, 1, 2]
