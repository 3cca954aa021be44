"""Back up the server's database, and restore it.

A backup is a SQLite file whichever database it came from, and keeps the schema version that it was
taken at. Every copy passes through a temporary database, where it is checked.
"""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from dicecup.server.storage import schema
from dicecup.server.storage.database import Postgres, Sqlite, find_database, refusing_faults
from dicecup.server.storage.faults import cause_of
from dicecup.text.files import within, write_atomically
from dicecup.words import Refusal

_STOPPING_SECONDS = 3.0  # PostgreSQL lists a connection for a moment after its server has gone
_SERVERS = """
    SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
    AND starts_with(application_name, 'dicecup') AND pid <> pg_backend_pid()
"""
_ROWS_AT_ONCE = 1000


def back_up(path_or_url: str, file: Path) -> tuple[str, int]:
    """Copy a database at one moment to a new file. Return its name and its count of game tables."""
    database = find_database(path_or_url)
    with _temporary_database() as copy:
        with refusing_faults(database):
            if isinstance(database, Postgres):
                _read_postgres(database, copy)
            elif database.path.exists():
                _read_sqlite(database.path, copy)
            if (tables := _check(copy, database.name)) is None:
                raise Refusal("nothing_to_back_up", database=database.name)
        _save(copy, file)
    return database.name, tables


def restore(path_or_url: str, file: Path) -> tuple[str, int, Path | None]:
    """Put a backup in place of a database.

    Return the database's name, its count of game tables, and any file that keeps what it held.
    """
    database = find_database(path_or_url)
    with _temporary_database() as copy:
        with within(file):
            tables = _read_backup(file, copy)
        with refusing_faults(database):
            if isinstance(database, Postgres):
                kept = _replace_postgres(database, copy, _name_for_replaced(file))
            else:
                kept = _replace_sqlite(database, copy, _name_for_replaced(database.path))
    return database.name, tables, kept


def _temporary_database() -> closing[sqlite3.Connection]:
    db = sqlite3.connect("", isolation_level=None)
    db.text_factory = lambda stored: stored.decode(errors="replace")  # a row may be garbled
    return closing(db)


@contextmanager
def _through_sqlalchemy(db: sqlite3.Connection) -> Iterator[sa.Connection]:
    engine = sa.create_engine("sqlite://", creator=lambda: db, poolclass=sa.StaticPool)
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN")
        yield connection


def _check(copy: sqlite3.Connection, name: str) -> int | None:
    """Return how many game tables a sound copy holds, or None if it is not Dicecup's."""
    with _through_sqlalchemy(copy) as db:
        found = set(sa.inspect(db).get_table_names())
        if "tables" not in found or (version := schema.version_of(db, name)) is None:
            return None
    with _temporary_database() as empty, _through_sqlalchemy(empty) as db:
        schema.upgrade(db, version)
        whole = found.issuperset(sa.inspect(db).get_table_names())
    if not whole or copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise Refusal("database_damaged", database=name)
    return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])


def _read_backup(file: Path, copy: sqlite3.Connection) -> int:
    if not os.path.exists(file):  # noqa: PTH110
        raise Refusal("file_missing")
    try:
        _read_sqlite(file, copy)
        tables = _check(copy, str(file))
    except (sqlite3.Error, sa.exc.DBAPIError) as error:
        raise Refusal("bad_backup", reason=str(getattr(error, "orig", error))) from None
    if tables is None:
        raise Refusal("not_a_backup")
    return tables


def _read_sqlite(file: Path, copy: sqlite3.Connection) -> None:
    with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=rw", 3, uri=True)) as db:
        # Begin to read first: `backup` would wait for a lock without end.
        db.execute("BEGIN")
        db.execute("SELECT count(*) FROM sqlite_master")
        db.backup(copy)


def _read_postgres(database: Postgres, copy: sqlite3.Connection) -> None:
    with database.transaction("REPEATABLE READ") as source, _through_sqlalchemy(copy) as target:
        if version := schema.version_of(source, database.name):
            schema.upgrade(target, version)
            _copy_rows(source, target, columns_from=target)


