"""What a server adds to the rate limits: addresses, sockets, and the cost of heavy requests."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil

from starlette.requests import HTTPConnection

from dicecup.api import reviews, study
from dicecup.server import metrics
from dicecup.service.limits import Limits, RateLimits, TokenBuckets
from dicecup.service.requests import Request, read_object
from dicecup.words import Refusal

_BYTES_PER_UNIT = 200_000
_MAX_SIZE_COST = 80  # less than the default limit, so that the longest record opens
_WASTED_SECONDS, _WASTED_SHARE = 30, 0.25  # at once, and of the time after that


class ServerLimits(RateLimits):
    """The rate limits, and a count of each address's open sockets."""

    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self._socket_limit = limits.sockets
        self._sockets: Counter[str] = Counter()
        self._wasted = TokenBuckets("too_fast", _WASTED_SECONDS, _WASTED_SHARE)

    @contextmanager
    def charging_for_job(self, address: str, cost: int) -> Iterator[None]:
        """Charge for heavy work. Work that is refused is free, but may take only so much time."""
        self._wasted.check(address)
        began = time.monotonic()
        with self.heavy.charging(address, cost):
            try:
                yield
            except Refusal:
                self._wasted.take(address, time.monotonic() - began)
                raise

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
