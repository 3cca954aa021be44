"""A table's WebSocket, which sends a whole view on each change and takes commands."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from starlette.websockets import WebSocket, WebSocketDisconnect

from dicecup.serialization import dumps, fields_of, from_json, malformed
from dicecup.server.http.access import enter, server_of
from dicecup.server.http.errors import error_for
from dicecup.server.http.limits import address_of
from dicecup.server.live.room import Room, Watcher
from dicecup.service import tokens
from dicecup.service.codes import read_code
from dicecup.service.errors import status_of
from dicecup.service.requests import read_object
from dicecup.table import actions, read_command
from dicecup.words import Refusal

GREETING_SECONDS = 2.0
_MAX_SHARING = 12


@dataclass(frozen=True)
class Greeting:
    """Says whose view to send. With no token, a spectator's."""

    token: str | None = None
    also: list[str] = field(default_factory=list)  # the other seats that share the device

    @classmethod
    def read(cls, message: dict[str, Any]) -> "Greeting":
        greeting: Greeting = from_json(cls, message)
        if len(greeting.also) > _MAX_SHARING:
            raise malformed("body.also", "too_long", length=_MAX_SHARING)
        return greeting

    @property
    def key(self) -> str | None:
        return None if self.token is None else tokens.key_of(self.token)


async def table_socket(socket: WebSocket) -> None:
    if not _is_from_our_page(socket):
        return await socket.close()
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with server_of(socket).limits.open_socket(address_of(socket)):
                greeting = await _first_greeting(socket)
                async with enter(
                    socket, read_code(socket.path_params["code"]), greeting.key
                ) as room:
                    await _Subscriber(socket, room).serve(greeting)
        except Refusal as refusal:
            await _send(socket, dumps(error_for(socket, refusal)))
            await socket.close(4000 + status_of(refusal))
    return None


class _Subscriber:
    """One socket at a table. It has no queue of views: a slow reader skips to the newest."""

    def __init__(self, socket: WebSocket, room: Room) -> None:
        self._socket, self._room, self._server = socket, room, server_of(socket)
        self._watcher = Watcher()
        self._key: str | None = None
        self._spectator_id = tokens.new_token()  # a spectator's messages are limited too
        self._turn = asyncio.Lock()  # keeps views out of the middle of answering a message

    async def serve(self, greeting: Greeting) -> None:
        """Run until the socket closes, or until a `Refusal` says why it must."""
        hub = self._server.hub
        try:
            with hub.watching(self._room, self._watcher):
                await self._greet(greeting)
                await self._catch_up()
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._send_views())
                    tasks.create_task(self._answer_messages())
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            hub.spawn(self._room, hub.disconnect(self._room, self._watcher.keys))

    async def _send_views(self) -> None:
        while await self._watcher.changed.wait():
            async with self._turn:
                await self._catch_up()

    async def _answer_messages(self) -> None:
        while True:
            text = await _receive(self._socket)
            # Past the limit the socket is closed: answering a flood would only feed it.
            self._server.limits.commands.charge(self._key or self._spectator_id)
            async with self._turn:
                await self._answer(text)
                await self._catch_up()

    async def _answer(self, text: str | bytes) -> None:
        message: dict[str, Any] = {}
        try:
            message = read_object(text)
            # Reject unknown keys, so that a command with no `type` is not read as a greeting.
            if message.keys() <= fields_of(Greeting).keys():
                return await self._greet(Greeting.read(message))
            if message.get("type") == "ping":
                return await _send(self._socket, '{"type":"pong"}')
            command = read_command(message)
            if self._key is None:
                raise Refusal("bad_token")
            send = actions.Send(self._key, command)
            await self._server.hub.run_command(self._room, command, lambda s: s.apply(send))
        except Refusal as refusal:
            id_ = message["id"] if type(message.get("id")) in (str, int) else None
            return await _send(self._socket, dumps({**error_for(self._socket, refusal), "id": id_}))
        if self._room.has_seat(self._key):  # whoever has just left has no view
            await self._catch_up()
        return await _send(self._socket, dumps({"done": command.id}))

    async def _greet(self, greeting: Greeting) -> None:
        """Switch to the greeting's view, and keep its seats present."""
        had, self._key = self._watcher.keys, greeting.key
        keys = [self._key, *map(tokens.key_of, greeting.also)] if self._key else []
        self._watcher.keys = frozenset(keys)
        await self._server.hub.renew(self._room)
        await self._server.hub.disconnect(self._room, had)
        self._watcher.changed.set()

    async def _catch_up(self) -> None:
        """Send the newest view, unless it has been sent already."""
        if self._watcher.changed.is_set():
            self._watcher.changed.clear()
            await _send(self._socket, self._room.view(self._key))


async def _first_greeting(socket: WebSocket) -> Greeting:
    """Read the first message as a greeting, whatever else it holds. Silence is a spectator's."""
    try:
        async with asyncio.timeout(GREETING_SECONDS):
            return Greeting.read(read_object(await _receive(socket)))
    except TimeoutError:
        return Greeting()


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:  # uvicorn has begun to close it, after a missed ping or a bad frame
        raise WebSocketDisconnect from None


def _is_from_our_page(socket: WebSocket) -> bool:
    """Check the origin. Browsers let any site open a socket to us, and programs send no origin."""
    origin = socket.headers.get("origin")
    if origin is None:
        return True
    ours = {socket.headers.get("host", ""), urlsplit(server_of(socket).config.public_url).netloc}
    return origin.lower().partition("://")[2] in {str(host).lower() for host in ours if host}
