"""`dicecup restore`: put a backup in place of the server's database."""

import signal
from pathlib import Path
from typing import Annotated

from typer import Argument

from dicecup.cli import options
from dicecup.words import Message


def restore(
    file: Annotated[Path, Argument(metavar="FILE", help="A file from `dicecup backup`.")],
    database: options.Database = None,
    lang: options.Lang = None,
) -> None:
    """Put a backup in place of the server's database.

    Stop the server first. What the database holds now is kept in a file.

    \b
    Examples:
      dicecup restore friday.sqlite3
    """
    from dicecup.server.storage import backup

    lang = options.language(lang)
    # SQLite would finish in spite of Ctrl-C, and nobody would be told.
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        name, tables, kept = backup.restore(options.database(database), file)
    finally:
        signal.signal(signal.SIGINT, usual)
    print(Message("restore.done", count=tables, database=name).say(lang))
    if kept:
        print(Message("restore.kept", file=str(kept)).say(lang))
