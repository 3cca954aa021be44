"""Track who is present. Presence is stored as expiry times, so that it outlives any one process."""

from collections.abc import Collection

from dicecup.table.model.phases import Lobby, Over
from dicecup.table.model.state import Seat, Table

AFTER_REQUEST = 30.0  # how long a request keeps its sender present
SOCKET_LEASE = 60.0  # how long a socket whose process has died still counts as open
_AFTER_CLOSE = 4.0  # long enough that a reload does not show as leaving
_SLACK = 2.0  # saves a write for each request in a burst

IDLE_EXPIRY = 24 * 3600.0  # between games
RECORD_EXPIRY = 30 * 24 * 3600.0


def note_request(table: Table, key: str, now: float) -> Table:
    """Keep the holder of `key` present for a while after a request."""
    if table.seat_with_key(key) is None or table.holder(key).request_until >= now + AFTER_REQUEST:
        return table
    return table.with_holder(key, request_until=now + AFTER_REQUEST + _SLACK)


def note_sockets(table: Table, keys: Collection[str], now: float) -> Table:
    """Renew the leases of the keys that have sockets open.

    This renews well before `lease_is_short`, so that a busy table needs no write for that alone.
    """
    if not _lease_ends_by(table, keys, now + SOCKET_LEASE * 5 / 6):
        return table
    return _set_leases(table, keys, now + SOCKET_LEASE)


def note_closed(table: Table, keys: Collection[str], now: float) -> Table:
    """Cut short the leases of closed sockets. A process with another socket open renews them."""
    return _set_leases(table, keys, now + _AFTER_CLOSE)


def lease_is_short(table: Table, keys: Collection[str], now: float) -> bool:
    """Return whether a lease ends so soon that it is worth a write just to renew it."""
    return _lease_ends_by(table, keys, now + SOCKET_LEASE / 3)


def update(table: Table, now: float) -> Table:
    """Bring each seat's `present` up to date."""
    for index, seat in enumerate(table.seats):
        present = _present_until(table, seat) > now
        if present and not seat.present:
            table = welcome_back(table.with_seat(index, present=True), index)
        elif seat.present and not present:
            table = table.with_seat(index, present=False)
    return table


def welcome_back(table: Table, index: int) -> Table:
    """Give a seat back to its person, who was away or idle."""
    seat = table.seats[index]
    if not (seat.idle or seat.stand_in or seat.offered):
        return table
    table = table.with_seat(index, idle=False, stand_in=False, offered=False)
    return table.with_notice("back", name=seat.name) if seat.stand_in or seat.idle else table


def next_departure(table: Table) -> float | None:
    """Return when the next seat stops being present, unless it is heard from."""
    return min((_present_until(table, seat) for seat in table.seats if seat.present), default=None)


def expired(table: Table, now: float) -> bool:
    """Return whether nobody has come for too long. An unfinished game lasts as long as records."""
    patience = IDLE_EXPIRY if isinstance(table.phase, Lobby | Over) else RECORD_EXPIRY
    return now > table.bookkeeping.active_at + patience


def _present_until(table: Table, seat: Seat) -> float:
    holder = table.holder(seat.key)
    return max(holder.request_until, holder.socket_until)


def _seated(table: Table, keys: Collection[str]) -> list[str]:
    return [seat.key for seat in table.seats if seat.key and seat.key in keys]


def _lease_ends_by(table: Table, keys: Collection[str], time: float) -> bool:
    return any(table.holder(key).socket_until < time for key in _seated(table, keys))


def _set_leases(table: Table, keys: Collection[str], until: float) -> Table:
    for key in _seated(table, keys):
        table = table.with_holder(key, socket_until=until)
    return table
