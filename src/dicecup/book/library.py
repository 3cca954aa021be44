"""The books that there are, and which of them fits a round.

Asking whether there is a book loads none, and needs NumPy only if the user has any books.
"""

import logging
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from dicecup.game.bidding import Bidding
from dicecup.game.rules import Rules
from dicecup.game.settings import SETTINGS, spell
from dicecup.words import Refusal

if TYPE_CHECKING:
    from dicecup.book.book import Book

SHIPPED = {
    Path(__file__).with_name(f"{name}.npz"): Rules.preset(name) for name in ("raven", "dahua")
}

# Any other setting is taken to change a round of two players.
_BETWEEN_ROUNDS = {"target", "tiebreak", "next_opener", "round_limit", "penalty_limit"}
_FOR_THREE = {"cut_in", "cut_in_double", "serial", "bounce", "direction", "palifico"}
_FOR_FIVE_DICE = {"five_alike", "all_different"}


def _refuse(path: Path) -> None:
    raise Refusal("book_missing", path=str(path))


# Called when a book is wanted and its file is not there. An app that downloads books on demand
# replaces this. If it returns and there is still no file, the round goes without its book.
on_missing: Callable[[Path], None] = _refuse


def has_book(rules: Rules, dice: Sequence[int]) -> bool:
    """Return whether there is a book for a round. `dice` is the size of each seat's cup."""
    return file_for(rules, dice) is not None


def file_for(rules: Rules, dice: Sequence[int]) -> Path | None:
    key = _key(rules, tuple(dice))
    return None if key is None else _index().get(key)


def find(bidding: Bidding) -> "Book | None":
    """Return the book for a round, or None. It is loaded when first wanted."""
    path = None if bidding.palifico else file_for(bidding.rules, bidding.dice)
    if path is None:
        return None
    if path not in _loaded and not path.exists():
        on_missing(path)
        if not path.exists():
            return None
    return load(path)


def is_awaited(bidding: Bidding) -> bool:
    """Return whether a round has a book that `on_missing` has not fetched."""
    return not bidding.palifico and has_book(bidding.rules, bidding.dice) and not find(bidding)


def fits(book: "Book", bidding: Bidding) -> bool:
    return not bidding.palifico and _key(bidding.rules, bidding.dice) == _key_of(book.rules)


def misfit(book: "Book") -> Refusal:
    """Return the refusal of a book that is for other rules, with the options that would fit it."""
    settings = [f"--set {key}={spell(value)}" for key, value in book.rules.house_rules.items()]
    return Refusal("book_rules", options=" ".join([f"--rules {book.rules.name}", *settings]))


def load(path: Path) -> "Book":
    from dicecup.book.book import Book

    if path not in _loaded:
        _loaded[path] = Book.load(path)
    return _loaded[path]


def prefer(path: Path) -> None:
    """Use this book before any other for its rules, until `forget`."""
    _index()[_key_of(load(path).rules)] = path


def own_folder() -> Path | None:
    """Return the folder of the user's own books, or None in a browser."""
    try:
        from dicecup.text.folders import data_folder
    except ImportError:
        return None
    return data_folder() / "books"


def forget() -> None:
    """Drop the loaded books and the index, so that the files are read again."""
    _index.cache_clear()
    _loaded.clear()


_loaded: dict[Path, "Book"] = {}


@cache
def _index() -> dict[Hashable, Path]:
    """Return each book's file by its key. A user's book wins, and then the first by name."""
    index = {_key_of(rules): path for path, rules in SHIPPED.items()}
    folder = own_folder()
    for path in sorted(folder.glob("[!.]*.npz"), reverse=True) if folder else ():
        from dicecup.book.book import read_rules

        try:
            index[_key_of(read_rules(path))] = path
        except Refusal as refusal:  # one stray file must not stop every bot at every table
            logging.getLogger(__name__).warning("%s", refusal)
    return index


def _key_of(rules: Rules) -> Hashable:
    return _key(rules, (rules.dice, rules.dice))


@lru_cache(maxsize=1024)
def _key(rules: Rules, dice: tuple[int, ...]) -> Hashable:
    """Return all that affects a round between two equal cups, or None for any other round."""
    cups = [size for size in dice if size]
    if len(cups) != 2 or cups[0] != cups[1]:
        return None
    ignored = {"dice", *_BETWEEN_ROUNDS, *_FOR_THREE}
    if cups[0] != 5:
        ignored |= _FOR_FIVE_DICE
    if rules.wilds == "dudo":
        ignored |= {"exact", "ones_rank"}
    return cups[0], *(getattr(rules, name) for name in SETTINGS if name not in ignored)
