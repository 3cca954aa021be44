"""The explorer, a round from memory, and the score against friends."""

import re

from playwright.sync_api import expect

from dicecup import Bid, Player
from dicecup.study import drills
from dicecup.text import record
from tests.browser.test_coach import choose_file
from tests.browser.test_study import (
    best_call,
    filed,
    history,
    import_file,
    link,
    make_call,
    stored,
)
from tests.server.harness import on_turn, play_round
from tests.study.games import blunders


def test_the_explorer_is_tapped_through_and_lives_in_its_address(server, phone, look):
    me = phone(server).open("/lesson")
    link(me, "Explorer")
    me.sees("From the book")
    look(me)
    me.tap("4 sixes 23%")
    me.sees("holds 2.4 dice that count")
    expect(me(".Explorer_groups tbody tr").first).to_have_text("024%42%55%0%0%")
    look(me)
    me.tap("Put in a cup", "2", "3", "3", "4", "5")
    look(me)
    me.tap("5")
    me.page.reload()
    me.tap("challenge 76%")
    me.sees("What “challenge” says")
    me.tap("4 sixes", "All cups", "Another call")
    me(".BidPicker_faces button").nth(1).click()
    me(".BidPicker_counts").get_by_text("9", exact=True).click()
    me(".BidPicker_confirm").click()
    me.sees("never makes this call")
    me.sees("“9 twos”")
    me.open("/explore?rules=dudo&cups=3,2").sees("From the book")
    me.open("/explore?rules=dahua").tap("Others: ", "2 threes zhai ")
    me.sees("What “2 threes zhai” says")
    me.open("/explore?rules=dahua&calls=3x6,3x4z,3x6z&hand=2,3,4,4,4").sees("Next: B")
    look(me)
    me.open("/explore?calls=4x6,3x6").sees("3x6")
    me.tap("4 sixes")
    me.sees("Next: B")


def test_a_hint_a_drill_and_a_review_open_it_at_their_position(server, phone, look):
    people = server.table("Ann", "Bo", "Cy", rules="dahua")
    people[0].do("options", hints=True)
    on_turn(people).call("5x4")
    me = phone(server).sit_as(mine := on_turn(people))
    me.tap("Hint", "Explore")
    me.sees(f"Next: {['Ann', 'Bo', 'Cy'][people.index(mine)]}")
    me.sees("What “5 fours” says")
    me.sees("no book")
    expect(me(".Explorer_cup")).to_have_attribute("aria-label", ", ".join(map(str, me.dice())))
    look(me)
    me.tap("Close")
    expect(me.button("Play it: ")).to_be_visible()

    puzzle = drills.themed("zhai", 0)[0]
    make_call(me.open("/drills?set=zhai"), best_call(puzzle))
    me.tap("Explore")
    expect(me(".Explorer_steps li")).to_have_count(len(puzzle["calls"]) + 1)
    expect(me(".Explorer_cup")).to_have_attribute("aria-label", ", ".join(map(str, puzzle["hand"])))

    choose_file(me.open("/review"), record.dumps(blunders(1)).encode())
    me(".Overview_moment").filter(has_text="challenge, on 3 fives").click()
    me.tap("Show the answer")
    look(me)
    me.tap("Explore")
    me.sees("What “3 fives” says")
    expect(me(".Explorer_cup")).to_have_attribute("aria-label", "1, 5, 5, 5, 6")


def test_last_nights_round_is_graded_and_a_mistake_is_kept_as_a_drill(server, phone, look):
    me = phone(server).open("/position?rules=dahua&hand=1,5,5,5,6")
    for turn, bid in (("your", Bid(3, 6)), ("B's", Bid(4, 5))):
        me.tap(f"Add {turn} call")
        make_call(me, bid)
    me.sees("Your call now")
    me.tap("Add your call")
    look(me)
    me(".Strip_challenge").click()
    me.tap("Stake 1")
    me.sees("You: challenge")
    expect(me(".Verdict_verdict")).to_have_count(2)
    expect(me.button("Add your call")).to_be_disabled()
    me.tap("Keep as a drill")
    me.sees("In your drills")
    look(me)
    [card] = stored(me, "cards")
    assert card["puzzle"]["calls"] == ["A: 3x6", "B: 4x5"]

    with me.open("/games").page.expect_download() as download:
        me.tap("Export")
    other = import_file(phone(server).open("/games"), download.value.path().read_bytes())
    other.is_told("Imported")
    make_call(other.open("/drills?set=mistakes"), best_call(card["puzzle"]))
    other.sees("It comes back in 3 days.")


def test_the_score_against_friends_follows_the_owner_of_a_shared_phone(server, phone, look):
    # The first of each pair loses, and sat down first.
    pairs = [
        ("Ann", "Bo"),
        ("ann", "Bo"),
        ("Bo", "Ann"),
        ("Bo", "Cy"),
        ("Ann", "Christopher Columbus"),
    ]
    games = [blunders(1, names) for names in (*pairs, ("Ann", Player("Basil", "odds")))]
    me = phone(server).open("/games")
    import_file(me, history(*(filed(game, number) for number, game in enumerate(games))))
    me.tap("You against your friends")
    rows = ["Bo1–2You trail", "Christopher Columbus0–1You trail"]
    expect(me("[role=dialog] li")).to_have_text(rows)
    look(me)

    ann, _ = people = server.table("Ann", "Bo", rules="dahua")
    me.sit_as(*people)
    loser = play_round(people)["reveal"]["loser"]
    ann.invite("Di")  # too late to play a round
    ann.do("end")
    me.sees("2–2" if loser else "1–3")
    expect(me("body")).not_to_contain_text(re.compile(r"Di\d–\d"))


def test_a_cut_in_and_the_answers_to_it_are_entered_and_graded(server, phone):
    house = "rules=dahua&cut_in=true&redouble=true&redoubles=3"
    me = phone(server).open(f"/position?{house}&hand=1,5,5,5,6&others=5,5&opener=1&calls=9x2")
    me.tap("You cut in")
    me(".Strip_challenge").click()
    me.tap("Stake 1", "Add B's call", "Double ", "Add your call", "Accept ")
    me.sees("You: accept")
    expect(me(".Verdict_verdict")).to_have_count(2)
