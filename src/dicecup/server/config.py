"""How one server is set up."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from dicecup.server.process.network import Address
from dicecup.service.limits import Limits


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
