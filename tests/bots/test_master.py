import json
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from dicecup import Bid, Challenge, Refusal, Round, Rules, bots, roll
from dicecup.book import library
from dicecup.book.duel import CHALLENGE, START
from dicecup.bots.master import Master, has_book
from dicecup.bots.playing import play_round
from dicecup.bots.referee import CheckedBot
from dicecup.odds.chances import proved

RAVEN, DAHUA = Rules.preset("raven"), Rules.preset("dahua")
SHIPPED = library.file_for(RAVEN, [6, 6])


def test_the_book_fits_the_raven_round_however_the_match_is_scored():
    assert has_book(RAVEN)
    assert has_book(Rules.preset("raven", target=3, tiebreak="never", next_opener="rotate"))
    for settings in ({"dice": 5}, {"wilds": "always"}, {"ones_rank": "high"}):
        assert not has_book(Rules.preset("raven", **settings))
    assert not has_book(Rules.preset("classic", dice=6))


def test_asking_needs_no_numpy_and_playing_needs_no_numba():
    code = """
import sys
sys.modules["numba"] = None
from dicecup import Round, Rules
from dicecup.bots.master import Master, has_book
assert has_book(Rules.preset("raven")) and "numpy" not in sys.modules
assert Master().policy(Round.start(Rules.preset("raven"), [[2] * 6] * 2).view(0))
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    "round_",
    [
        Round.start(Rules.preset("dahua"), [[1, 2, 3, 3, 5]] * 3),
        Round.start(RAVEN, [[1, 2, 3, 3, 5, 6], [4, 4]]),
    ],
)
def test_with_no_past_it_plays_as_expert_where_no_book_fits(round_):
    assert Master().policy(round_.view(0)) == bots.load("expert").policy(round_.view(0))


def test_master_remembers_and_expert_does_not():
    round_ = Round.start(DAHUA, [[1, 2, 3, 3, 5]] * 3).play("5x6")
    past = [round_.play("challenge")] * 12
    fresh, known, expert = round_.view(1), round_.view(1, past), bots.load("expert")
    assert Master().policy(known) != Master().policy(fresh) == expert.policy(known)


def test_it_plays_legally_and_never_challenges_what_its_cup_proves_after_any_bids():
    master, rng, provable = CheckedBot("master", Master()), Random(0), 0
    for _ in range(400):
        round_ = Round.start(RAVEN, roll(RAVEN, [6, 6], rng), rng.randrange(2))
        for _ in range(rng.randrange(7)):
            round_ = round_.play(rng.choice(round_.legal_calls()[:8]))
        view = round_.view(round_.turn)
        policy = master.policy(view)
        if view.bid and proved(view):
            provable += 1
            assert Challenge() not in policy
        assert master.policy(round_.view(1 - round_.turn)) == {}
    assert provable > 30


def test_no_line_of_the_book_challenges_a_proven_bid():
    book = library.load(SHIPPED)
    duel, standing = book.duel, np.repeat(book.rung, book.line_count)
    lines = np.flatnonzero((book.move == CHALLENGE) & (standing != START))
    proven = duel.held[duel.suit] >= duel.claim[:, None]
    assert not book.weights_of(lines)[proven[standing[lines]]].any()


def test_it_opens_with_one_raven_in_about_half_of_all_rounds():
    rng = Random(0)
    views = [Round.start(RAVEN, roll(RAVEN, [6, 6], rng)).view(0) for _ in range(500)]
    assert 200 < sum(Master().policy(view).get(Bid(1, 1), 0) for view in views) < 320


def test_it_beats_odds():
    rng, players = Random(0), [Master(), bots.load("odds")]
    deals = [Round.start(RAVEN, roll(RAVEN, [6, 6], rng), n % 2) for n in range(1000)]
    assert sum(play_round(deal, players, rng).outcome.loser for deal in deals) > 510


def test_the_shipped_book_is_small():
    assert SHIPPED.stat().st_size <= 15_000_000


def tiny_book(path, version=1, **changes):
    """One die each. The opener always bids one 6, and all else is off the book."""
    header = {"version": version, "rules": "raven", "settings": {"dice": 1}}
    arrays = {
        "rung": [0, 0],
        "line_count": [1, 1],
        "move": [6, 0],
        "answer_count": [0, 0],
        "cups": [[0b11111100]] * 2,
        "weights": [255] * 12,
        "ratings": np.zeros((0, 6)),
    }
    arrays = {name: np.array(array, np.uint8) for name, array in arrays.items()}
    np.savez(path, header=json.dumps(header), rated=np.zeros(0, np.int64), **arrays | changes)
    return path


def test_a_book_written_by_the_manual_is_played(tmp_path):
    master = Master(tiny_book(tmp_path / "tiny.npz"))
    round_ = Round.start(Rules.preset("raven", dice=1), [[2], [3]])
    assert master.policy(round_.view(0)) == {Bid(1, 6): 1}
    assert master.policy(round_.play("2x5").view(1)) == {Challenge(): 1}


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"version": 3}, "book_version"),
        ({"move": np.array([200, 0], np.uint8)}, "not_a_book"),
        ({"move": np.array([0, 0], np.uint8)}, "not_a_book"),
        ({"answer_count": np.array([3, 0], np.uint8)}, "not_a_book"),
        ({"weights": np.array([255], np.uint8)}, "not_a_book"),
        ({"weights": np.array([{"pickled"}])}, "not_a_book"),
    ],
)
def test_a_faulty_book_is_refused(changes, code, tmp_path):
    with pytest.raises(Refusal) as refusal:
        Master(tiny_book(tmp_path / "tiny.npz", **changes))
    assert refusal.value.code == code


@pytest.mark.parametrize("size", [0, 10, 5000])
def test_a_book_that_is_cut_off_is_refused(size, tmp_path):
    (tmp_path / "cut.npz").write_bytes(SHIPPED.read_bytes()[:size])
    with pytest.raises(Refusal, match="not a book"):
        Master(tmp_path / "cut.npz")
