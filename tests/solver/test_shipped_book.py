"""The manual's figures belong to the books in the package."""

from hashlib import sha256
from pathlib import Path

import pytest

from dicecup import bots
from dicecup.book.library import SHIPPED
from dicecup.solver.exploiting import exploit

PAGE = (Path(__file__).parents[2] / "docs" / "solver.md").read_text(encoding="utf-8")
MOST_EXPLOITABLE = {"raven": 0.02, "dahua": 0.016, "zhai-fei": 0.05}
ENDINGS = [path for path in SHIPPED if path.stem not in MOST_EXPLOITABLE]


def proof_of(path):
    rules, dice = SHIPPED[path]
    return exploit("master", bots.load("master"), rules, dice=dice)


@pytest.mark.parametrize("path", [p for p in SHIPPED if p not in ENDINGS], ids=lambda p: p.name)
def test_the_manual_has_the_checksum_and_what_a_best_response_wins(path):
    assert path.stat().st_size <= 10_000_000
    assert sha256(path.read_bytes()).hexdigest() in PAGE
    proof = proof_of(path)
    assert proof.exploitability.at_most <= MOST_EXPLOITABLE[path.stem]
    opener, second = (f"{winnings.at_most:+.4f}" for winnings in proof)
    assert f"| {opener} | {second} | {proof.exploitability.at_most:.4f} |" in PAGE


def test_the_manual_has_the_size_of_the_endings_and_the_worst_of_them():
    assert (size := sum(path.stat().st_size for path in ENDINGS)) <= 3_000_000
    worst = max(proof_of(path).exploitability.at_most for path in ENDINGS)
    assert f"| at most {worst:.4f} | {size / 1e6:.1f} MB in all |" in PAGE
