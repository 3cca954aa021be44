"""Build the engine's values from a table's JSON view, for a program that sits at a table."""

from collections.abc import Iterable

from dicecup.game.bidding import Bidding
from dicecup.game.round import Round, View
from dicecup.game.rules import Rules
from dicecup.table.views.schemas import TableView


def rules_from_json(table: TableView) -> Rules:
    return Rules.preset(table["rules"]["name"], **table["rules"]["settings"])


def biddings_from_json(table: TableView) -> list[Bidding]:
    """Return the current round's bidding at the deal and after each call, if there is a round.

    Of a round bid out loud, only the deal is known.
    """
    if table["opener"] is None:
        return []
    dice = [seat["dice"] for seat in table["seats"]]
    biddings = [Bidding.start(rules_from_json(table), dice, table["opener"], table["palifico"])]
    for move in [] if table["aloud"] else table["bids"]:
        biddings.append(biddings[-1].play(move["call"], move["seat"]))
    return biddings


def view_from_json(table: TableView, past: Iterable[Round] = ()) -> View | None:
    """Return the view for a bot or the coach, if the viewer has a cup in a round being bid."""
    you = table["you"]
    if not (you and you["dice"] and table["phase"] == "bidding"):
        return None
    return View(you["seat"], tuple(you["dice"]), biddings_from_json(table)[-1], tuple(past))


def round_from_json(table: TableView) -> Round | None:
    """Return the round whose cups lie open, for a later view's `past`, unless it was shouted."""
    reveal, opener = table["reveal"], table["opener"]
    if not reveal or opener is None or reveal["deal"] != table["deal"] or table["aloud"]:
        return None
    cups = [cup["dice"] for cup in reveal["cups"]]
    round_ = Round.start(rules_from_json(table), cups, opener, table["palifico"])
    for move in table["bids"]:
        round_ = round_.play(move["call"], move["seat"], move.get("by", "player"))
    return round_
