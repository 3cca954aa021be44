"""What several handlers share: the rules that a body names, and a seat's position as JSON."""

from dicecup.api import schemas
from dicecup.game.bidding import Bidding
from dicecup.game.calls import Bid
from dicecup.game.round import View
from dicecup.game.rules import Rules
from dicecup.table.views.rounds import moves, ones_end_wilds


def rules_of(body: schemas.NamedRules) -> Rules:
    return Rules.preset(body["rules"], **body.get("settings") or {})


def next_spot(bidding: Bidding) -> schemas.Spot:
    """Return the position of whoever is on turn, without their cup."""
    return spot(View(bidding.turn or 0, (), bidding))


def spot(view: View) -> schemas.Spot:
    bidding, calls = view.bidding, view.legal_calls()
    return {
        "seat": view.seat,
        "turn": view.turn,
        "hand": list(view.hand),
        "dice": list(view.bidding.dice),
        "bids": moves(view.bidding),
        "wild": view.wild,
        "ones_end_wilds": ones_end_wilds(view.bidding),
        "palifico": bidding.palifico,
        "legal": [str(call) for call in calls],
        "direction": bidding.direction,
        "stake": bidding.stake,
        "stakes": {
            str(call): bidding.stake_if(call, view.seat)
            for call in calls
            if not isinstance(call, Bid) or call.reverse
        },
    }
