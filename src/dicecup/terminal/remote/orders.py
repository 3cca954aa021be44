"""What a line typed at a web table asks for."""

import re
from typing import NamedTuple

from dicecup.game.calls import Double
from dicecup.game.reading import read_call
from dicecup.terminal.keywords import keyword
from dicecup.terminal.remote.snapshot import Snapshot
from dicecup.terminal.seating import DEFAULT_BOT
from dicecup.text.speakers import Speakers
from dicecup.words import Refusal

_COMMANDS = {
    "start": "start",
    "rematch": "rematch",
    "end": "end",
    "out": "sit_out",
    "in": "sit_in",
    "resign": "resign",
    "leave": "leave",
}


class Order(NamedTuple):
    kind: str
    fields: dict[str, object]


def order_for(line: str, table: Snapshot) -> Order | None:
    """The command for the server, or None if there is nothing to send."""
    view, (word, rest) = table.view, keyword(line)
    step: dict[str, object] = {"step": view["step"]}
    if not line or word == "next":
        if view["phase"] == "reveal" and table.awaited:
            return Order("ready", step)
        return Order("move_on", step) if line else None
    if table.seat is None:
        raise Refusal("only_watching")
    if word in ("yes", "no") and (view["claim"] or view["phase"] == "tiebreak"):
        return Order("confirm" if view["claim"] else "tiebreak", {"agree": word == "yes", **step})
    if word == "bot":
        return Order("add_bot", {"bot": rest or DEFAULT_BOT})
    if word in _COMMANDS and not rest:
        return Order(_COMMANDS[word], {})
    if view["claim"] or view["phase"] == "tiebreak":
        raise Refusal("yes_or_no")
    if view["aloud"] and view["phase"] == "bidding":
        return Order("shout", {**_shout(line, table), **step})
    return Order("call", {"call": line, **step})


def _shout(line: str, table: Snapshot) -> dict[str, object]:
    """This seat's challenge to a bid that was made out loud: "Ann: 8 fours; kill 2; double"."""
    bidder, said = Speakers(table.names).split(line)
    if bidder is None:
        raise Refusal("shout_needs_bidder")
    bid, *details = re.split("[;；]", said)
    fields: dict[str, object] = {"bid": bid, "bidder": bidder, "caller": table.seat}
    for detail in details:
        if detail.strip().casefold() in ("no wilds", "无百搭", "無百搭"):
            fields["wild"] = False
        elif (call := read_call(detail)) == Double():
            fields["doubled"] = True
        else:
            fields["call"] = str(call)
    return fields
