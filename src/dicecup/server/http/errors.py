"""Send refusals as HTTP responses, in the caller's language."""

from math import ceil
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from dicecup.serialization import dumps
from dicecup.server import metrics
from dicecup.service.errors import Error, error_body, status_of
from dicecup.service.limits import RateLimited
from dicecup.words import Refusal, language_of

_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "2"},
    503: {"Retry-After": "1"},
}


def error_for(connection: HTTPConnection, refusal: Refusal) -> Error:
    """Return a refusal's body in the caller's language, and count it in the metrics."""
    metrics.REFUSALS.labels(refusal.code).inc()
    tags = connection.headers.get("accept-language", "").split(",")
    language = next(filter(None, (language_of(tag.partition(";")[0]) for tag in tags)), "en")
    return error_body(refusal, language)


async def _refused(request: Request, refusal: Refusal) -> Response:
    status = status_of(refusal)
    headers = _HEADERS.get(status)
    if isinstance(refusal, RateLimited):
        headers = {"Retry-After": str(ceil(refusal.retry_after))}
    # Not `JSONResponse`, which fails on half an emoji, and a refusal may quote what was sent.
    return Response(dumps(error_for(request, refusal)), status, headers, "application/json")


async def _unrouted(request: Request, error: HTTPException) -> Response:
    code = "wrong_method" if error.status_code == 405 else "no_such_route"
    return await _refused(request, Refusal(code))


async def _cut_short(request: Request, error: ClientDisconnect) -> Response:
    return Response(status_code=400)  # nobody is there to read it


HANDLERS: dict[Any, Any] = {
    Refusal: _refused,
    HTTPException: _unrouted,
    ClientDisconnect: _cut_short,
}
