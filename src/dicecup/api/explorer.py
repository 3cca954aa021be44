"""The explorer's handler."""

from dicecup.api import schemas
from dicecup.api.spots import next_spot, rules_of
from dicecup.coach import explorer
from dicecup.table.views.table import rules_view


def explore(body: schemas.ExploreQuery) -> schemas.Explored:
    """Return what strong play does after some calls, and what the last one says of a cup."""
    rules = rules_of(body)
    dice, calls = body.get("dice") or [rules.dice] * 2, body.get("calls", [])
    bidding = explorer.line_of(rules, dice, calls, body.get("palifico", False))
    on_turn = body.get("seat", bidding.turn) == bidding.turn
    found = explorer.explore(bidding, body.get("hand", []) if on_turn else [])
    return {"rules": rules_view(rules), "spot": next_spot(bidding), "exploration": found}
