"""Listening on a port, and serving until told to stop."""

import errno
import socket

import uvicorn

from dicecup.server.app import create_app
from dicecup.server.config import Config
from dicecup.words import Refusal, excerpt

DEFAULT_PORT = 8000
_PORTS_TO_TRY = 20


def listen(host: str, port: int | None) -> socket.socket:
    """With no port named, the first free one from the default up."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    for number in ports:
        try:
            return socket.create_server((host, number), family=family, backlog=2048)
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise Refusal("cannot_listen", host=excerpt(host), reason=str(error)) from None
    raise Refusal("port_in_use", port=ports[0])


def server_for(config: Config) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            create_app(config),
            ws="websockets-sansio",
            ws_max_size=config.limits.message_bytes,
            ws_per_message_deflate=False,  # it costs more memory per socket than all the rest
            ws_ping_interval=15,  # a locked phone's socket dies without a word
            ws_ping_timeout=15,
            proxy_headers=False,
            server_header=False,
            access_log=False,
            log_level="warning",
            timeout_graceful_shutdown=2,
        )
    )
