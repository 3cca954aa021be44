"""What a book's player does in a position that the book lacks.

It depends on the cup and the standing bid alone, so that a best response can weigh it for all cups
at once: challenge, unless the bid is probably true, as any bid is that the cup proves.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dicecup.book.duel import CHALLENGE, Duel

_PROBABLY = 0.6


@lru_cache(maxsize=8)
def off_book_moves(duel: Duel) -> NDArray[np.uint8]:
    """Return the move for each rung and cup."""
    moves = np.full((len(duel.raises), len(duel.cups)), CHALLENGE, np.uint8)
    for rung, raises in enumerate(duel.raises):
        if raises:
            highest_first = np.array(list(raises.values()))[::-1]
            # The highest raise that is probably true, or else the likeliest.
            safety = duel.plain_chance[highest_first].round(9).clip(max=_PROBABLY)
            believes = duel.plain_chance[rung] >= _PROBABLY
            moves[rung, believes] = highest_first[safety.argmax(0)][believes]
    return moves
