"""Add the security headers to every HTTP response."""

import re
from dataclasses import dataclass

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_HOST = re.compile(r"[A-Za-z0-9.:\[\]-]{1,260}")


@dataclass(frozen=True)
class SecurityHeaders:
    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_headers(HTTPConnection(scope))]
            await send(message)

        return await self.app(scope, receive, send_with_headers)


def _headers(connection: HTTPConnection) -> list[tuple[bytes, bytes]]:
    # Safari before 15.4 does not count a socket to the page's own host as 'self'.
    host = connection.headers.get("host", "")
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    is_api = connection.scope["path"].startswith("/api/")
    return [
        (b"content-security-policy", (_POLICY + sockets).encode()),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"no-referrer"),
        # The page's files have fixed names, so a browser must ask whether they have changed.
        (b"cache-control", b"no-store" if is_api else b"no-cache"),
    ]
