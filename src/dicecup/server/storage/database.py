"""Connecting to SQLite or PostgreSQL, and bringing the schema up to date."""

import os
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeAlias

import sqlalchemy as sa

from dicecup.server.storage import schema
from dicecup.server.storage.faults import cause_of
from dicecup.words import Message, Refusal

Connection: TypeAlias = Any  # sqlite3's or psycopg's, which agree on all that the store uses

_OLDEST_SQLITE = (3, 35)  # for RETURNING and DROP COLUMN
_MIGRATION_LOCK = 0xD1CEC0

# Set after connecting, since a pooler refuses them at start-up. The URL's own `options` win.
_TIMEOUTS = """
    SELECT set_config(name, '5s', false) FROM pg_settings WHERE source <> 'client'
    AND name IN ('statement_timeout', 'idle_in_transaction_session_timeout')
"""


class Database(ABC):
    name: str  # without its password
    errors: type[Exception]
    begin: str

    @abstractmethod
    def connect(self) -> Connection:
        """Open a connection that commits each statement outside a `begin`."""

    @abstractmethod
    def migrate(self) -> None:
        """Bring the schema up to date. Processes that start together take turns."""

    def sql(self, statement: str) -> str:
        """Return a statement with `?` for its parameters in the form that the driver wants."""
        return statement


class Sqlite(Database):
    errors = sqlite3.Error
    begin = "BEGIN IMMEDIATE"

    def __init__(self, database: str) -> None:
        name = database.removeprefix("sqlite:///")
        if "://" in name or name == ":memory:":
            raise Refusal("bad_database_url")
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            oldest = ".".join(map(str, _OLDEST_SQLITE))
            raise Refusal("sqlite_too_old", found=sqlite3.sqlite_version, oldest=oldest)
        self.path = Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 (pathlib's raises)
        self.name = str(self.path)

    def connect(self) -> Connection:
        db = sqlite3.connect(self.path, timeout=3, isolation_level=None)
        db.execute("PRAGMA foreign_keys=ON")
        # A commit survives a power cut too. On macOS that takes the second as well.
        db.execute("PRAGMA synchronous=FULL")
        db.execute("PRAGMA fullfsync=ON")
        # So that garbled bytes count against their own row, and not against the database.
        db.text_factory = lambda stored: stored.decode(errors="replace")
        return db

    def create(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.touch(mode=0o600)  # it holds everyone's hidden dice

    def migrate(self) -> None:
        self.create()
        engine = sa.create_engine("sqlite://", creator=self.connect, poolclass=sa.NullPool)
        with engine.connect() as db:
            db.exec_driver_sql(self.begin)
            schema.bring_up_to_date(db, self.name)
            db.commit()
            db.exec_driver_sql("PRAGMA journal_mode=WAL")


class Postgres(Database):
    begin = "BEGIN"

    def __init__(self, database: str) -> None:
        if find_spec("psycopg") is None:
            raise Refusal("needs_postgres_extra")
        import psycopg

        try:
            url = sa.make_url(database).set(drivername="postgresql+psycopg")
            self._engine = sa.create_engine(url, creator=self._for_alembic, poolclass=sa.NullPool)
            _, address = self._engine.dialect.create_connect_args(url)
        except (ValueError, sa.exc.ArgumentError):
            raise Refusal("bad_database_url") from None
        self.name = url.set(drivername="postgresql", query={}).render_as_string()
        self.errors = psycopg.Error
        self._options: dict[str, Any] = {
            # A dead server or a stuck peer must end in "try again", not in a wait without end.
            "connect_timeout": 3,
            "tcp_user_timeout": 5000,
            "keepalives_idle": 10,
            "keepalives_interval": 2,
            "application_name": "dicecup",
            **address,
            "client_encoding": "utf8",  # or a SQL_ASCII database would answer in bytes
        }

    def connect(self) -> Connection:
        import psycopg

        db = psycopg.connect(**self._options, autocommit=True)
        db.execute(_TIMEOUTS)
        return db

    def migrate(self) -> None:
        with self.migrating() as db:
            schema.bring_up_to_date(db, self.name)

    @contextmanager
    def transaction(self, isolation: str = "READ COMMITTED") -> Iterator[sa.Connection]:
        """Yield a transaction that may take as long as it needs."""
        with self._engine.execution_options(isolation_level=isolation).begin() as db:
            db.exec_driver_sql("SET LOCAL statement_timeout = 0")
            db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield db

    @contextmanager
    def migrating(self) -> Iterator[sa.Connection]:
        """Yield a transaction that any server must wait for before it starts."""
        with self.transaction() as db:
            db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            yield db

    def sql(self, statement: str) -> str:
        return statement.replace("?", "%s")

    def _for_alembic(self) -> Connection:
        db = self.connect()
        db.autocommit = False
        return db


def is_postgres(database: str) -> bool:
    return database.startswith(("postgres://", "postgresql://", "postgresql+"))


def find_database(path_or_url: str) -> Sqlite | Postgres:
    """Return the database, without touching it."""
    return Postgres(path_or_url) if is_postgres(path_or_url) else Sqlite(path_or_url)


def open_database(path_or_url: str) -> Database:
    """Return the database, with its schema brought up to date."""
    with refusing_faults(database := find_database(path_or_url)):
        database.migrate()
    return database


@contextmanager
def refusing_faults(database: Database) -> Iterator[None]:
    """Turn a fault into a refusal that says why the database is unusable, and what to do."""
    try:
        yield
    except (OSError, sqlite3.Error, sa.exc.DBAPIError, database.errors) as caught:
        error = getattr(caught, "orig", None) or caught
        reason = str(getattr(error, "strerror", None) or error).partition("\n")[0].rstrip(".")
        refusal = Refusal("database_unusable", database=database.name, reason=reason)
        refusal.advise(Message(f"database.{cause_of(error)}.remedy"))
        raise refusal from None
