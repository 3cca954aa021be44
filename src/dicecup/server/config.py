"""How one server is set up."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from random import Random

from dicecup.game.errors import nearest
from dicecup.server.process.network import Address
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


@dataclass(frozen=True, slots=True)
class Config:
    database: str  # a SQLite file's path, or a database URL
    public_url: str | None = None  # the address that invitations carry
    # Set with `--lan`, where the home page lists its open tables.
    lan_addresses: Callable[[], list[Address]] | None = None
    bot_pace: float = 1.0
    limits: Limits = field(default_factory=Limits)
    trusted_proxies: tuple[str, ...] = ()  # addresses whose X-Forwarded-* headers are believed
    metrics: bool = False
    workers: int = 1
    job_process: bool = True  # whether long jobs get a process of their own, or only a thread
    rng: Random | None = None  # for repeatable tests; real dice come from the operating system
    clock: Callable[[], float] = time.time  # a test moves its own, and need not wait
