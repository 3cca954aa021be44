"""`dicecup backup`: copy the server's database."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from dicecup.cli import options
from dicecup.words import Message


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="A new file.")],
    database: options.Database = None,
    lang: options.Lang = None,
) -> None:
    """Copy the server's database, even while people play.

    \b
    Examples:
      dicecup backup friday.sqlite3
    """
    from dicecup.server.storage.backup import back_up

    name, tables = back_up(options.database(database), file)
    done = Message("backup.done", count=tables, database=name, file=str(file))
    print(done.say(options.language(lang)))
