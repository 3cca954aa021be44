"""Make requests to one table on a server."""

import json
import re
import secrets
import time
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any, cast
from urllib.parse import urlsplit

from dicecup.table.views.schemas import TableView
from dicecup.terminal.instructions import Instruction
from dicecup.terminal.snapshot import Snapshot
from dicecup.text.record import MAX_RECORD_BYTES
from dicecup.words import Message, Refusal, excerpt, printable

_LINK = re.compile(
    r"(?P<root>(?:/[\w.~%-]+)*?)/(?:t|api/tables)/(?P<code>[\w-]+)(?:/screen)?/?", re.ASCII
)
_TIMEOUT = 10.0  # seconds
_LONG_POLL = 35.0  # the server answers within 25
_ATTEMPTS = 4


class Unreachable(Refusal):
    """The server did not answer, or is busy. It is worth trying again."""


class RemoteConnection:
    def __init__(self, link: str, language: str) -> None:
        link = link.strip()
        try:
            parts = urlsplit(link if "://" in link else f"http://{link}")
            host, self._port = parts.hostname, parts.port
        except ValueError:
            raise Refusal("not_a_table_link", text=excerpt(link, 80)) from None
        found = _LINK.fullmatch(parts.path)
        if not (found and host and parts.scheme in ("http", "https")):
            raise Refusal("not_a_table_link", text=excerpt(link, 80))
        code = found["code"].replace("-", "").upper()
        self.link = f"{parts.scheme}://{parts.netloc.lower()}{found['root']}/t/{code}"
        self._host, self._secure = host, parts.scheme == "https"
        self._path = f"{found['root']}/api/tables/{code}"
        self._headers = {"Content-Type": "application/json", "Accept-Language": language}
        self._seat: int | None = None
        self.left = False  # the seat has been given up

    def sit(self, name: str, secret: str, *, program: bool = False) -> None:
        """Take a seat. The same `secret` gets the same seat again."""
        body = {"name": name, "id": secret, "bot": program}
        self._use_token(self._post_with_retries("/seats", body))

    def ask_for_seat(self, player: int, secret: str) -> None:
        """Ask for a seat, and wait for the answer of the host or of its holder."""
        asked = self._post_with_retries("/requests", {"id": secret, "player": player})
        (view,) = self.views()
        while any(request["id"] == asked.get("request") for request in view["requests"]):
            (view,) = self.views(view["version"])
        self._use_token(asked)
        try:
            self.views()
        except Refusal as refusal:
            raise Refusal("seat_denied") if refusal.code == "bad_token" else refusal from None

    def _use_token(self, seated: dict[str, Any]) -> None:
        token = seated.get("token")
        if not isinstance(token, str) or not token.isascii():
            raise Refusal("not_a_table", link=excerpt(self.link, 80))
        self._headers["Authorization"] = f"Bearer {token}"

    def views(self, after: int | None = None) -> list[TableView]:
        """Fetch the view. With `after`, wait a while for a newer version."""
        path, timeout = ("", _TIMEOUT) if after is None else (f"?after={after}", _LONG_POLL)
        return self._as_views(self._request(path, None, timeout))

    def send(self, instruction: Instruction) -> list[TableView]:
        if instruction.kind == "join" or instruction.seat != self._seat:
            raise Refusal("one_seat")
        body = {"id": secrets.token_hex(8), "type": instruction.kind, **instruction.fields}
        views = self._as_views(self._post_with_retries("/commands", body))
        self.left = instruction.kind == "leave"
        return views

    def take_hint(self, seat: int) -> None:
        self._request("/hint", None, _LONG_POLL)

    def help_topics(self, table: Snapshot) -> list[str]:
        drop_in = table.rules.scorer.drop_in
        topics = ["shout", "withdraw"] if table.view["aloud"] else []
        topics += ["sit" if drop_in else "resign", "nudge"]
        if table.hosting:
            topics += ["start", "bot", "move_on", "allow", *(["end"] if drop_in else [])]
        return [*topics, "give_up_seat"]

    def record(self, game: int | None = None) -> bytes:
        """Download the record of the latest game, or of an earlier one."""
        path = f"/record?game={game}" if game else "/record"
        status, data = self._exchange(path, None, _LONG_POLL)
        if status != 200:
            self._decode(status, data)
        return data

    def _as_views(self, answer: dict[str, Any]) -> list[TableView]:
        if not answer.keys() >= TableView.__required_keys__:
            raise Refusal("not_a_table", link=excerpt(self.link, 80))
        self._seat = answer["you"] and answer["you"]["seat"]
        return [cast(TableView, answer)]

    def _post_with_retries(self, path: str, body: dict[str, object]) -> dict[str, Any]:
        """Post a body, whose `id` makes it safe to send again."""
        for attempt in range(_ATTEMPTS - 1):
            try:
                return self._request(path, body, _TIMEOUT)
            except Unreachable:
                time.sleep(0.25 * 2**attempt)
        return self._request(path, body, _TIMEOUT)

    def _request(self, path: str, body: dict[str, object] | None, timeout: float) -> dict[str, Any]:
        return self._decode(*self._exchange(path, body, timeout))

    def _decode(self, status: int, data: bytes) -> dict[str, Any]:
        try:
            answer = _without_controls(json.loads(data))
        except (ValueError, RecursionError):
            answer = None
        message = answer.get("message") if isinstance(answer, dict) and status >= 400 else None
        if status == 429 or status >= 500:
            reason = excerpt(message or f"HTTP {status}", 200)
            raise Unreachable("unreachable", link=excerpt(self.link, 80), reason=reason)
        if message:
            refusal = Refusal(str(answer.get("error")))
            refusal.message = Message("plain", text=str(message))
            raise refusal
        if status >= 300 or not isinstance(answer, dict):
            raise Refusal("not_a_table", link=excerpt(self.link, 80))
        return answer

    def _exchange(self, path: str, body: object, timeout: float) -> tuple[int, bytes]:
        # Not urllib, which would follow a redirect, or a proxy setting, with the seat's token.
        connect = HTTPSConnection if self._secure else HTTPConnection
        port = self._port or connect.default_port
        method, sent = ("GET", None) if body is None else ("POST", json.dumps(body))
        try:
            with closing(connect(self._host, port, timeout=timeout)) as connection:
                connection.request(method, self._path + path, sent, self._headers)
                response = connection.getresponse()
                return response.status, response.read(MAX_RECORD_BYTES + 1)
        except (OSError, HTTPException, UnicodeError) as error:
            reason = excerpt(getattr(error, "strerror", None) or error, 200)
            raise Unreachable("unreachable", link=excerpt(self.link, 80), reason=reason) from None


def _without_controls(value: Any) -> Any:
    """Replace control characters, so that nothing a server sends can steer the terminal."""
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, list):
        return [_without_controls(item) for item in value]
    if isinstance(value, dict):
        return {key: _without_controls(item) for key, item in value.items()}
    return value
