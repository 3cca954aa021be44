"""Writing the solver's files, so that a failure leaves an old one whole."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from dicecup.book import library
from dicecup.game.rules import Rules
from dicecup.game.settings import spell
from dicecup.words import Refusal


def place_in_library(rules: Rules, dice: tuple[int, int] | None) -> Path:
    """Return where to keep the user's book for this round: over their present one, if any."""
    folder, present = library.own_folder(), library.file_for(rules, dice or [rules.dice] * 2)
    assert folder is not None
    if present and present.parent == folder:
        return present
    with _refusing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    settings = [f"{key}={spell(value)}" for key, value in rules.house_rules.items()]
    cups = ["{}v{}".format(*dice)] if dice else []
    return folder / f"{','.join([rules.name, *settings, *cups])}.npz"


def check_writable(path: Path) -> None:
    with _refusing(path):
        if path.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if path.exists() and not path.is_file():
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
        TemporaryFile(dir=path.parent).close()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a draft, which replaces `path` if the block succeeds."""
    draft = path.with_name(f"{path.name}.part")
    with _refusing(path):
        try:
            with draft.open("wb") as file:
                yield file
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal("solver_unwritten", path=str(path), reason=str(error.strerror)) from error
