"""Run one server process until it is told to stop."""

import gc
import logging
import signal
import socket
import sys
from contextlib import suppress

import uvicorn

from dicecup.server.app import create_app
from dicecup.server.config import Config
from dicecup.server.http.websocket import WebSocketProtocol
from dicecup.server.process.logs import start_logging

log = logging.getLogger(__name__)

PING_SECONDS = 20.0  # a locked phone's socket dies without a word
_OPEN_FILES = 65_536
_GC_THRESHOLDS = (3_000_000, 1, 1)  # collect after a net growth of so many objects, about 300 MB


class Server(uvicorn.Server):
    def __init__(self, config: Config) -> None:
        self._app = create_app(config)
        super().__init__(
            uvicorn.Config(
                self._app,
                workers=config.workers,  # on Windows they need another loop, and a shared socket
                lifespan="on",
                ws=WebSocketProtocol,
                ws_per_message_deflate=False,
                ws_max_size=config.limits.message_bytes,
                ws_ping_interval=PING_SECONDS,
                ws_ping_timeout=PING_SECONDS / 2,
                proxy_headers=bool(config.trusted_proxies),
                forwarded_allow_ips=list(config.trusted_proxies),
                timeout_keep_alive=75,  # a phone's next command is often a minute away
                server_header=False,
                access_log=False,
                log_config=None,
                log_level="warning",
                timeout_graceful_shutdown=10,
            )
        )

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.server.hub.stop()
        await super().shutdown(sockets)


def serve(config: Config, listener: socket.socket, log_level: str) -> None:
    """Serve on `listener`. This takes over the process's signals, log and garbage collector."""
    start_logging(log_level)
    _allow_many_sockets()
    server = Server(config)
    # Uvicorn passes a signal on once it has stopped. A stop that was asked for is no failure.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
    # Each move replaces long-lived objects, but leaves no cycles. By default Python would walk all
    # of memory for them every few seconds, and stop every table meanwhile.
    gc.freeze()
    gc.set_threshold(*_GC_THRESHOLDS)
    log.info("started")
    server.run([listener])
    log.info("stopped")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
