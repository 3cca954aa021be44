"""A cup in writing: "R 2 3 3 5 6"."""

import re
import unicodedata
from collections.abc import Iterable

from dicecup.game.dealing import Cup
from dicecup.game.errors import BadDeal
from dicecup.words import excerpt

_MAX_LENGTH = 200
_SPELLINGS = ("1ra一幺⚀", "2二⚁", "3三⚂", "4四⚃", "5五⚄", "6六⚅")
_FACES = {mark: face for face, marks in enumerate(_SPELLINGS, start=1) for mark in marks}
_RAVEN = re.compile("raven|ace|乌鸦|烏鴉")
_GAPS = re.compile(r"[\s,;、|\[\]()]+")


def read_cup(text: str) -> Cup:
    """Read one mark per die, with or without gaps. An empty cup is "" or "-"."""
    typed = unicodedata.normalize("NFKC", text[:_MAX_LENGTH]).lower()
    marks = _GAPS.sub("", _RAVEN.sub("1", typed))
    if marks == "-":
        return ()
    if len(text) > _MAX_LENGTH or not set(marks) <= _FACES.keys():
        raise BadDeal("not_a_cup", text=excerpt(text))
    return tuple(sorted(_FACES[mark] for mark in marks))


def write_cup(cup: Iterable[int], *, ravens: bool) -> str:
    return " ".join("R" if ravens and die == 1 else str(die) for die in cup)
