"""Read and validate a request, check its token, and pass it to its handler."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar
from urllib.parse import parse_qsl, unquote

from dicecup.api import Handler
from dicecup.serialization import malformed, to_json
from dicecup.service import tokens
from dicecup.service.codes import read_code
from dicecup.service.routes import BY_PATH, MESSAGE_BYTES, Route, find_route
from dicecup.service.tables import TableService
from dicecup.table import Table
from dicecup.words import Refusal

_T = TypeVar("_T")


@dataclass(frozen=True)
class Request:
    route: Route
    code: str | None  # the table's code, or None if the route needs no table or creates one
    key: str | None  # the hash of the sender's token
    query: dict[str, int]
    body: Any  # validated if the route is at a table; otherwise bytes, which its `Job` decodes

    def waits_for_change(self, table: Table) -> bool:
        """Return whether this is a long poll that has already seen the table as it stands."""
        return table.version <= self.query.get("after", -1)


@dataclass(frozen=True)
class Job(Generic[_T]):
    """A reply that takes work to make, so that an adapter may want to run it elsewhere.

    It reads no table and can be pickled.
    """

    make: Callable[[], _T]

    def run(self) -> Any:
        return to_json(self.make())


def read_request(
    method: str,
    url: str,
    token: str | None,
    body: bytes,
    message_bytes: int = MESSAGE_BYTES,
    routes: Mapping[str, Route] = BY_PATH,
) -> Request:
    """Return the request, or refuse it. `url` is the path below /api, with its query."""
    path, _, query = url.partition("?")
    route, code = find_route(method, unquote(path), routes)
    check_size(route, len(body), message_bytes)
    data: Any = body if method == "POST" else None
    if route.at_table and method == "POST":
        data = route.handler.read_body(read_object(body))
    if token is None and route.token == "required":
        raise Refusal("bad_token")
    key = None if token is None or route.token == "ignored" else tokens.key_of(token)
    numbers = {name: _number(name, n) for name, n in parse_qsl(query) if name == route.query}
    return Request(route, code and read_code(code), key, numbers, data)


def check_size(route: Route, size: int, message_bytes: int) -> None:
    """Refuse a body that is too long for its route."""
    if route.max_bytes == "record":
        from dicecup.text.record import MAX_RECORD_BYTES  # slow to import, and seldom needed

        if size > 3 * MAX_RECORD_BYTES:  # JSON may escape a character to three times its size
            raise Refusal("too_large", limit=MAX_RECORD_BYTES)
    elif size > (limit := route.max_bytes or message_bytes):
        raise Refusal("too_large", limit=limit)


def read_object(text: bytes | str) -> dict[str, Any]:
    """Decode a JSON object, and refuse anything else."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise Refusal("not_json")
    return data


def check_token(request: Request, table: Table) -> None:
    """Refuse a token that holds no seat, unless it is retrying the `leave` that gave one up."""
    if request.key is None or table.seat_with_key(request.key) is not None:
        return
    if not (request.key in table.departed and getattr(request.body, "type", None) == "leave"):
        raise Refusal("bad_token")


def handle(request: Request, service: TableService) -> Any:
    """Carry out a request at a table, and return the reply's JSON or a `Job` that makes it.

    The table may have changed even if this raises a `Refusal`: the sender now counts as present.
    """
    check_token(request, service.table)
    body = [] if request.body is None else [request.body]
    return request.route.handler.function(service, request, *body)


def handle_without_table(request: Request) -> Job[Any]:
    return Job(partial(_answer, request.route.handler, request.body))


def _answer(handler: Handler, body: bytes | None) -> Any:
    return handler(None if body is None else read_object(body))


def _number(name: str, text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise malformed(f"query.{name}", "expected", what="integer")
    return int(text)
