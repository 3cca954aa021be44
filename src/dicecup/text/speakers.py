"""Calls that name who made them: "Ann: challenge"."""

import re
from collections.abc import Sequence

from dicecup.game.calls import Bid
from dicecup.game.errors import nearest
from dicecup.game.names import MAX_NAME, name_key
from dicecup.game.reading import read_call
from dicecup.words import Refusal, excerpt

# A name may hold a colon, so it is the last one that divides the two.
_SPOKEN = re.compile(r"(.+)[:：](.*)", re.DOTALL)


class Speakers:
    """Finds seats by name, in any case or width."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._seats = {name_key(name): seat for seat, name in enumerate(names)}

    def seat(self, name: str) -> int:
        seat = self._seats.get(name_key(" ".join(name[: 10 * MAX_NAME].split())))
        if seat is None:
            raise Refusal("unknown_player", name=excerpt(name), advice=nearest(name, self.names))
        return seat

    def split(self, text: str) -> tuple[int | None, str]:
        """Return the seat that `text` names, or None, and the call."""
        spoken = _SPOKEN.fullmatch(text)
        if spoken is None:
            return None, text
        try:
            return self.seat(spoken[1]), spoken[2]
        except Refusal as nobody:
            try:  # what comes before the colon may be no name, as in "I bid: 3 fours"
                read_call(text, Bid(1, 2), players=len(self.names))
            except Refusal:
                raise nobody from None
            return None, text
