"""The routes that every adapter answers. Their paths are below /api."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeAlias

from dicecup.api import QUESTIONS, Handler
from dicecup.words import Refusal

MESSAGE_BYTES = 16 * 1024  # the default limit on a body
_PAGE_BYTES = 3_000_000  # a page of rounds and those before it, each as long as the rules allow

# "heavy" work is slow enough to keep off a server's event loop. "long" work may take seconds.
Cost: TypeAlias = Literal["free", "table", "join", "command", "heavy", "long"]


@dataclass(frozen=True)
class Route:
    method: Literal["GET", "POST"]
    path: str
    handler: Handler
    cost: Cost = "free"  # which rate limit it is charged to
    status: int = 200
    token: Literal["ignored", "optional", "required"] = "ignored"
    query: str | None = None  # the name of its one parameter, a whole number
    reads: Literal["past", "game"] | None = None  # the part of the history that it needs
    max_bytes: int | Literal["record"] | None = None  # if its body may be longer than usual

    @property
    def at_table(self) -> bool:
        return self.path.startswith("/tables")


def _table(name: str) -> Handler:
    return Handler(f"dicecup.service.handlers:{name}")


def _coach(name: str) -> Handler:
    return Handler(f"dicecup.service.coaching:{name}")


def _post(path: str, cost: Cost, max_bytes: int | Literal["record"] | None = None) -> Route:
    return Route("POST", path, QUESTIONS[path], cost, max_bytes=max_bytes)


_TABLE = "/tables/{code}"
# A game's finished rounds can be read by anyone who may watch the table.
_read_game = partial(Route, "GET", cost="long", token="optional", query="game", reads="game")

ASK_FOR_SEAT = Route("POST", f"{_TABLE}/requests", _table("ask_for_seat"), "join", status=202)
VIEW = Route("GET", _TABLE, _table("view_table"), token="optional", query="after")
RECORD = _read_game(f"{_TABLE}/record", _table("download_record"))
ROUTES = (
    Route("POST", "/tables", _table("create_table"), "table", status=201),
    Route("POST", f"{_TABLE}/seats", _table("take_seat"), "join", status=201),
    ASK_FOR_SEAT,
    VIEW,
    Route("POST", f"{_TABLE}/commands", _table("send_command"), "command", token="required"),
    Route("GET", f"{_TABLE}/hint", _coach("hint"), "heavy", token="required", reads="past"),
    RECORD,
    _read_game(f"{_TABLE}/review", _coach("review_table")),
    Route("GET", "/presets", QUESTIONS["/presets"]),
    _post("/rules", "free"),
    _post("/lesson", "free"),
    _post("/position", "heavy"),
    _post("/explore", "heavy"),
    _post("/review", "long", "record"),
    _post("/review/grades", "long", _PAGE_BYTES),
    _post("/review/retry", "heavy", _PAGE_BYTES),
    _post("/study/game", "long", "record"),
    _post("/study/rounds", "long", _PAGE_BYTES),
    _post("/study/report", "heavy", 200_000),
    _post("/study/set", "heavy"),
    _post("/study/puzzle", "heavy"),
)

BY_PATH = {route.path: route for route in ROUTES}
_CODE = re.compile(r"^/tables/([^/]+)")


def find_route(
    method: str, path: str, routes: Mapping[str, Route] = BY_PATH
) -> tuple[Route, str | None]:
    """Return the route for a decoded path, and the table's code as it was typed, if it has one."""
    typed = _CODE.match(path)
    if (route := routes.get(_CODE.sub(_TABLE, path))) is None:
        raise Refusal("no_such_route")
    if method != route.method:
        raise Refusal("wrong_method")
    return route, typed[1] if typed else None
