"""Answer the table service's routes over HTTP, adding the rate limits, storage and long polls."""

import asyncio
from contextlib import AbstractContextManager, suppress
from functools import partial
from hashlib import sha256
from typing import Any
from urllib.parse import quote

from starlette.requests import Request as HttpRequest
from starlette.responses import Response

from dicecup.serialization import dumps
from dicecup.server.http.access import bearer_token, enter, server_of
from dicecup.server.http.limits import address_of, cost_of_moves, cost_of_size
from dicecup.server.live.room import Room, Watcher
from dicecup.service import routes
from dicecup.service.handlers import empty_table
from dicecup.service.requests import (
    Request,
    check_size,
    check_token,
    handle,
    handle_without_table,
    read_request,
)
from dicecup.words import Refusal

LONG_POLL_SECONDS = 25.0  # less than a request keeps its sender present, and than proxies wait


async def endpoint(http: HttpRequest) -> Response:
    path, limit = "/" + http.path_params["path"], server_of(http).config.limits.message_bytes
    route, _ = routes.find_route(http.method, path)
    body = await _read_body(http, route, limit)
    url = f"{quote(path)}?{http.scope['query_string'].decode('latin-1')}"
    token = None if route.token == "ignored" else bearer_token(http)
    request = read_request(http.method, url, token, body, limit)
    if not route.at_table:
        reply = await _without_table(http, request)
    elif request.code is None:
        reply = await _create_table(http, request)
    else:
        async with enter(http, request.code, request.key) as room:
            reply = await _at_table(http, request, room)
    if route is routes.RECORD:
        download = {"Content-Disposition": f'attachment; filename="dicecup-{request.code}.toml"'}
        return Response(reply, route.status, download, "application/toml; charset=utf-8")
    return Response(reply, route.status, media_type="application/json")


async def _read_body(http: HttpRequest, route: routes.Route, limit: int) -> bytes:
    """Read the body, and refuse it as soon as it is known to be too long."""
    if (declared := http.headers.get("content-length", "")).isdecimal():
        check_size(route, int(declared[:20]), limit)
    body = bytearray()
    async for chunk in http.stream():
        body += chunk
        check_size(route, len(body), limit)
    # Another site's page can post a form or plain text to us without asking, but not JSON.
    media_type = http.headers.get("content-type", "").partition(";")[0].strip().lower()
    if route.method == "POST" and not media_type.endswith(("/json", "+json")):
        raise Refusal("not_json")
    return bytes(body)


async def _without_table(http: HttpRequest, request: Request) -> str:
    server, job = server_of(http), handle_without_table(request)
    if request.route.cost == "free":
        return dumps(job.run())
    # Everyone at a table opens the same review at once. Only the first is charged for the work,
    # or a party would use up its address's limit.
    cache_key = sha256(request.body).digest() if request.route.path == "/review/grades" else None
    size_cost = cost_of_size(request.body)
    long = request.route.cost == "long" or size_cost > 0
    charge: AbstractContextManager[None]
    if server.jobs.is_cached(cache_key):
        charge = server.limits.commands.charging(address_of(http))
    else:
        charge = _charging_for_job(http, long, cost_of_moves(request) + size_cost)
    with charge:
        return await server.jobs.run(job, long, cache_key)


async def _create_table(http: HttpRequest, request: Request) -> str:
    server, table = server_of(http), empty_table(request.body)
    with server.limits.tables.charging(address_of(http)):
        while (reply := await server.hub.create(table, partial(handle, request))) is None:
            table = empty_table(request.body)  # under another code
    return dumps(reply)


async def _at_table(http: HttpRequest, request: Request, room: Room) -> str:
    server, route, work = server_of(http), request.route, partial(handle, request)
    check_token(request, room.stored_table)
    if route is routes.VIEW:
        return await _view(http, request, room)
    if route.cost == "command":
        with server.limits.commands.charging(request.key or ""):
            return dumps(await server.hub.run_command(room, request.body, work))
    if route.cost == "join":
        with server.limits.joins.charging(address_of(http)):
            return dumps(await server.hub.run(room, work))
    # Before the handler, or a hint that the limit refuses would still mark the next call as hinted.
    with _charging_for_job(http, long := route.cost == "long"):
        if route.reads == "game":
            job = work(await server.hub.load_game(room, request.query.get("game")))
        else:
            job = await server.hub.run(room, work, reads_past=route.reads == "past")
        return await server.jobs.run(job, long)


def _charging_for_job(http: HttpRequest, long: bool, cost: int = 1) -> AbstractContextManager[None]:
    """Refuse a job that its queue has no room for, or else charge its sender's rate limit."""
    server_of(http).jobs.check_room(long)
    return server_of(http).limits.charging_for_job(address_of(http), cost)


async def _view(http: HttpRequest, request: Request, room: Room) -> str:
    hub = server_of(http).hub
    try:
        view: Any = await hub.run(room, partial(handle, request))
    except Refusal as refusal:
        if refusal.code != "try_again":
            raise
        # The sender's presence could not be written, which is not worth failing a look over.
        await hub.refresh(room)
        view = None
    if request.waits_for_change(room.table):
        await _wait_for_change(http, request, room)
    elif view is not None:
        return dumps(view)
    return room.view(request.key)


async def _wait_for_change(http: HttpRequest, request: Request, room: Room) -> None:
    server, watcher = server_of(http), Watcher()
    with server.limits.open_socket(address_of(http)), server.hub.watching(room, watcher):
        gone = asyncio.ensure_future(_until_disconnected(http))
        gone.add_done_callback(lambda _: watcher.changed.set())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONG_POLL_SECONDS):
                    while request.waits_for_change(room.table) and not (
                        gone.done() or server.hub.stopping
                    ):
                        await watcher.changed.wait()
                        watcher.changed.clear()
        finally:
            gone.cancel()


async def _until_disconnected(http: HttpRequest) -> None:
    while (await http.receive())["type"] != "http.disconnect":
        pass
