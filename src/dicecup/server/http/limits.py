"""Rate limits, which keep one address or seat from using up the server."""

import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil

from starlette.requests import HTTPConnection

from dicecup.api import reviews, study
from dicecup.server import metrics
from dicecup.server.config import Limits
from dicecup.service.requests import Request, read_object
from dicecup.words import Refusal

_BYTES_PER_UNIT = 200_000
_MAX_SIZE_COST = 80  # less than the default limit, so that the longest record opens


class TokenBuckets:
    """A token bucket for each caller. Only those that are not full are remembered."""

    def __init__(self, refusal: str, burst: int, per_second: float) -> None:
        self._refusal = refusal
        self._cost = 1 / per_second
        self._credit = (burst - 1) * self._cost
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def check(self, who: str) -> None:
        if self._full_at.get(who, 0.0) > time.monotonic() + self._credit:
            raise Refusal(self._refusal)

    def charge(self, who: str) -> None:
        self.check(who)
        now = time.monotonic()
        self._full_at[who] = max(self._full_at.pop(who, now), now) + self._cost
        while next(iter(self._full_at.values())) < now:
            self._full_at.popitem(last=False)


class RateLimits:
    def __init__(self, limits: Limits) -> None:
        def per(seconds: int, refusal: str, count: int) -> TokenBuckets:
            return TokenBuckets(refusal, count, count / seconds)

        self.commands = TokenBuckets("too_fast", limits.commands_burst, limits.commands_per_second)
        self.tables = per(3600, "too_many_tables", limits.tables_per_hour)
        self.joins = per(60, "too_fast", limits.joins_per_minute)
        self.wrong_codes = per(60, "too_many_wrong_codes", limits.wrong_codes_per_minute)
        self.heavy = per(60, "too_fast", limits.heavy_per_minute)
        self._socket_limit = limits.sockets
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def open_socket(self, address: str) -> Iterator[None]:
        """Count a socket or a long poll against its address while it is open."""
        if self._sockets[address] >= self._socket_limit:
            raise Refusal("too_many_sockets", limit=self._socket_limit)
        self._sockets[address] += 1
        try:
            with metrics.SOCKETS.track_inprogress():
                yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def cost_of_size(body: bytes) -> int:
    """Return what a long body adds to the cost of a heavy request."""
    return min(len(body) // _BYTES_PER_UNIT, _MAX_SIZE_COST)


def cost_of_moves(request: Request) -> int:
    """Return the cost of a heavy request: 1 for each page's worth of moves that it has graded."""
    graded = 1
    with suppress(KeyError, TypeError):  # its job will refuse the body as malformed
        if request.route.path == "/review/grades":
            moves = reviews.moves_in(read_object(request.body)["rounds"])
            graded = min(moves, reviews.ROUND_MOVES)
        elif request.route.path == "/study/rounds":
            body = read_object(request.body)
            seats = [move["seat"] for round_ in body["rounds"] for move in round_["moves"]]
            graded = min(seats.count(body["seat"]), study.MOST_MOVES)
    return max(ceil(graded / reviews.PAGE_MOVES), 1)


def address_of(connection: HTTPConnection) -> str:
    """Return the address that limits count by. An IPv6 household's whole /64 counts as one."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        return str(address.ipv4_mapped)
    return str(ip_network((int(address), 64), strict=False))
