"""The routes that only a server has: its links, its open tables and its health."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache
from io import BytesIO
from typing import Any, TypeAlias, TypedDict

import segno
from starlette.requests import Request
from starlette.responses import Response

from dicecup.serialization import dumps
from dicecup.server.http.access import bearer_token, enter, server_of
from dicecup.server.process.network import is_loopback
from dicecup.service import tokens
from dicecup.service.codes import read_code
from dicecup.table.transitions import presence, seating
from dicecup.text.program import program

SiteHandler: TypeAlias = Callable[[Request], Awaitable[Any]]

_MAX_LISTED = 50


class Invite(TypedDict):
    url: str
    reachable: bool  # false if only the server's own computer can open it
    # The rest is told only to a browser on the server's own computer.
    addresses: list[str]  # all that a `--lan` server has just now, the likeliest first
    program: str | None  # what the host types to run Dicecup, if `--lan` would help


class OpenTable(TypedDict):
    code: str
    host: str
    rules: str
    players: int


async def site_link(request: Request) -> Invite:
    """Return the address that links for others should carry. `address` picks one of `addresses`."""
    config, asked_at = server_of(request).config, str(request.base_url)[:300].rstrip("/")
    if config.public_url or not _is_local(request):
        url = (config.public_url or asked_at).rstrip("/")
        return {"url": url, "reachable": True, "addresses": [], "program": None}
    # The host's own browser is on localhost, which means nothing to a friend's phone.
    found = await asyncio.to_thread(config.lan_addresses) if config.lan_addresses else []
    urls, address = [each.url for each in found], request.query_params.get("address")
    best = address if address in urls else next((each.url for each in found if each.likely), None)
    return {
        "url": best or asked_at,
        "reachable": best is not None,
        "addresses": urls,
        "program": None if config.lan_addresses else program(),
    }


async def table_link(request: Request) -> Invite:
    """Return the link that brings a friend to a table."""
    site, token = await site_link(request), bearer_token(request)
    key = None if token is None else tokens.key_of(token)
    async with enter(request, read_code(request.path_params["code"]), key) as room:
        room.check_seat(key)
        return {**site, "url": f"{site['url']}/t/{room.table.code}"}


async def table_qr_code(request: Request) -> str:
    """Return a table's link as a QR code."""
    return await asyncio.to_thread(_qr_picture, (await table_link(request))["url"])


async def open_tables(request: Request) -> list[OpenTable]:
    """List the tables that a guest could join, on a `--lan` server. Elsewhere codes are secret."""
    server = server_of(request)
    if server.config.lan_addresses is None or server.config.public_url is not None:
        return []
    since = server.config.clock() - presence.SOCKET_LEASE
    return [
        {
            "code": table.code,
            "host": table.seats[table.host].name,
            "rules": table.rules.name,
            "players": sum(not seat.left for seat in table.seats),
        }
        for table in await server.hub.store.active(since, _MAX_LISTED)
        if table.host is not None and not table.paused and seating.joinable(table)
    ]


async def health(request: Request) -> dict[str, str]:
    """Check that the database takes writes."""
    await server_of(request).hub.store.check_health()
    return {"status": "ok"}


ROUTES: dict[str, SiteHandler] = {
    "/api/site": site_link,
    "/api/tables": open_tables,
    "/api/tables/{code}/invite": table_link,
    "/api/tables/{code}/qr.svg": table_qr_code,
    "/healthz": health,
}
TAKE_ADDRESS = (site_link, table_link, table_qr_code)


def media_type(handler: SiteHandler) -> str:
    return "image/svg+xml" if handler is table_qr_code else "application/json"


def endpoint(handler: SiteHandler) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        result = await handler(request)
        body = result if isinstance(result, str) else dumps(result)
        return Response(body, media_type=media_type(handler))

    return respond


def _is_local(request: Request) -> bool:
    sender = request.client.host if request.client else ""
    return is_loopback(request.url.hostname or "") and is_loopback(sender)


@lru_cache(maxsize=256)
def _qr_picture(url: str) -> str:
    picture = BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue().decode()
