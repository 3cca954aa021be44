"""Answer the worker's requests with the table service. The worker does the storing and waiting."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, NotRequired, TypedDict
from urllib.parse import unquote

from dicecup.book import library
from dicecup.device import entries
from dicecup.serialization import dumps
from dicecup.service import routes
from dicecup.service.codes import read_code
from dicecup.service.errors import error_body, status_of
from dicecup.service.handlers import empty_table
from dicecup.service.history import History
from dicecup.service.requests import Job, Request, handle, handle_without_table, read_request
from dicecup.service.tables import TableService
from dicecup.table import Context, Table, actions
from dicecup.words import Refusal


class WorkerRequest(TypedDict):
    method: str
    url: str  # the path below /api, with its query
    body: NotRequired[str]
    token: NotRequired[str | None]
    own_page: NotRequired[bool]  # it comes from this device's own page


class WorkerReply(TypedDict, total=False):
    status: int
    body: Any
    code: str
    store: dict[str, str]  # entries to write under `code` before the reply is shown
    unchanged: bool  # this is a long poll, to be asked again after a change or after `wait`
    wait: float  # seconds until something is due at the table
    wants: str  # in place of all the rest: a book to fetch before asking again


class _BookWanted(BaseException):
    """Not an `Exception`, so that no bot's guard against its own faults can swallow it."""


@dataclass
class Device:
    """Its methods take and return text, since the worker calls them from JavaScript."""

    clock: Callable[[], float] = time.time
    dice: Random = field(default_factory=SystemRandom)
    rng: Random = field(default_factory=SystemRandom)
    bot_pace: float = 1.0
    _open: tuple[Table, History] | None = None  # the table that was last asked for
    _unavailable_books: set[str] = field(default_factory=set)

    def table_code(self, method: str, url: str) -> str | None:
        """Return the code of the stored table that a request needs, if it needs one."""
        with suppress(Refusal):
            _, typed = routes.find_route(method, unquote(url.partition("?")[0]))
            return typed and read_code(typed)
        return None

    def go_without(self, book: str) -> None:
        """Stop asking for a book that could not be fetched. If its file comes, it is still used."""
        self._unavailable_books.add(book)

    def answer(self, message: str, stored: str | None = None) -> str:
        """Return the `WorkerReply` to a `WorkerRequest`, both as JSON.

        `stored` is the JSON of the table's entries. It may be left out if the last request was for
        the same table, succeeded, and nothing else has written to that table since.
        """
        sent: WorkerRequest = json.loads(message)
        reply: WorkerReply = {}
        try:
            body = sent.get("body", "").encode(errors="surrogatepass")
            request = read_request(sent["method"], sent["url"], sent.get("token"), body)
            with self._asking_for_books():
                if request.route.at_table:
                    result = self._at_table(request, stored, sent.get("own_page", False), reply)
                else:
                    result = handle_without_table(request)
                reply["body"] = result.run() if isinstance(result, Job) else result
            reply["status"] = request.route.status
        except Refusal as refusal:
            reply["status"], reply["body"] = status_of(refusal), error_body(refusal)
        except _BookWanted as wanted:
            reply = {"wants": str(wanted)}
        return dumps(reply)

    def _at_table(
        self, request: Request, stored: str | None, own_page: bool, reply: WorkerReply
    ) -> Any:
        """Handle a request, and put into `reply` what to store and when to ask again.

        Whoever holds the device holds every seat on it. So for its own page they are all present,
        and a request to have one back is granted at once.
        """
        table, history = self._load(request, stored)
        connected = {seat.key for seat in table.seats if seat.key} if own_page else set()
        context = Context(self.clock(), self.dice, self.rng, connected, self.bot_pace)
        service = TableService(table, history, context)
        try:
            # Only on a long poll that is up to date, so that the page sees each state in turn.
            if request.waits_for_change(table):
                service.tick()
            result = handle(request, service)
            if own_page and request.route is routes.ASK_FOR_SEAT and result["request"] is not None:
                service.apply(actions.GrantSeat(result["request"]))
                result["request"] = None  # no seat request is left pending
            reply["unchanged"] = request.waits_for_change(service.table)
            if (wake_at := service.wake_at) is not None:
                reply["wait"] = max(wake_at - context.now, 0)
            return result
        finally:
            if request.code:
                self._open = service.table, service.history
            # Merely looking writes nothing, so that a table still opens when storage is full.
            looked = request.route is routes.VIEW and service.table.version == table.version
            if service.table is not table and not (own_page and looked):
                reply["code"] = table.code
                reply["store"] = entries.encode(service.table, service.added)

    def _load(self, request: Request, stored: str | None) -> tuple[Table, History]:
        if request.code is None:
            return empty_table(request.body), History()
        if stored is not None:
            self._open = None
            if found := json.loads(stored):
                self._open = entries.decode(found)
        if self._open is None or self._open[0].code != request.code:
            raise Refusal("no_such_table")
        return self._open

    @contextmanager
    def _asking_for_books(self) -> Iterator[None]:
        """Raise `_BookWanted` when a bot or the coach needs a book that is not installed yet."""

        def want(book: Path) -> None:
            if book.stem not in self._unavailable_books:
                raise _BookWanted(book.stem)

        usual, library.on_missing = library.on_missing, want
        try:
            yield
        finally:
            library.on_missing = usual
