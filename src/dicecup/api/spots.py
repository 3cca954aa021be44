"""What several handlers share: the rules that a body names, and a seat's position as JSON."""

from dicecup.api import schemas
from dicecup.game.bidding import Bidding
from dicecup.game.round import View
from dicecup.game.rules import Rules
from dicecup.table.views.rounds import moves, ones_end_wilds, stakes


def rules_of(body: schemas.NamedRules) -> Rules:
    return Rules.preset(body["rules"], **body.get("settings") or {})


def next_spot(bidding: Bidding) -> schemas.Spot:
    """Return the position of whoever is on turn, without their cup."""
    return spot(View(bidding.turn or 0, (), bidding))


def spot(view: View) -> schemas.Spot:
    bidding = view.bidding
    return {
        "seat": view.seat,
        "turn": view.turn,
        "hand": list(view.hand),
        "dice": list(view.bidding.dice),
        "bids": moves(view.bidding),
        "wild": view.wild,
        "ones_end_wilds": ones_end_wilds(view.bidding),
        "palifico": bidding.palifico,
        "legal": list(bidding.legal_texts(view.seat)),
        "direction": bidding.direction,
        "stake": bidding.stake,
        "stakes": stakes(bidding, view.seat),
    }
