from dataclasses import replace
from random import Random

import numpy as np
import pytest

from dicecup import Bid, Challenge, Round, Rules, bots, coach, roll
from dicecup.book import library
from dicecup.book.duel import SECOND, START
from dicecup.coach.book_search import against_book
from dicecup.solver.book_response import respond_to_book

RAVEN, DAHUA = Rules.preset("raven"), Rules.preset("dahua")
CUP = [2, 3, 3, 5, 5, 6]
both_books = pytest.mark.parametrize("rules", [RAVEN, DAHUA], ids=repr)


def after(*calls, cup=CUP):
    round_ = Round.start(RAVEN, [cup, cup], opener=len(calls) % 2)
    for call in calls:
        round_ = round_.play(call)
    return round_.view(0)


def deal(rules, rng, opener=0):
    return Round.start(rules, roll(rules, [rules.dice] * 2, rng), opener)


@pytest.mark.parametrize(
    "calls",
    [
        (),
        ("1x1",),
        ("4x6",),
        ("1x2",),
        ("12x6",),
        ("11x1", "11x2", "12x1"),
        tuple(f"{count}x{face}" for count in range(1, 12) for face in range(1, 7)),
    ],
    ids=lambda calls: " ".join(calls[:3]),
)
def test_every_legal_call_has_a_chance_that_goes_with_its_margin(calls):
    view = after(*calls)
    advice = coach.advise(view)
    assert {entry.call for entry in advice} == set(view.legal_calls())
    assert all(0 <= entry.win_chance <= 1 and -1 <= entry.margin <= 1 for entry in advice)
    assert advice[0].margin == pytest.approx(2 * advice[0].win_chance - 1, abs=0.1)


@pytest.mark.parametrize("bid", ["4x6", "3x4", "6x4"])
def test_a_bid_is_evidence_whether_or_not_master_would_make_it(bid):
    faces = coach.hint(after(bid)).cups[0].faces
    assert faces[0] + faces[int(bid[-1]) - 1] > 2.1  # where a cup usually has 2


def test_the_advice_is_sensible_after_bids_that_master_never_makes():
    low = {entry.call: entry.win_chance for entry in coach.advise(after("2x4"))}
    assert low[Challenge()] < 0.45 and low[Challenge()] < low[Bid(3, 5)] < 0.8
    best, second, *_ = coach.advise(after("8x4"))
    assert best.call == Challenge() and best.win_chance == 1 > second.win_chance


def test_a_chance_is_against_the_book_until_a_bid_that_it_never_makes():
    assert coach.hint(after("4x6")).assumes.code == "coach.assumes.book"
    assert coach.hint(after("1x2")).assumes.code == "coach.assumes.hard"


@both_books
def test_promises_come_true_against_master(rules):
    rng, master, wins, margins = Random(0), bots.load("master"), [], []
    for number in range(120):
        round_, promised = deal(rules, rng, number % 2), []
        while round_.turn is not None:
            if round_.turn:
                call = bots.choose(master, round_.view(1), rng)
            else:
                promised.append(coach.advise(round_.view(0))[0])
                call = promised[-1].call
            round_ = round_.play(call)
        wins += [advice.win_chance - round_.outcome.loser for advice in promised]
        margins += [advice.margin - round_.outcome.margins[0] for advice in promised]
    assert abs(np.mean(wins)) < 0.12  # benchmarks/coach.py looks closer
    assert abs(np.mean(margins)) < 0.24 * rules.max_stake


@pytest.mark.slow  # it compiles the solver
@both_books
def test_the_search_finds_what_the_exact_best_response_wins(rules):
    book = library.find(deal(rules, Random(0)).bidding)
    duel, cup = book.duel, book.duel.cup_number[tuple(CUP[: rules.dice])]
    answers = book.answers(SECOND, START)
    bids = np.array([bid for bid in answers if duel.claim[bid] >= 4])
    exact = respond_to_book(book, np.array([answers[bid] for bid in bids])).winnings[:, cup]
    unrated = replace(book, rated=book.rated[:0])
    looked_up, searched = (
        against_book(b, cup, duel.chance[SECOND], bids, answers) for b in (book, unrated)
    )
    for margins, _ in looked_up, searched:
        assert margins == pytest.approx(exact, abs=0.015 * rules.max_stake)
    assert searched[1] == pytest.approx(looked_up[1], abs=0.03)
