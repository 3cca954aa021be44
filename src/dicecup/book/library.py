"""The books that there are, and which of them fits a round.

Asking whether there is a book loads none, and needs NumPy only if the user has any books.
"""

import logging
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

from dicecup.game.bidding import Bidding
from dicecup.game.presets import RULE_SETS
from dicecup.game.rules import Rules
from dicecup.game.settings import SETTINGS, spell
from dicecup.words import Refusal

if TYPE_CHECKING:
    from dicecup.book.book import Book

_HERE = Path(__file__).parent
# The ends of Dudo and classic: the opener's dice, and the second player's.
_ENDINGS = list(product(range(1, 5), repeat=2))

SHIPPED: dict[Path, tuple[Rules, tuple[int, int]]] = {
    _HERE / "raven.npz": (Rules.preset("raven"), (6, 6)),
    _HERE / "dahua.npz": (Rules.preset("dahua"), (5, 5)),
    _HERE / "zhai-fei.npz": (Rules.preset("dahua", **RULE_SETS["dahua"]["common"]), (5, 5)),
    **{
        _HERE / name / f"{opener}v{second}.npz": (Rules.preset(name), (opener, second))
        for name in ("dudo", "classic")
        for opener, second in _ENDINGS
    },
}

# Any other setting is taken to change a round of two players.
_BETWEEN_ROUNDS = {"target", "tiebreak", "next_opener", "round_limit", "penalty_limit", "lives"}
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
    """Return the book's file for a round that the first seat with dice opens, or None."""
    key = _key(rules, tuple(dice))
    return None if key is None else _index().get(key)


def cup_pairs(rules: Rules) -> list[tuple[int, int]]:
    """Return the cups' sizes, opener first, in every round that two players can come to."""
    sizes = range(1, rules.dice + 1) if rules.scorer.loses_dice else [rules.dice]
    return [(opener, second) for opener in sizes for second in sizes]


def download_of(path: Path) -> str:
    """Return the name of the app's download that holds a shipped book. Endings share one."""
    return path.parent.name if path.parent.parent == _HERE else path.stem


def find(bidding: Bidding) -> "Book | None":
    """Return the book for a round, or None. It is loaded when first wanted."""
    if (path := file_of(bidding)) is None:
        return None
    if path not in _loaded and not path.exists():
        on_missing(path)
        if not path.exists():
            return None
    return load(path)


def is_awaited(bidding: Bidding) -> bool:
    """Return whether a round has a book that `on_missing` has not fetched."""
    return file_of(bidding) is not None and not find(bidding)


def fits(book: "Book", bidding: Bidding) -> bool:
    return _key(bidding.rules, _from_opener(bidding)) == _key(book.rules, book.duel.dice)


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
    duel = load(path).duel
    _index()[_key(duel.rules, duel.dice)] = path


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
    index = {_key(*header): path for path, header in SHIPPED.items()}
    folder = own_folder()
    for path in sorted(folder.glob("[!.]*.npz"), reverse=True) if folder else ():
        from dicecup.book.book import read_header

        try:
            index[_key(*read_header(path))] = path
        except Refusal as refusal:  # one stray file must not stop every bot at every table
            logging.getLogger(__name__).warning("%s", refusal)
    return index


def file_of(bidding: Bidding) -> Path | None:
    """Return the book's file for a round, or None."""
    return file_for(bidding.rules, _from_opener(bidding))


def _from_opener(bidding: Bidding) -> tuple[int, ...]:
    """Return the cups' sizes with the opener's first, or none at all for a palifico round."""
    dice, opener = bidding.dice, bidding.opener
    return () if bidding.palifico else dice[opener:] + dice[:opener]


@lru_cache(maxsize=1024)
def _key(rules: Rules, dice: tuple[int, ...]) -> Hashable:
    """Return all that affects a round between two cups, or None for any other round."""
    cups = [size for size in dice if size]
    if len(cups) != 2:
        return None
    ignored = {"dice", *_BETWEEN_ROUNDS, *_FOR_THREE}
    if 5 not in cups:
        ignored |= _FOR_FIVE_DICE
    if rules.wilds == "dudo":
        ignored |= {"exact", "exact_wins", "ones_rank"}
    return *cups, *(getattr(rules, name) for name in SETTINGS if name not in ignored)
