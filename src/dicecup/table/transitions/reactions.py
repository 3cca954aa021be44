"""The emotes that fly across the table."""

from dicecup.bots.characters import Emote, reaction
from dicecup.table.model.actions import Context
from dicecup.table.model.events import Revealed
from dicecup.table.model.state import Reaction, Table
from dicecup.words import Refusal

_KEPT = 12
_SECONDS_APART = 1.5


def react(table: Table, seat: int, emote: Emote, now: float) -> Table:
    player = table.seats[seat].id
    if any(r.player == player and r.at > now - _SECONDS_APART for r in table.reactions):
        raise Refusal("too_fast")
    return _add(table, player, emote, now)


def bots_react(table: Table, context: Context) -> Table:
    """Let the bots react to any reveal that this change has brought."""
    for event in table.bookkeeping.events:
        if isinstance(event, Revealed):
            for index, seat in enumerate(table.seats[: len(event.round.hands)]):
                if seat.character and not seat.left:
                    emote = reaction(seat.character, event.round, index, context.rng)
                    table = _add(table, seat.id, emote, context.now) if emote else table
    return table


def _add(table: Table, player: int, emote: Emote, now: float) -> Table:
    reactions = (*table.reactions, Reaction(table.next_id, player, emote, now))
    return table._replace(reactions=reactions[-_KEPT:], next_id=table.next_id + 1)
