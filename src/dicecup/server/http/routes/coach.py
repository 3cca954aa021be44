"""Hints, reviews and lessons.

Only a hint reads a round in progress. A table's review starts from its finished rounds, and the
routes that grade know nothing but what they are sent.
"""

from functools import partial
from hashlib import sha256
from math import ceil
from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from dicecup.api import hints, lessons, reviews, shapes
from dicecup.server.http.access import bearer_key, enter, seat_key, services
from dicecup.server.http.answering import answer, lifespan, pay, shares_for_reading
from dicecup.table import hint_view
from dicecup.table.actions import TakeHint
from dicecup.text import record

_PAGE_BYTES = 3_000_000  # a page and the rounds before it, each as long as the rules allow
UPLOADS = {
    "/api/review": 3 * record.MAX_RECORD_BYTES,  # JSON may escape a character to thrice its size
    "/api/review/grades": _PAGE_BYTES,
    "/api/review/retry": _PAGE_BYTES,
}
QUOTED_LIMITS = {"/api/review": record.MAX_RECORD_BYTES}  # the sender knows only the record's size

router = APIRouter(prefix="/api", lifespan=lifespan)


@router.get("/tables/{code}/hint", response_model=shapes.HintView)
async def hint(request: Request, code: str) -> Response:
    key = seat_key(request)
    async with enter(request, code, key) as room:
        hub = services(request).hub
        pay(request)  # first, or a hint that is refused would still mark the next call as hinted
        await hub.apply(room, TakeHint(key))
        table = room.table
        view = hint_view(table, key, await hub.store.past(table))
    return await answer(request, partial(hints.hint_json, view, table.step), shares=0)


@router.get("/tables/{code}/review", response_model=shapes.PlayedGame)
async def review_table(
    request: Request, code: str, game: Annotated[int | None, Query(ge=1, le=10**6)] = None
) -> Response:
    """The finished rounds, in pages to be graded. Still answers once the table has expired."""
    async with enter(request, code, bearer_key(request)) as room:
        pay(request, long=True)
        played = await services(request).hub.store.game(room.code, game)
    return await answer(request, partial(reviews.played_game, played), shares=0, long=True)


@router.post("/review", response_model=shapes.PlayedGame)
async def review_record(request: Request, body: shapes.Upload) -> Response:
    """A record's rounds, in pages to be graded."""
    shares = 1 + await shares_for_reading(request)
    return await answer(request, partial(reviews.review_record, body), shares=shares, long=True)


@router.post("/review/grades", response_model=shapes.GradedPage)
async def grade_page(request: Request, body: shapes.PageToGrade) -> Response:
    graded = min(reviews.moves_in(body["rounds"]), reviews.ROUND_MOVES)
    shares = max(ceil(graded / reviews.PAGE_MOVES), 1) + await shares_for_reading(request)
    key = sha256(await request.body()).digest()
    return await answer(
        request, partial(reviews.grade_page, body), shares=shares, long=True, key=key
    )


@router.post("/review/retry", response_model=shapes.Attempt)
async def retry(request: Request, body: shapes.Retry) -> Response:
    """What the maker of a move knew and could have called; with `call`, that call's grade too."""
    more = await shares_for_reading(request)
    return await answer(request, partial(reviews.retry, body), shares=1 + more, long=more > 0)


@router.post("/position", response_model=shapes.PositionAnswer)
async def position(request: Request, body: shapes.PositionQuery) -> Response:
    """The hint for seat 0 in a position that is set up; with `call`, that call's grade too."""
    return await answer(request, partial(hints.position, body))


@router.post("/lesson")
async def first_lesson(query: shapes.LessonQuery) -> shapes.Lesson:
    return lessons.lesson(query)
