"""The coach's handlers at a table. They are apart from the others because they import NumPy."""

from functools import partial

from dicecup.api.hints import table_hint
from dicecup.api.reviews import played_game
from dicecup.api.schemas import PlayedGame, TableHint
from dicecup.service.requests import Job, Request
from dicecup.service.tables import TableService
from dicecup.table import actions
from dicecup.table.transitions.hints import hint_view


def hint(service: TableService, request: Request) -> Job[TableHint]:
    """Return a hint for the sender's seat, and mark the call that follows it as hinted."""
    assert request.key is not None
    service.apply(actions.Visit(request.key))
    service.apply(actions.TakeHint(request.key))
    view = hint_view(service.table, request.key, service.history.past(service.table))
    return Job(partial(table_hint, view, service.table.step))


def review_table(service: TableService, request: Request) -> Job[PlayedGame]:
    """Return a game's finished rounds in pages to be graded, even once the table has expired."""
    return Job(partial(played_game, service.game(request.query.get("game"))))
