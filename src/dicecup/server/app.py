"""Put the server together: its routes, its page and its background tasks."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from dicecup.server import metrics, openapi
from dicecup.server.config import Config
from dicecup.server.http import api, errors, site, sockets
from dicecup.server.http.access import ServerState
from dicecup.server.http.headers import SecurityHeaders
from dicecup.server.http.jobs import JobQueues
from dicecup.server.http.limits import ServerLimits
from dicecup.server.live.hub import Hub
from dicecup.server.live.scheduler import Scheduler
from dicecup.server.storage.store import Store

_STATIC = Path(__file__).with_name("static")
_PAGES = (
    *("/", "/t/{code}", "/t/{code}/screen", "/review", "/lesson", "/cup"),
    *("/games", "/progress", "/drills", "/position", "/explore"),
)
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")


def create_app(config: Config) -> Starlette:
    """Return the ASGI app. It opens the database when it starts."""

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        hub, jobs = Hub(Store(config.database), config), JobQueues(config.job_process)
        app.state.server = ServerState(config, hub, ServerLimits(config.limits), jobs)
        scheduler = asyncio.create_task(Scheduler(hub).run())
        try:
            with closing(jobs):
                yield
        finally:
            scheduler.cancel()
            with suppress(asyncio.CancelledError):
                await scheduler
            await hub.close()

    # Describing the routes imports every handler, so that no request stalls the tables for that.
    described = JSONResponse(openapi.document())
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry can say otherwise
    routes = [
        *(Route(path, site.endpoint(handler)) for path, handler in site.ROUTES.items()),
        WebSocketRoute("/api/tables/{code}/socket", sockets.table_socket),
        Route("/api/{path:path}", api.endpoint, methods=_METHODS),
        Route("/openapi.json", lambda _: described),
        *([Route("/metrics", metrics.exposition)] if config.metrics else []),
        *(Route(path, _page) for path in _PAGES),
        Mount("/static", GZipMiddleware(StaticFiles(directory=_STATIC, check_dir=False))),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(SecurityHeaders)],
        exception_handlers=errors.HANDLERS,
        lifespan=lifespan,
    )


async def _page(request: Request) -> FileResponse:
    return FileResponse(_STATIC / "index.html")
