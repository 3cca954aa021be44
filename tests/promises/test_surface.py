"""A program written against a release keeps working. Lines may be added, and never removed."""

from pathlib import Path

from tests.promises.surface import surface

PINNED = set(Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines())


def test_nothing_that_was_promised_has_gone():
    assert sorted(PINNED - set(surface())) == []


def test_everything_public_is_pinned():
    assert sorted(set(surface()) - PINNED) == []
