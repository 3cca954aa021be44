"""Give an endpoint the server's parts, and the room of the table that it asks for."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from dicecup.server.config import Config
from dicecup.server.http.jobs import JobQueues
from dicecup.server.http.limits import ServerLimits, address_of
from dicecup.server.live.hub import Hub
from dicecup.server.live.room import Room
from dicecup.words import Refusal


@dataclass(frozen=True)
class ServerState:
    config: Config
    hub: Hub
    limits: ServerLimits
    jobs: JobQueues


def server_of(connection: HTTPConnection) -> ServerState:
    server: ServerState = connection.app.state.server
    return server


def bearer_token(connection: HTTPConnection) -> str | None:
    """Return the caller's token, or None for a spectator."""
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("bad_token")
    return token.strip()


@asynccontextmanager
async def enter(connection: HTTPConnection, code: str, key: str | None) -> AsyncIterator[Room]:
    """Yield the room of a table that exists, and charge the caller for a wrong code.

    An address that keeps guessing is refused right codes too, or it could go on guessing. A `key`
    that holds a seat is let through, so that one guest cannot lock out a party.
    """
    server, address = server_of(connection), address_of(connection)
    async with server.hub.enter(code) as room:
        if room.stored is None:
            server.limits.wrong_codes.charge(address)
            raise Refusal("no_such_table")
        if key is not None and not room.has_seat(key):
            await server.hub.refresh(room)  # the seat may be new, from another process
        if key is None or not room.has_seat(key):
            server.limits.wrong_codes.check(address)
        yield room
