"""Hints, for a seat at a table and for a position that someone has set up."""

from collections.abc import Iterator

from dicecup import coach
from dicecup.api import schemas
from dicecup.api.spots import next_spot, rules_of, spot
from dicecup.game.round import View
from dicecup.serialization import extend
from dicecup.study.puzzles import MOST_CALLS, puzzle_of
from dicecup.text.judging import cup_text, own_view
from dicecup.words import Refusal


def table_hint(view: View, step: int) -> schemas.TableHint:
    return extend(coach.hint(view), schemas.TableHint, step=step)


def position(body: schemas.PositionQuery) -> schemas.PositionAnswer:
    """Return seat 0's hint in a position that is set up, and grade its calls and any `call`."""
    calls, call = body.get("calls", []), body.get("call")
    if len(calls) > MOST_CALLS:
        raise Refusal("position_too_long", limit=MOST_CALLS)
    if not all(others > 0 for others in body["others"]):
        raise Refusal("position_empty_cup")
    hand, palifico = cup_text(body["hand"]), body.get("palifico", False)
    view = own_view(rules_of(body), hand, body["others"], calls, palifico, body.get("opener"))
    return {
        "spot": spot(view),
        "next": next_spot(view.bidding),
        "hint": None if view.turn is None else table_hint(view, len(calls)),
        "grade": None if call is None else coach.grade(view, call),
        "own_calls": list(_own_calls(view)),
    }


def _own_calls(view: View) -> Iterator[schemas.OwnCall]:
    for index, (before, (seat, call)) in enumerate(view.bidding.replay()):
        if seat == view.seat:
            then = View(seat, view.hand, before)
            grade = coach.grade(then, call)
            drilled = grade.flagged and before.turn == seat
            yield {"move": index, "grade": grade, "puzzle": puzzle_of(then) if drilled else None}
