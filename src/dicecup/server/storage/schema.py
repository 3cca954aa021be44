"""The database's schema, which Alembic's scripts in migrations/ take from version to version."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from dicecup.words import Refusal

CONTENTS = ("rounds", "games", "tables", "uptime")  # every SQL table that any version has had


def version_of(db: sa.Connection, name: str) -> str | None:
    """Return the schema's version, or None if there is none. Refuse a newer Dicecup's."""
    known = {each.revision for each in ScriptDirectory.from_config(_config(db)).walk_revisions()}
    version = MigrationContext.configure(db).get_current_revision()
    if version is not None and version not in known:
        raise Refusal("database_newer", database=name)
    return version


def bring_up_to_date(db: sa.Connection, name: str) -> None:
    version_of(db, name)  # refuses a newer Dicecup's
    upgrade(db, "head")


def upgrade(db: sa.Connection, version: str) -> None:
    command.upgrade(_config(db), version)


def drop(db: sa.Connection) -> None:
    for table in (*CONTENTS, "alembic_version"):
        db.exec_driver_sql(f"DROP TABLE IF EXISTS {table}")


def _config(db: sa.Connection) -> Config:
    config = Config(attributes={"connection": db})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    return config
