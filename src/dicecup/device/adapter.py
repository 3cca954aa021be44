"""Answer the worker's requests with the table service. The worker does the storing and waiting."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, NotRequired, TypedDict
from urllib.parse import unquote

from dicecup.book import library
from dicecup.device import entries, sharing, warm_up
from dicecup.serialization import dumps
from dicecup.service import routes
from dicecup.service.codes import read_code
from dicecup.service.errors import error_body, status_of
from dicecup.service.handlers import empty_table
from dicecup.service.history import History
from dicecup.service.limits import Limits, RateLimits
from dicecup.service.requests import Job, Request, handle, handle_without_table, read_request
from dicecup.service.tables import TableService
from dicecup.service.tokens import key_of
from dicecup.table import Context, Table, actions
from dicecup.words import Refusal

_OWN_ROUTES = routes.BY_PATH | {route.path: route for route in (sharing.SERVE, sharing.CARRY_ON)}


class WorkerRequest(TypedDict):
    method: str
    url: str  # the path below /api, with its query
    body: NotRequired[str]
    token: NotRequired[str | None]
    guest: NotRequired[str]  # it came from another device, whose rate limits go by this name
    shared: NotRequired[bool]  # other devices sit at its table


class WorkerReply(TypedDict, total=False):
    status: int
    body: Any
    code: str
    store: dict[str, str]  # entries to write under `code` before the reply is shown
    unchanged: bool  # this is a long poll, to be asked again after a change or after `wait`
    wait: float  # seconds until something is due at the table
    wants: str  # in place of all the rest: NumPy or a book, to install before asking again


class _Wanted(BaseException):
    """NumPy or a book is missing. Not an `Exception`, so that nothing else swallows it."""


@dataclass
class Device:
    """Its methods take and return text, since the worker calls them from JavaScript."""

    clock: Callable[[], float] = time.time
    dice: Random = field(default_factory=SystemRandom)
    rng: Random = field(default_factory=SystemRandom)
    bot_pace: float = 1.0
    _open: tuple[Table, History] | None = None  # the table that was last asked for
    _unavailable_books: set[str] = field(default_factory=set)
    _warmed: set[object] = field(default_factory=set)
    _limits: RateLimits = field(default_factory=lambda: RateLimits(Limits()))
    _connected: frozenset[str] = frozenset()  # the keys in the last request to serve a table

    def table_code(self, method: str, url: str) -> str | None:
        """Return the code of the stored table that a request needs, if it needs one."""
        with suppress(Refusal):
            _, typed = routes.find_route(method, unquote(url.partition("?")[0]), _OWN_ROUTES)
            return typed and read_code(typed)
        return None

    def go_without(self, book: str) -> None:
        """Stop asking for a book that could not be fetched. If its file comes, it is still used."""
        self._unavailable_books.add(book)

    def warm_up(self) -> str:
        """Take one step in preparing the open table's next move, and say how it went, as JSON.

        `more`: there may be another step. `wants`: the step awaits NumPy or a book. `need`: a bot
        will need that book, and not only a hint.
        """
        table = self._open and self._open[0]
        for key, step in warm_up.steps(table) if table else ():
            if key in self._warmed:
                continue
            self._warmed.add(key)  # first, so that a step which fails is not repeated
            try:
                with self._asking_for_packs():
                    step()
            except _Wanted as wanted:
                self._warmed.remove(key)
                return dumps({"wants": str(wanted), "need": bool(table and table.has_master)})
            return dumps({"more": True})
        return dumps({})

    def answer(self, message: str, stored: str | None = None) -> str:
        """Return the `WorkerReply` to a `WorkerRequest`, both as JSON.

        `stored` is the JSON of the table's entries. It may be left out if the last request was for
        the same table, succeeded, and nothing else has written to that table since.
        """
        sent: WorkerRequest = json.loads(message)
        reply: WorkerReply = {}
        alone = not (sent.get("shared") or "guest" in sent)
        try:
            request = self._read(sent)
            with self._asking_for_packs(), self._charging(request, sent.get("guest")):
                if request.route.at_table:
                    result = self._at_table(request, stored, alone, reply)
                else:
                    result = handle_without_table(request)
                reply["body"] = result.run() if isinstance(result, Job) else result
            reply["status"] = request.route.status
        except Refusal as refusal:
            reply["status"], reply["body"] = status_of(refusal), error_body(refusal)
        except _Wanted as wanted:
            reply = {"wants": str(wanted)}
        return dumps(reply)

    def _read(self, sent: WorkerRequest) -> Request:
        """Return the request. A guest has only a server's routes, and may not flood the host."""
        known = _OWN_ROUTES
        if "guest" in sent:
            self._limits.commands.charge(sent["guest"])
            known = routes.BY_PATH
        body = sent.get("body", "").encode(errors="surrogatepass")
        return read_request(sent["method"], sent["url"], sent.get("token"), body, routes=known)

    def _charging(self, request: Request, guest: str | None) -> AbstractContextManager[None]:
        """Charge a guest for joining and for heavy work, as a server would."""
        limits = self._limits
        by_cost = {"join": limits.joins, "heavy": limits.heavy, "long": limits.heavy}
        buckets = by_cost.get(request.route.cost)
        return buckets.charging(guest) if buckets and guest is not None else nullcontext()

    def _at_table(
        self, request: Request, stored: str | None, alone: bool, reply: WorkerReply
    ) -> Any:
        """Handle a request, and put into `reply` what to store and when to ask again.

        At a table that is on this device `alone`, whoever holds the device holds every seat. So
        they are all present, and a request to have one back is granted at once. A shared table's
        time passes only in `sharing.serve`.
        """
        table, history = self._load(request, stored)
        if request.route is sharing.SERVE:
            self._connected = frozenset(map(key_of, request.body.tokens))
        connected = {seat.key for seat in table.seats if seat.key} if alone else self._connected
        context = Context(self.clock(), self.dice, self.rng, connected, self.bot_pace)
        service = TableService(table, history, context)
        try:
            # Only on a long poll that is up to date, so that the page sees each state in turn.
            if alone and request.waits_for_change(table):
                service.tick()
            result = handle(request, service)
            if alone and request.route is routes.ASK_FOR_SEAT and result["request"] is not None:
                service.apply(actions.GrantSeat(result["request"]))
                result["request"] = None  # no seat request is left pending
            reply["unchanged"] = request.waits_for_change(service.table)
            if alone and (wake_at := service.wake_at) is not None:
                reply["wait"] = max(wake_at - context.now, 0)
            return result
        finally:
            if request.code:
                self._open = service.table, service.history
            # Merely looking writes nothing, so that a table still opens when storage is full.
            looked = request.route is routes.VIEW and service.table.version == table.version
            if service.table is not table and not (alone and looked):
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
    def _asking_for_packs(self) -> Iterator[None]:
        """Raise `_Wanted` when a bot or the coach needs NumPy or a book, not yet installed."""

        def want(book: Path) -> None:
            if (name := library.download_of(book)) not in self._unavailable_books:
                raise _Wanted(name)

        usual, library.on_missing = library.on_missing, want
        try:
            yield
        except ModuleNotFoundError as missing:
            if missing.name != "numpy":
                raise
            raise _Wanted("numpy") from missing
        finally:
            library.on_missing = usual
