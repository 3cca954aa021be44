"""Finished rounds as JSON, and back: the server keeps no review, so the client carries it."""

from collections.abc import Sequence

from dicecup import coach
from dicecup.game.calls import Bid, Challenge, Double, Exact
from dicecup.game.counting import count_cup, count_cups, die_counts
from dicecup.game.dealing import Cup
from dicecup.game.errors import BadDeal
from dicecup.game.game import Game
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.game.view import View
from dicecup.server.routes import coach_shapes as shapes
from dicecup.table.shapes import MoveView, RevealView
from dicecup.table.views import rules_view, text
from dicecup.text.reveal import cost_in_words, count_in_words, verdict_in_words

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
        "moves": _moves(round_),
        "shouted": ("wild" if bidding.wild else "plain") if round_.aloud else None,
    }


def replay(rules: Rules, played: shapes.PlayedRound) -> Round:
    """The client's word is not taken: every call goes through the rules again."""
    round_ = Round.start(rules, played["hands"], played["opener"], played["palifico"])
    moves = [(move["call"], move["seat"]) for move in played["moves"]]
    if played["shouted"] and len(moves) > 1:
        wild, doubled = played["shouted"] == "wild", moves[-1][0] == str(Double())
        return round_.shout(*moves[0], *moves[1], wild=wild, doubled=doubled)
    for call, seat in moves:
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


def counting(rules: Rules, cup: Cup, face: int, wild: bool) -> list[bool]:
    """Per die. A house rule can make a whole cup count for nothing."""
    adds = count_cup(rules, cup, face, wild) > 0
    return [adds and die_counts(die, face, wild) for die in cup]


def reveal(round_: Round, number: int, names: Sequence[str]) -> RevealView:
    rules, outcome, wild = round_.rules, round_.outcome, round_.bidding.wild
    assert outcome is not None
    face = outcome.bid.face
    words = count_in_words(round_), verdict_in_words(round_), cost_in_words(round_, names)
    return {
        "round": number,
        "bid": str(outcome.bid),
        "bidder": outcome.bidder,
        "call": next(str(m.call) for m in round_.moves if isinstance(m.call, Challenge | Exact)),
        "caller": outcome.caller,
        "wild": wild,
        "doubled": round_.moves[-1].call == Double(),
        "cups": [
            {
                "dice": list(cup),
                "counts": counting(rules, cup, face, wild),
                "total": count_cup(rules, cup, face, wild),
                "salt": None,
            }
            for cup in round_.hands
        ],
        "count": outcome.count,
        "loser": outcome.loser,
        "stake": outcome.stake,
        "text": [text(message) for message in words],
        "corrected": False,
    }


def spot(view: View) -> shapes.Spot:
    ones = Bid(1, 1, zhai=view.rules.wilds == "zhai")
    return {
        "seat": view.seat,
        "turn": view.turn,
        "hand": list(view.hand),
        "dice": list(view.bidding.dice),
        "bids": _moves(view),
        "wild": view.wild,
        "ones_end_wilds": view.wild and not view.bidding.wild_after(ones),
        "legal": [str(call) for call in view.legal_calls()],
    }


def _moves(of: Round | View) -> list[MoveView]:
    return [{"seat": seat, "call": str(call)} for seat, call in of.moves]
