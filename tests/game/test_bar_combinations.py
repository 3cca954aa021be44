"""Random games under every combination of the bar game's settings."""

from itertools import product
from random import Random

import pytest

from dicecup import Accept, Bid, Challenge, Double, Game, Round, Rules, Surrender, roll
from dicecup.game.shouting import Shouted
from dicecup.text import record
from tests.game.random_play import finish

DOUBLES = [{}, *({"redouble": True, "redoubles": most} for most in (1, 2, 3))]
CUTTING_IN = [{}, {"cut_in": True}, {"cut_in": True, "cut_in_double": True}]
FLAGS = [
    dict(zip(("serial", "bounce", "surrender", "wide_miss"), on, strict=True))
    for on in product((False, True), repeat=4)
]


def penalties_from_the_moves(round_):
    """The rules, written a second time. Whose turn it is gets checked along the way."""
    rules, seats = round_.rules, len(round_.hands)
    turn, step = round_.bidding.opener, -1 if rules.direction == "anticlockwise" else 1
    bids, bounces, penalties = [], 0, [0] * seats
    for seat, call in round_.moves:
        assert seat == turn or (rules.cut_in and isinstance(call, Challenge))
        match call:
            case Bid():
                if call.reverse:
                    assert seats > 2
                    assert (
                        call.count >= bids[-1][1].count + 2 if bids else rules.direction == "opener"
                    )
                    step, bounces = -step, bounces + bool(bids)
                bids.append((seat, call))
                turn = (seat + step) % seats
            case Challenge():
                stake = (call.stake + bounces) * (2 if seat != turn and rules.cut_in_double else 1)
                caller, opened, turn = seat, bids[-call.back :], bids[-1][0]
                assert len({caller, *(bidder for bidder, _ in opened)}) == call.back + 1
            case Double():
                stake, turn = 2 * stake, caller if seat != caller else bids[-1][0]
            case Surrender():
                assert stake >= 2
                penalties[seat] = stake - stake // 2
                return penalties
    for bidder, bid in opened:
        counting = {bid.face} if bid.zhai else {bid.face, 1}
        count = sum(die in counting for cup in round_.hands for die in cup)
        wide = rules.wide_miss and not bid.count / 2 <= count <= bid.count * 2
        penalties[caller if count >= bid.count else bidder] += stake * (2 if wide else 1)
    return penalties


def check_round(round_, rng):
    rules, bidding, outcome = round_.rules, round_.bidding, round_.outcome
    assert list(outcome.penalties) == penalties_from_the_moves(round_)
    assert sum(outcome.margins) == pytest.approx(0)
    assert sum(call == Double() for _, call in round_.moves) <= rules.redouble * rules.redoubles

    seat = rng.randrange(len(round_.hands))
    hands = list(roll(rules, bidding.dice, rng))
    hands[seat] = round_.hands[seat]
    other = Round.start(rules, hands, bidding.opener)
    for before, move in round_.replay():
        assert before.legal_calls() not in ((), (Accept(),))
        assert other.view(seat) == before.view(seat)
        assert other.legal_calls(seat) == before.legal_calls(seat)
        other = other.play(str(move.call), move.seat)


def out_loud(round_):
    """The same round, entered as if it had been shouted."""
    bidding, wager = round_.bidding, round_.bidding.wager
    moves = [(bidder, bid) for bidder, bid, _ in reversed(bidding.opened())]
    moves += [move for move in round_.moves if not isinstance(move.call, Bid)]
    shouted = Shouted.from_moves(moves, bidding.wild, wager.bounces, wager.cut_in)
    return Round.start(round_.rules, round_.hands, bidding.opener).end_aloud(shouted)


@pytest.mark.parametrize("direction", ["clockwise", "anticlockwise", "opener"])
@pytest.mark.parametrize("next_opener", ["loser", "rotate", "winner"])
def test_rounds_end_add_up_keep_secrets_and_replay(direction, next_opener):
    rng = Random(direction + next_opener)
    for doubles, cutting_in, flags in product(DOUBLES, CUTTING_IN, FLAGS):
        settings = doubles | cutting_in | flags | {"fei": rng.choice(["off", "double"])}
        rules = Rules.preset("dahua", direction=direction, next_opener=next_opener, **settings)
        game = Game.start(rules, "ABCDE"[: rng.choice([2, 3, 4, 4, 5])])
        totals = game.score.points
        for aloud in (False, True):
            round_ = finish(game.deal(rng), rng)
            check_round(round_, rng)
            totals = tuple(map(sum, zip(totals, round_.outcome.penalties, strict=True)))
            game = game.add(out_loud(round_) if aloud else round_)
            assert game.rounds[-1].outcome.penalties == round_.outcome.penalties
        assert game.score.points == totals
        assert record.loads(record.dumps(game)) == game
