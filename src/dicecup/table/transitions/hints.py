"""Who may have a hint, and what the coach is shown for it."""

from collections.abc import Sequence

from dicecup.game.round import Round, View
from dicecup.table.model.phases import Calling
from dicecup.table.model.state import Table
from dicecup.words import Refusal


def allowed(table: Table) -> bool:
    """Return whether hints are on: always against bots alone, and otherwise as the host says."""
    return table.options.hints or sum(not (s.bot or s.left) for s in table.seats) == 1


def hint_view(table: Table, key: str, past: Sequence[Round] = ()) -> View:
    """Return the seat's view for the coach. `past` is the game's latest finished rounds."""
    phase, seat = _check_allowed(table, key)
    return phase.deal.round.view(seat, past=past)


def take(table: Table, key: str) -> Table:
    """Mark the seat's call as hinted, if it is the table's next."""
    (_, seat), hinted = _check_allowed(table, key), table.bookkeeping.hinted
    return table if seat in hinted else table.with_bookkeeping(hinted=hinted | {seat})


def _check_allowed(table: Table, key: str) -> tuple[Calling, int]:
    """Return the phase and the seat of `key`, or refuse it a hint."""
    seat = table.seat_of(key)
    if not allowed(table):
        raise Refusal("hints_off")
    if not isinstance(phase := table.phase, Calling):
        raise Refusal("not_bidding")
    cups = phase.deal.round.hands
    if seat >= len(cups) or not cups[seat] or table.seats[seat].blind:
        raise Refusal("no_cup_to_hint")
    return phase, seat
