"""Hints, for a seat at a table and for a position that someone has set up."""

from dicecup import coach
from dicecup.api import schemas
from dicecup.api.spots import rules_of, spot
from dicecup.game.round import View
from dicecup.serialization import extend
from dicecup.text.judging import own_view
from dicecup.words import Refusal

MOST_CALLS = 120


def table_hint(view: View, step: int) -> schemas.TableHint:
    return extend(coach.hint(view), schemas.TableHint, step=step)


def position(body: schemas.PositionQuery) -> schemas.PositionAnswer:
    """Return the hint for seat 0 in a position that is set up, and the grade of any `call`."""
    calls, call = body.get("calls", []), body.get("call")
    if len(calls) > MOST_CALLS:
        raise Refusal("position_too_long", limit=MOST_CALLS)
    if not all(others > 0 for others in body["others"]):
        raise Refusal("position_empty_cup")
    hand = " ".join(map(str, body["hand"]))
    view = own_view(rules_of(body), hand, body["others"], calls, body.get("palifico", False))
    return {
        "spot": spot(view),
        "hint": table_hint(view, len(calls)),
        "grade": None if call is None else coach.grade(view, call),
    }
