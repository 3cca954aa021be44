"""Reading a typed call."""

import re

from dicecup.game.calls import Accept, Bid, Call, Challenge, Double, Exact
from dicecup.game.errors import UnreadableCall
from dicecup.words import excerpt


def read_call(text: str, standing: Bid | None = None) -> Call:
    """The call that `text` names, legal or not. `standing` gives "+1" and the like a meaning."""
    if bid := re.fullmatch(r"([0-9]{1,3})x([1-6])([zf]?)", text):
        return Bid(int(bid[1]), int(bid[2]), bid[3] == "z", bid[3] == "f")
    if challenge := re.fullmatch(r"challenge(?: ([0-9]{1,3}))?", text):
        return Challenge(int(challenge[1] or 1))
    for call in (Exact(), Accept(), Double()):
        if text == str(call):
            return call
    raise UnreadableCall("not_a_call", text=excerpt(text))
