"""How one server is set up."""

from dataclasses import dataclass, field
from random import Random, SystemRandom


@dataclass(frozen=True, slots=True)
class Limits:
    """Per process. Those by address leave room for a party behind one router."""

    message_bytes: int = 16 * 1024
    commands_burst: int = 200  # per seat
    commands_per_second: float = 20
    tables_per_hour: int = 200  # per address, as are the rest
    joins_per_minute: int = 300
    wrong_codes_per_minute: int = 60
    heavy_per_minute: int = 120  # records, hints and reviews, which take real work
    sockets: int = 200  # open sockets and long polls


@dataclass(frozen=True, slots=True)
class Config:
    database: str  # a SQLite file's path, or a database URL
    public_url: str | None = None  # the address that invitations carry
    lan_url: str | None = None  # set on a party's server, whose home page lists its open tables
    bot_pace: float = 1.0
    limits: Limits = field(default_factory=Limits)
    rng: Random = field(default_factory=SystemRandom)  # rolls the dice