def _copy_rows(source: sa.Connection, target: sa.Connection, columns_from: sa.Connection) -> None:
    """Copy the columns that SQLite has. PostgreSQL's others are about running servers."""
    (known := sa.MetaData()).reflect(columns_from, only=lambda name, _: name in schema.CONTENTS)
    for table in known.sorted_tables:
        target.execute(table.delete())  # a migration may have put a row in
        with source.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE)) as rows:
            for some in rows.mappings().partitions():
                target.execute(table.insert(), list(map(dict, some)))


def _save(db: sqlite3.Connection, file: Path) -> None:
    """Write a database to a new file that only this user can read: all of it, or nothing."""
    with within(file):
        if os.path.lexists(file):
            raise Refusal("backup_exists")
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(prefix=".dicecup-", dir=file.parent) as folder:
                (draft := Path(folder, "draft")).touch(mode=0o600)
                with closing(sqlite3.connect(draft)) as saved:
                    db.backup(saved)
                    saved.execute("PRAGMA journal_mode=DELETE")  # one file, which opens anywhere
                draft.replace(file)
        except (OSError, sqlite3.OperationalError) as error:
            reason = getattr(error, "strerror", None) or str(error)
            raise Refusal("file_unwritable", reason=reason) from None


def _name_for_replaced(beside: Path) -> Path:
    return beside.with_name(f"replaced-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3")


def _replace_sqlite(database: Sqlite, copy: sqlite3.Connection, keep: Path) -> Path | None:
    """Write over the file in one transaction, so that it keeps its owner."""
    existed = database.path.exists()
    database.create()
    try:
        with _sole_connection(database) as db:
            if existed:
                _save(db, keep)
            copy.backup(db)
    except sqlite3.DatabaseError as error:
        if cause_of(error) != "damaged":
            raise
        _empty_into(database.path.resolve(), keep)
        with _sole_connection(database) as db:
            copy.backup(db)
    return keep if existed else None


def _empty_into(damaged: Path, keep: Path) -> None:
    """Keep the bytes of a database that SQLite cannot read, and leave its files empty."""
    files = {Path(f"{damaged}{ending}"): Path(f"{keep}{ending}") for ending in ("", "-wal")}
    for file in filter(Path.exists, files):
        files[file].touch(mode=0o600)
        write_atomically(files[file], file.read_bytes())
    for file in filter(Path.exists, files):
        file.write_bytes(b"")


@contextmanager
def _sole_connection(database: Sqlite) -> Iterator[sqlite3.Connection]:
    """Lock the file. This fails while a server, however idle, has it open."""
    with closing(sqlite3.connect(database.path, _STOPPING_SECONDS, isolation_level=None)) as db:
        try:
            db.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.OperationalError as error:
            if cause_of(error) == "locked":
                raise Refusal("database_in_use", database=database.name) from None
            raise
        yield db


def _replace_postgres(database: Postgres, copy: sqlite3.Connection, keep: Path) -> Path | None:
    with database.migrating() as target, _through_sqlalchemy(copy) as source:
        _wait_for_servers_to_stop(target, database.name)
        target.exec_driver_sql(f"SET LOCAL lock_timeout = '{_STOPPING_SECONDS}s'")
        if existed := schema.version_of(target, database.name):
            with _temporary_database() as before:
                _read_postgres(database, before)
                _save(before, keep)
            schema.drop(target)
        schema.upgrade(target, schema.version_of(source, database.name) or "head")
        _copy_rows(source, target, columns_from=source)
    return keep if existed else None


def _wait_for_servers_to_stop(db: sa.Connection, name: str) -> None:
    deadline = time.monotonic() + _STOPPING_SECONDS
    while db.exec_driver_sql(_SERVERS).scalar():
        if time.monotonic() > deadline:
            raise Refusal("database_in_use", database=name)
        time.sleep(0.1)
        db.exec_driver_sql("SELECT pg_stat_clear_snapshot()")
