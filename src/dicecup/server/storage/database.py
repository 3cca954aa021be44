"""Connecting to SQLite or PostgreSQL, and bringing the schema up to date."""

import sqlite3
from abc import ABC, abstractmethod
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeAlias

import sqlalchemy as sa
from alembic import command
from alembic.config import Config as AlembicConfig
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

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
        self._path = Path(name).expanduser().absolute()
        self.name = str(self._path)

    def connect(self) -> Connection:
        db = sqlite3.connect(self._path, timeout=3, isolation_level=None)
        db.execute("PRAGMA foreign_keys=ON")
        # A commit survives a power cut too. On macOS that takes the second as well.
        db.execute("PRAGMA synchronous=FULL")
        db.execute("PRAGMA fullfsync=ON")
        # So that garbled bytes count against their own row, and not against the database.
        db.text_factory = lambda stored: stored.decode(errors="replace")
        return db

    def migrate(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not self._path.exists():
            self._path.touch(mode=0o600)  # it holds everyone's hidden dice
        engine = sa.create_engine("sqlite://", creator=self.connect, poolclass=sa.NullPool)
        with engine.connect() as db:
            db.exec_driver_sql(self.begin)
            _upgrade(db, self.name)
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
        with self._engine.connect() as db:
            db.exec_driver_sql("SET LOCAL statement_timeout = 0")
            db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            _upgrade(db, self.name)

    def sql(self, statement: str) -> str:
        return statement.replace("?", "%s")

    def _for_alembic(self) -> Connection:
        db = self.connect()
        db.autocommit = False
        return db


def is_postgres(database: str) -> bool:
    return database.startswith(("postgres://", "postgresql://", "postgresql+"))


def open_database(path_or_url: str) -> Database:
    """Return the database, with its schema brought up to date."""
    database = Postgres(path_or_url) if is_postgres(path_or_url) else Sqlite(path_or_url)
    try:
        database.migrate()
    except OSError as error:
        raise unusable(database, error) from None
    except sa.exc.DBAPIError as error:
        raise unusable(database, error.orig or error) from None
    return database


def unusable(database: Database, error: BaseException) -> Refusal:
    """Return the refusal that says why a server will not start, and what to do about it."""
    reason = str(getattr(error, "strerror", None) or error).partition("\n")[0].rstrip(".")
    refusal = Refusal("database_unusable", database=database.name, reason=reason)
    refusal.advise(Message(f"database.{cause_of(error)}.remedy"))
    return refusal


def _upgrade(db: sa.Connection, name: str) -> None:
    config = AlembicConfig(attributes={"connection": db})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(db).get_current_revision()
    if current is not None and current not in known:
        raise Refusal("database_newer", database=name)
    command.upgrade(config, "head")
    db.commit()
