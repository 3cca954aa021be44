"""Finished rounds as JSON, and back: the server keeps no review, so the client carries it."""

from collections.abc import Sequence

from dicecup import coach
from dicecup.game.calls import Double
from dicecup.game.counting import count_cups
from dicecup.game.errors import BadDeal
from dicecup.game.game import Game
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.game.view import View
from dicecup.server.coaching import shapes
from dicecup.table.round_views import counting, moves, ones_end_wilds, reveal
from dicecup.table.views import rules_view

PAGE_MOVES = 40  # a round with more has a page to itself
ROUND_MOVES = 120  # a round with more is shown without grades


def played_game(game: Game) -> shapes.PlayedGame:
    pages: list[list[shapes.PlayedRound]] = []
    room = 0
    for round_ in game.rounds:
        if len(round_.moves) > room:
            pages.append([])
            room = PAGE_MOVES
        pages[-1].append(_played(round_))
        room -= len(round_.moves)
    return {
        "rules": rules_view(game.rules),
        "names": list(game.names),
        "bots": [player.bot for player in game.players],
        "pages": pages,
    }


def _played(round_: Round) -> shapes.PlayedRound:
    bidding = round_.bidding
    return {
        "hands": [list(hand) for hand in round_.hands],
        "opener": bidding.opener,
        "palifico": bidding.palifico,
        "moves": moves(bidding),
        "shouted": ("wild" if bidding.wild else "plain") if round_.aloud else None,
    }


def replay(rules: Rules, played: shapes.PlayedRound) -> Round:
    """The client's word is not taken: every call goes through the rules again."""
    round_ = Round.start(rules, played["hands"], played["opener"], played["palifico"])
    said = [(move["call"], move["seat"]) for move in played["moves"]]
    if played["shouted"] and len(said) > 1:
        wild, doubled = played["shouted"] == "wild", said[-1][0] == str(Double())
        return round_.shout(*said[0], *said[1], wild=wild, doubled=doubled)
    for call, seat in said:
        round_ = round_.play(call, seat)
    if round_.turn is not None:
        raise BadDeal("round_unfinished")
    return round_


def graded_round(
    round_: Round, reviewed: coach.RoundReview, number: int, names: Sequence[str]
) -> shapes.GradedRound:
    start = round_.bidding
    now = Round.start(round_.rules, round_.hands, start.opener, start.palifico)
    truths = []
    for grade in reviewed.grades:
        now = now.play(grade.call, grade.seat)
        truths.append(_truth(now))
    return {
        "grades": coach.to_json(reviewed.grades),
        "truths": truths,
        "luck": list(reviewed.luck),
        "chart": coach.to_json(reviewed.chart),
        "reveal": reveal(round_, number, names),
    }


def _truth(round_: Round) -> shapes.Truth:
    rules, bid, wild = round_.rules, round_.bidding.bid, round_.bidding.wild
    assert bid is not None
    return {
        "bid": str(bid),
        "count": count_cups(rules, round_.hands, bid.face, wild),
        "counts": [counting(rules, hand, bid.face, wild) for hand in round_.hands],
    }


def spot(view: View) -> shapes.Spot:
    return {
        "seat": view.seat,
        "turn": view.turn,
        "hand": list(view.hand),
        "dice": list(view.bidding.dice),
        "bids": moves(view.bidding),
        "wild": view.wild,
        "ones_end_wilds": ones_end_wilds(view.bidding),
        "legal": [str(call) for call in view.legal_calls()],
    }
