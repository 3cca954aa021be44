"""Load what a game needs before it is asked for, since a phone takes seconds over it."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from random import Random

from dicecup import bots
from dicecup.book import library
from dicecup.game.dealing import roll
from dicecup.game.round import Round
from dicecup.service import routes
from dicecup.table import Table
from dicecup.table.transitions import hints

# Modules that are needed later, and can be imported without NumPy.
_MODULES = """ctypes dicecup.api.rules dicecup.text.judging dicecup.text.record encodings.cp437
pickle platform statistics zipfile"""


def preload() -> None:
    """Import all that a game needs and a memory snapshot can hold, which NumPy is not."""
    for name in _MODULES.split():
        import_module(name)
    for route in routes.BY_PATH.values():
        if route.at_table and route.method == "POST":
            _ = route.handler.types


def steps(table: Table) -> Iterator[tuple[object, Callable[[], object]]]:
    """Yield the steps that prepare a table's bots and hints, each with a key to do it once by.

    They rehearse on made-up cups, which loads the weights and fills the coach's caches.
    """
    strong = any(seat.bot in ("expert", "master") for seat in table.seats)
    if not (table.deal and (strong or hints.allowed(table))):
        return
    now = table.deal.round.bidding
    made_up = Round.start(table.rules, roll(table.rules, now.dice, Random(0)), now.opener)
    view, book = made_up.view(now.opener), library.file_of(made_up.bidding)
    yield "numpy", partial(import_module, "numpy")
    yield "coach", partial(import_module, "dicecup.api.hints")
    if not (book and table.has_master):
        yield "network", lambda: bots.load("expert").policy(view)
    yield book, partial(library.find, made_up.bidding)
    yield (book, "hint"), lambda: import_module("dicecup.coach").hint(view)
