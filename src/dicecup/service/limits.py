"""Rate limits, which keep one caller from using up a server or a host's phone."""

import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields

from dicecup.game.errors import nearest
from dicecup.service.routes import MESSAGE_BYTES
from dicecup.words import Refusal, excerpt


@dataclass(frozen=True, slots=True)
class Limits:
    """The limits of one process. Those by address leave room for a party behind one router."""

    message_bytes: int = MESSAGE_BYTES
    commands_burst: int = 200  # per seat
    commands_per_second: int = 20
    tables_per_hour: int = 200  # per address, as are the rest
    joins_per_minute: int = 300
    wrong_codes_per_minute: int = 60
    heavy_per_minute: int = 120  # records, hints and reviews, which take real work
    sockets: int = 200  # open sockets and long polls

    @classmethod
    def read(cls, changes: list[str]) -> "Limits":
        """Return the defaults with changes such as `sockets=500`."""
        names, values = [limit.name for limit in fields(cls)], {}
        for change in changes:
            name, _, value = change.partition("=")
            if name not in names:
                raise Refusal("unknown_limit", name=excerpt(name), advice=nearest(name, names))
            if not (value.isascii() and value.isdigit() and len(value) < 10 and int(value) > 0):
                raise Refusal("bad_limit_value", name=name, value=excerpt(value))
            values[name] = int(value)
        return cls(**values)


class RateLimited(Refusal):
    """A rate limit is used up. The same request would be allowed in `retry_after` seconds."""

    def __init__(self, code: str, retry_after: float) -> None:
        super().__init__(code)
        self.retry_after = retry_after


class TokenBuckets:
    """A token bucket for each caller. Only those that are not full are remembered."""

    def __init__(self, refusal: str, burst: int, per_second: float) -> None:
        self._refusal, self._burst, self._per_second = refusal, burst, per_second
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def check(self, who: str, cost: int = 1) -> None:
        """Refuse unless the bucket holds `cost` tokens. A full bucket allows any cost."""
        spare = max(self._burst - cost, 0) / self._per_second
        if (wait := self._full_at.get(who, 0.0) - spare - time.monotonic()) > 0:
            raise RateLimited(self._refusal, wait)

    def charge(self, who: str, cost: int = 1) -> None:
        """Take the whole cost, or refuse and take nothing."""
        self.check(who, cost)
        self.take(who, cost)

    def take(self, who: str, cost: float) -> None:
        """Take the cost of something that is done already, even if that leaves a debt."""
        now = time.monotonic()
        self._full_at[who] = max(self._full_at.pop(who, now), now) + cost / self._per_second
        while next(iter(self._full_at.values())) < now:
            self._full_at.popitem(last=False)

    @contextmanager
    def charging(self, who: str, cost: int = 1) -> Iterator[None]:
        """Charge for the work inside, and give the cost back if that work is refused."""
        self.charge(who, cost)
        try:
            yield
        except Refusal:
            if who in self._full_at:
                self._full_at[who] -= cost / self._per_second
            raise


class RateLimits:
    def __init__(self, limits: Limits) -> None:
        def per(seconds: int, refusal: str, count: int) -> TokenBuckets:
            return TokenBuckets(refusal, count, count / seconds)

        self.commands = TokenBuckets("too_fast", limits.commands_burst, limits.commands_per_second)
        self.tables = per(3600, "too_many_tables", limits.tables_per_hour)
        self.joins = per(60, "too_fast", limits.joins_per_minute)
        self.wrong_codes = per(60, "too_many_wrong_codes", limits.wrong_codes_per_minute)
        self.heavy = per(60, "too_fast", limits.heavy_per_minute)
