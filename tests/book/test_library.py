import json
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from dicecup import Refusal, Round, Rules
from dicecup.book import library
from dicecup.bots.playing import play_round
from dicecup.solver.solving import solve
from tests.cli.running import report

RAVEN, DAHUA = Rules.preset("raven"), Rules.preset("dahua")
ONE_DIE_BOOK = Path(__file__).parents[1] / "promises/stored/one-die-1.npz"
ENDING = ("--rules", "dudo", "--set", "wilds=always", "--cups", 2, 1)


@pytest.fixture(autouse=True)
def fresh_library():
    library.forget()
    yield
    library.forget()


def bidding(rules, *dice):
    return Round.start(rules, [[2] * size for size in dice]).bidding


@pytest.mark.parametrize(
    ("rules", "dice", "name"),
    [
        (RAVEN, (6, 6), "raven"),
        (Rules.preset("raven", target=9, next_opener="rotate"), (6, 6), "raven"),
        (Rules.preset("raven", dice=8), (6, 6), "raven"),
        (Rules.preset("classic", dice=6, wilds="until_bid", cut_in=True), (6, 0, 6), "raven"),
        (DAHUA, (5, 5), "dahua"),
        (Rules.preset("dahua", cut_in=True, cut_in_double=True, serial=True), (5, 0, 5), "dahua"),
        (Rules.preset("dahua", bounce=True, direction="opener", round_limit=9), (5, 5), "dahua"),
        (Rules.preset("dahua", zhai_entry="minus_one", fei="double"), (5, 5), "zhai-fei"),
        (Rules.preset("dudo", exact=True), (2, 0, 3), "2v3"),
        (Rules.preset("classic"), (4, 1), "4v1"),
        (Rules.preset("classic", exact=True), (2, 2), None),
        (Rules.preset("dudo"), (5, 1), None),
        (DAHUA, (5, 5, 5), None),
        (Rules.preset("dahua", surrender=True), (5, 5), None),
        (Rules.preset("dahua", max_stake=2), (5, 5), None),
        (Rules.preset("dahua", five_alike=True), (5, 5), None),
        (RAVEN, (6, 5), None),
        (RAVEN, (5, 5), None),
        (Rules.preset("raven", ones_rank="high"), (6, 6), None),
        (Rules.preset("classic", dice=6, wilds="until_bid"), (6, 6, 6), None),
    ],
    ids=repr,
)
def test_a_book_is_found_by_the_rules_that_matter_and_the_cups(rules, dice, name):
    path = library.file_for(rules, dice)
    assert (path and path.stem) == name
    book = library.find(bidding(rules, *dice))
    assert library.has_book(rules, dice) == (book is not None) == (name is not None)
    if book:
        view = Round.start(rules, [[2] * size for size in dice]).view(0)
        assert library.fits(book, view.bidding)
        assert set(book.policy(view)) <= set(view.legal_calls())


@pytest.mark.parametrize("preset", ["dudo", "classic"])
def test_an_ending_has_a_book_for_whichever_cup_opens(preset):
    rng, hands = Random(0), [[2, 5, 6], [], [4]]
    for opener, dice in ((0, (3, 1)), (2, (1, 3))):
        round_ = Round.start(Rules.preset(preset), hands, opener)
        book = library.find(round_.bidding)
        assert (book.rules.name, book.duel.dice) == (preset, dice)
        assert library.download_of(library.file_for(book.rules, dice)) == preset
        assert play_round(round_, [book] * 3, rng).outcome


def test_asking_loads_no_book_and_no_numpy():
    program = (
        "import sys; from dicecup import Rules; from dicecup.book import library;"
        "assert library.has_book(Rules.preset('raven'), [6, 6]); assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.slow  # it compiles the solver
def test_a_kept_book_serves_the_end_of_a_longer_game():
    last_dice = bidding(Rules.preset("dudo", wilds="always"), 2, 0, 1)
    assert library.find(last_dice) is None
    report("solve", *ENDING, "--keep", "--target", 0.5)
    report("solve", *ENDING, "--keep", "--target", 0.5, "--set", "cut_in=true")
    assert library.find(last_dice).rules == Rules.preset("dudo", wilds="always", cut_in=True)
    assert len(list(library.own_folder().iterdir())) == 1


@pytest.mark.slow  # it compiles the solver
def test_a_preferred_book_goes_before_a_shipped_one(tmp_path):
    with (tmp_path / "quick.npz").open("wb") as file:
        solve(DAHUA, 1, iterations=1, memory=500_000_000).book.write(file)
    shipped = library.find(bidding(DAHUA, 5, 5))
    library.prefer(tmp_path / "quick.npz")
    assert len(library.find(bidding(DAHUA, 5, 5)).rung) < len(shipped.rung)


def test_a_stray_file_among_the_books_is_named_and_passed_over(caplog):
    library.own_folder().mkdir(parents=True)
    (library.own_folder() / "notes.npz").write_text(json.dumps("no book"))
    assert library.has_book(RAVEN, [6, 6])
    assert "notes.npz is not a book" in caplog.text


def test_a_missing_book_is_asked_for_until_it_comes(tmp_path, monkeypatch):
    rules, path, asked = Rules.preset("raven", dice=1), tmp_path / "one.npz", []
    monkeypatch.setattr(library, "SHIPPED", {path: (rules, (1, 1))})
    with pytest.raises(Refusal, match="is missing"):
        library.find(bidding(rules, 1, 1))
    monkeypatch.setattr(library, "on_missing", asked.append)
    assert library.find(bidding(rules, 1, 1)) is None
    assert asked == [path]

    monkeypatch.setattr(library, "on_missing", lambda path: shutil.copy(ONE_DIE_BOOK, path))
    assert library.find(bidding(rules, 1, 1)).rules == rules
