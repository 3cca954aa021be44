"""Opening the database and bringing its schema up to date."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config as AlembicConfig
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from dicecup.words import Refusal

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("code", sa.String(16), primary_key=True),
    sa.Column("revision", sa.BigInteger, nullable=False),  # rises on every write
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("wake_at", sa.Double, index=True),
    sa.Column("active_at", sa.Double, nullable=False, index=True),
)

# A table as it stood at the end of each game before the current one.
games = sa.Table(
    "games",
    metadata,
    sa.Column("code", sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    sa.Column("game", sa.Integer, primary_key=True),
    sa.Column("state", sa.Text, nullable=False),
)

# Kept apart from the table, so that a move costs the same however long the evening has been.
rounds = sa.Table(
    "rounds",
    metadata,
    sa.Column("code", sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    sa.Column("game", sa.Integer, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("round", sa.Text, nullable=False),
)


def open_database(database: str) -> sa.Engine:
    """An engine on an up-to-date database, given a SQLite file's path."""
    try:
        engine = _sqlite(Path(database.removeprefix("sqlite:///")).expanduser())
        with engine.connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # one migration at a time
            _migrate(connection)
            connection.commit()
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    except (OSError, sa.exc.DBAPIError) as error:
        reason = error.strerror if isinstance(error, OSError) else error.orig
        raise Refusal("database_unusable", database=database, reason=str(reason)) from None
    return engine


def _sqlite(path: Path) -> sa.Engine:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it holds everyone's hidden dice
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": 5, "isolation_level": "IMMEDIATE"},
        hide_parameters=True,  # or an error's text would put dice in the log
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys=ON")

    return engine


def _migrate(connection: sa.Connection) -> None:
    config = AlembicConfig(attributes={"connection": connection})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise Refusal("database_newer")
    command.upgrade(config, "head")
