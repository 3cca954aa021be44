"""The host's battery dies, and a guest carries on."""

import json
import re
from base64 import urlsafe_b64encode

import pytest
from nacl.public import Box, PrivateKey, PublicKey
from playwright.sync_api import expect

from tests.browser.layout import check_layout
from tests.browser.phone import TV
from tests.relay.client import HAND_OVER, Link, from_text

SAVED_GAMES = """() => new Promise((done) => {
  const opening = indexedDB.open("dicecup-history");
  opening.onsuccess = () => {
    const all = opening.result.transaction("games").objectStore("games").getAll();
    all.onsuccess = () => done(all.result, opening.result.close());
  };
})"""
FOLLOW_AFTER_A_WHILE = """(code) => {
  const follow = () => document.querySelector(".Notices_notice .Button_gold")?.click();
  setInterval(() => location.hash.includes(code) && follow(), 8000);
}"""


def play_round(phones):
    view = phones[0].catch_up()
    phones[view["turn"]].bid(face=6, count=15)
    phones[(view["turn"] + 1) % len(phones)].challenge(stake=2)
    return phones[0].moves(lambda: phones[0].do("move_on"))


def saved_games(phone):
    return phone.page.evaluate(SAVED_GAMES)


def saved_rounds(phone):
    return [game["rounds"] for game in saved_games(phone) if not game.get("stale")]


def test_a_guest_carries_on_and_the_others_follow_by_a_tap_or_a_scan(friend, wiretap, axe):
    mei = friend().host("Mei", "Chinese bar dice")
    bo, cy, di = (friend().join(mei, name) for name in ("Bo", "Cy", "Di"))
    mei.do("options", unit="sips")
    mei.moves(lambda: mei.tap("Start the game"))
    for _ in range(2):
        before = play_round([mei, bo, cy, di])
    for guest in (bo, cy, di):
        guest.until(lambda _, guest=guest: saved_rounds(guest) == [2])
    old = Link(mei.link)
    mei.page.goto("about:blank")

    # Someone who has the link but no seat cannot lead the others away.
    eve, roster = PrivateKey.generate(), cy.saved(f"shared.{old.code}")["roster"]
    offer = {"from": to_text(old.key.encode()), "path": "/t/BBBBBB/elsewhere"}
    keys = [PublicKey(from_text(entry["device"])) for entry in roster]
    boxes = [to_text(Box(eve, key).encrypt(HAND_OVER + json.dumps(offer).encode())) for key in keys]
    forged = old.envelope.encrypt(eve.public_key.encode() + json.dumps(boxes).encode())
    wiretap.publish(f"{old.topic}/carried-on", bytes(forged), retain=True)

    bo.waits_for("Mei")
    di.tap("Menu")
    assert len(di.download()["round"]) == 2  # from its own copy
    expect(bo.button("Carry on here")).to_be_visible()
    check_layout(bo)
    bo.tap("Carry on here")
    bo.sees("from round 3")
    axe(bo)
    bo.tap("Run the table on this phone")
    bo.link, bo.hosting = bo("[data-invite]").get_attribute("data-invite"), bo
    bo.tap("Close")
    cy.sees("The game goes on at Bo's phone, from round 3.")
    cy.tap("Follow")
    cy.hosting = bo
    di.scan(bo, bo.page.url)  # the host's own address is the link too
    mei.scan(bo, mei.link).tap("Follow")  # charged again, and back at the old table

    after = bo.until(lambda view: all(seat["present"] for seat in view["seats"]))
    for field in ("name", "points", "played"):
        assert [seat[field] for seat in after["seats"]] == [seat[field] for seat in before["seats"]]
    assert (after["round"], after["host"], after["options"]["unit"]) == (3, 1, "sips")
    for phone in (mei, cy, di):
        phone.at_table()
    view = bo.catch_up()
    everyone = [mei, bo, cy, di]
    everyone[view["turn"]].bid(face=6, count=15)
    everyone[(view["turn"] + 1) % 4].challenge(stake=1)
    bo.do("end")
    assert len(cy.download()["round"]) == 3
    for phone in everyone:
        phone.until(lambda _, phone=phone: saved_rounds(phone) == [3])
        assert len(saved_games(phone)) == 1
    # The old host's phone still has the old table, whose rounds must not count again.
    mei.scan(mei).at_table()
    mei.catch_up()
    mei.open("/games")
    expect(mei(".GameRow_game")).to_have_count(1)
    assert len(saved_games(mei)) == 1


