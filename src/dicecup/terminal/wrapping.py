"""Wrap lines by their width in cells. Rich breaks only at spaces, of which Chinese has none."""

import re
from collections.abc import Iterator

from rich.cells import cell_len

_CLOSING = "，。、；：！？）」”"
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_BID = "[0-9]+(?:[个個][0-9]| (?:one|two|three|four|five|six|Raven)[^ ]*)"
# What stays on one line: a bid, a word or a Chinese character, with the punctuation on it.
_UNBROKEN = re.compile(rf"[（「“]*(?:{_BID}|[{_WIDE}]|[^ {_WIDE}“”]+|.)[{_CLOSING}]* *", re.DOTALL)


def break_points(text: str, width: int, hang: int = 0) -> Iterator[int]:
    """Yield the offsets at which new lines start. Later lines are `hang` cells shorter."""
    room, used = width, 0
    for match in _UNBROKEN.finditer(text):
        word = match[0]
        fits_a_line = cell_len(word.rstrip()) <= width - hang
        for offset, piece in [(0, word)] if fits_a_line else enumerate(word):
            if used and used + cell_len(piece.rstrip()) > room and piece.strip():
                yield match.start() + offset
                room, used = width - hang, 0
            used += cell_len(piece)
