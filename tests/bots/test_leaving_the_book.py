"""When Master leaves its book, and the stop that bounds what that can cost."""

from random import Random

import pytest

from dicecup import Round, Rules, bots
from dicecup.book import library
from dicecup.bots.evening import play_evening
from dicecup.bots.master import Master
from dicecup.bots.memory import USUAL, Memory
from dicecup.bots.registry import load_any
from dicecup.network.reads import reads

RAVEN, DAHUA = Rules.preset("raven"), Rules.preset("dahua")


def wild_bid(rules, *, true, stake=1, by="player"):
    """A round in which seat 1 bids all the dice, as no book does, and Master challenges."""
    hands = [[6 if true else 2] * rules.dice, [6] * rules.dice]
    round_ = Round.start(rules, hands, opener=1).play(f"{2 * rules.dice}x6", by=by)
    return round_.play(f"challenge {stake}")


def leaves(past, rules=RAVEN, master=None, dice=None):
    """Whether Master, at seat 0, opens the next round away from its book."""
    hands = [[1, 2, 3, 3, 5, 6][:size] for size in dice or [rules.dice] * 2]
    view = Round.start(rules, hands).view(0, past)
    return (master or Master()).policy(view) != library.find(view.bidding).policy(view)


WON, LOST = wild_bid(RAVEN, true=False), wild_bid(RAVEN, true=True)  # by Master


@pytest.mark.parametrize(
    ("past", "expected"),
    [
        ([], False),
        ([WON], True),
        ([LOST], True),  # the cups are the evidence, and not the score
        ([WON, LOST], True),
        ([WON, LOST, LOST], False),
        ([WON, LOST, LOST, *[WON] * 36], False),  # luck on the book earns nothing
        ([WON, LOST, LOST, *[WON] * 37], True),  # but 40 rounds earn another try
        ([*[WON] * 4, *[LOST] * 4], True),  # what it has won off the book may be risked
        ([*[WON] * 4, *[LOST] * 5], False),
        ([wild_bid(RAVEN, true=False, by="stand_in")] * 5, False),
    ],
)
def test_it_leaves_after_a_stray_until_that_has_lost_two_rounds(past, expected):
    assert leaves(past) == expected


@pytest.mark.parametrize("rules", [RAVEN, DAHUA], ids=repr)
def test_no_run_of_results_costs_more_than_the_bound(rules):
    rng, master, top, off_book = Random(0), Master(), rules.max_stake, 0
    for _ in range(4):
        past, lost = [], 0
        for number in range(90):
            if left := leaves(past, rules, master):
                off_book += 1
            # As bad as can be: mostly lose while Master is on its book, and win when it is off.
            true = rng.random() < (0.7 if left else 0.3)
            past.append(wild_bid(rules, true=true, stake=rng.choice([1, top])))
            lost -= past[-1].outcome.margins[0] * left
            assert lost <= top * (2 + number // 40)
    assert off_book > 20


@pytest.mark.parametrize("rules", [RAVEN, DAHUA], ids=repr)
def test_the_book_never_draws_it_off(rules):
    master = Master()
    table = [master, master.book_for(rules)]
    past = tuple(play_evening(lambda _: table, rules, Random(0), 150))
    assert master.ledger(0, 1, past).strays == 0


def test_strays_are_forgotten_once_the_player_keeps_to_the_book():
    master = Master()
    table = [master.book_for(RAVEN)] * 2
    past = [WON, *play_evening(lambda _: table, RAVEN, Random(0), 60)]
    assert not master.ledger(0, 1, tuple(past))._replace(lead=0).leaves(table[0])


def test_what_another_player_did_is_no_evidence():
    hands = [[2] * 5, [3] * 5, []]
    past = [Round.start(DAHUA, hands, 1).play("10x6").play("challenge 3")] * 20
    round_ = Round.start(DAHUA, [[1, 2, 3, 3, 5], [], [4, 4, 5, 5, 6]])
    assert Master().policy(round_.view(0, past)) == Master().policy(round_.view(0))


def test_it_keeps_to_the_book_between_unequal_cups():
    dudo = Rules.preset("dudo")
    past = [Round.start(dudo, [[2, 2], [3, 3]], 1).play("4x6").play("challenge")] * 3
    assert leaves(past, dudo, dice=(3, 3))
    assert not leaves(past, dudo, dice=(3, 2))


def test_one_master_answers_for_each_past_by_itself():
    master = Master()
    pasts = [WON], [], [WON, LOST, LOST], [LOST, WON, WON, WON]
    assert [leaves(past, master=master) for past in pasts] == [True, False, False, True]


def test_a_memory_stands_in_for_the_past():
    rng, table = Random(0), [bots.load("master"), load_any("loyalist")]
    past = play_evening(lambda _: table, RAVEN, rng, 12)
    memories = [Memory("raven")] * 2
    for number, round_ in enumerate(past):
        for before, move in round_.replay():
            if move.seat == 0:
                assert move.call in Master().remembering(memories).policy(before.view(0)), number
        memories = [m.after(round_, s, against_master=s == 1) for s, m in enumerate(memories)]
    assert memories[1].ledger == Master().ledger(0, 1, tuple(past))
    assert memories[1].ledger.lead  # so it did leave


def test_a_player_with_a_habit_does_worse_than_against_the_book():
    def margin(bot):
        rng, table = Random(0), [bot, load_any("timid")]
        evenings = (play_evening(lambda _: table, DAHUA, rng, 10) for _ in range(25))
        return sum(round_.outcome.margins[0] for evening in evenings for round_ in evening)

    assert margin(Master()) > margin(Master().book_for(DAHUA)) + 50


@pytest.mark.parametrize("rules", [RAVEN, DAHUA], ids=repr)
def test_a_habit_is_told_by_how_far_it_is_from_hards(rules):
    played = play_evening(lambda _: [bots.load("hard")] * 2, rules, Random(0), 150)
    for name, (hits, chances) in reads(played, 0).items():
        if name in USUAL and chances:
            assert hits / chances == pytest.approx(USUAL[name], abs=0.15), name