@pytest.mark.slow
def test_following_a_phone_that_was_behind_loses_no_round(friend):
    mei = friend().host("Mei", "Chinese bar dice")
    bo, cy = (friend().join(mei, name) for name in ("Bo", "Cy"))
    mei.moves(lambda: mei.tap("Start the game"))
    play_round([mei, bo, cy])
    bo.until(lambda _: saved_rounds(bo) == [1])
    tokens = [phone.token for phone in (mei, bo, cy)]
    bo.page.goto("about:blank")
    view = mei.catch_up()
    for _ in range(2):
        for call in ("10x6", "challenge"):
            turn = {"id": str(view["step"]), "type": "call", "call": call, "step": view["step"]}
            view = mei.ask(f"/tables/{mei.code}/commands", turn, tokens[view["turn"]])["body"]
        view = mei.do("move_on")
    cy.until(lambda _: saved_rounds(cy) == [3])
    mei.page.goto("about:blank")
    bo.scan(mei).tap("Carry on here")
    bo.sees("from round 2")
    bo.tap("Run the table on this phone")
    cy.tap("Follow")
    bo.hosting = cy.hosting = bo
    cy.until(lambda _: sorted(saved_rounds(cy)) == [1, 3])


@pytest.mark.slow
def test_two_who_carry_on_at_once_end_up_at_one_table_and_so_does_a_latecomer(friend):
    mei = friend().host("Mei", "Chinese bar dice")
    rivals = [friend().open().started().join(mei, name) for name in ("Bo", "Cy")]
    screen = friend(size=TV).scan(mei)
    screen.page.get_by_role("link", name="Big screen").click()
    screen.at_table()
    mei.moves(lambda: mei.tap("Start the game"))
    play_round([mei, *rivals])
    for phone in (mei, *rivals):
        phone.until(lambda _, phone=phone: [g["rounds"] for g in saved_games(phone)] == [1])
    for phone in rivals:
        phone.until(lambda _, phone=phone: saved_rounds(phone) == [1])
    first = mei.code
    mei.page.goto("about:blank")
    for phone in rivals:
        phone.tap("Carry on here")
        expect(phone.button("Run the table on this phone")).to_be_enabled()
    soon = rivals[0].page.evaluate("Date.now()") + 1000
    for phone in rivals:
        tap = "(button, at) => { setTimeout(() => button.click(), at - Date.now()); }"
        phone.button("Run the table on this phone").evaluate(tap, soon)
        # A phone that hears the other's offer before it has made its own follows by a tap.
        phone.page.evaluate(FOLLOW_AFTER_A_WHILE, first)
    for phone in rivals:
        expect(phone.page).not_to_have_url(re.compile(first))
        phone.at_table()
    assert rivals[0].code == rivals[1].code
    winner, other = sorted(rivals, key=lambda p: "secretKey" not in p.saved(f"shared.{p.code}"))
    other.hosting = winner
    other.catch_up()
    other.until(lambda _: saved_rounds(other) == [1])

    # That phone dies too, before the first host or the big screen has followed.
    winner.page.goto("about:blank")
    other.tap("Carry on here", "Run the table on this phone", "Close")
    other.hosting = other
    for phone in (mei.scan(other, mei.link), screen):
        for _ in range(2):
            here = phone.code
            phone.tap("Follow")
            expect(phone.page).not_to_have_url(re.compile(here))
        phone.at_table()
    assert screen.page.url.endswith(f"/t/{other.code}/screen")
    assert len(mei.dice()) == 5
    mei.until(lambda _: [game["table"]["code"] for game in saved_games(mei)] == [other.code])


def to_text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")
