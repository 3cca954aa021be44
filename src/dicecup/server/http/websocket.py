"""Uvicorn's WebSocket protocol, with a shortcut for sending and a guard against stalled clients."""

from collections.abc import Callable

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

_MAX_UNSENT_BYTES = 256 * 1024


class WebSocketProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["state"]["try_send"] = self._try_send
        await super().run_asgi()

    def _try_send(self, text: bytes) -> bool:
        if not self.writable.is_set() or self.disconnected or self.conn.state is not State.OPEN:
            return False
        self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.transport.get_write_buffer_size() > _MAX_UNSENT_BYTES:  # of answers to its pings
            self.transport.abort()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # closing would wait for the unsent data, which may be for ever


def quick_sender(socket: WebSocket) -> Callable[[bytes], bool]:
    """Return a function that sends text at once, or returns False if that would have to wait.

    ASGI sends only from a task, and waking one for each view is costly: see docs/benchmarks.md.
    """
    try_send: Callable[[bytes], bool] = socket.state.try_send
    return try_send
