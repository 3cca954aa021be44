"""A round as JSON, cups and all: for storage and, once it is finished, for the coach's review."""

from typing import Literal, NotRequired, TypedDict

from dicecup.game.reading import read_call
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.game.shouting import Shouted
from dicecup.table.views.rounds import moves
from dicecup.table.views.schemas import MoveView


class PlayedRound(TypedDict):
    hands: list[list[int]]
    opener: int
    palifico: bool
    moves: list[MoveView]
    shouted: Literal["wild", "plain"] | None  # how ones counted, in a round bid out loud
    # Such a round's moves do not show these two.
    bounces: NotRequired[int]
    cut_in: NotRequired[bool]


def encode(round_: Round) -> PlayedRound:
    bidding = round_.bidding
    data: PlayedRound = {
        "hands": [list(hand) for hand in round_.hands],
        "opener": bidding.opener,
        "palifico": bidding.palifico,
        "moves": moves(bidding, round_.helped),
        "shouted": ("wild" if bidding.wild else "plain") if round_.aloud else None,
    }
    if round_.aloud and (bidding.wager.bounces or bidding.wager.cut_in):
        data |= {"bounces": bidding.wager.bounces, "cut_in": bidding.wager.cut_in}
    return data


def decode(rules: Rules, data: PlayedRound) -> Round:
    """Replay a round from its JSON, so that the rules check every call."""
    round_ = Round.start(rules, data["hands"], data["opener"], data["palifico"])
    said = [(move["seat"], read_call(move["call"])) for move in data["moves"]]
    if data["shouted"]:
        wild, bounces = data["shouted"] == "wild", data.get("bounces", 0)
        return round_.end_aloud(Shouted.from_moves(said, wild, bounces, data.get("cut_in", False)))
    for (seat, call), move in zip(said, data["moves"], strict=True):
        round_ = round_.play(call, seat, move.get("by", "player"))
    return round_
