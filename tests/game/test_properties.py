"""What holds under any valid settings, at any table size."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import example, given, settings

from dicecup import (
    Accept,
    Bid,
    Challenge,
    Double,
    Exact,
    Game,
    IllegalCall,
    Round,
    Rules,
    Surrender,
    bots,
    roll,
)
from dicecup.game.calls import FACES
from dicecup.text import record
from tests.game.random_play import late_deal, new_games, positions, seeds

SPOT_ON = {"exact": True, "exact_wins": "others_lose"}
IMPORTED = Rules.preset("dudo", dice=2, opening="players", cut_in=True, **SPOT_ON)


def check_legal_calls_and_play_agree(round_, rng):
    standing, most = round_.bidding.bid or Bid(1, 1), round_.bidding.dice_in_play
    counts = [0, *range(standing.count, standing.count + 3), most + 1, rng.randint(1, most)]
    tried = [
        Bid(rng.choice(counts), rng.choice(FACES), *(rng.random() < 0.25 for _ in range(3)))
        for _ in range(8)
    ]
    tried += [Challenge(rng.choice([0, 1, 2, 10, 11]), back) for back in (1, rng.randrange(5))]
    tried += [Exact(), rng.choice([Accept(), Double(), Surrender()])]
    for seat in {round_.turn, rng.randrange(len(round_.hands))}:
        legal = round_.legal_calls(seat)
        assert len(set(legal)) == len(legal)
        assert round_.bidding.legal_texts(seat) == tuple(map(str, legal))
        for call in rng.sample(legal, min(len(legal), 3)):
            assert round_.play(call, seat) == round_.play(str(call), seat)
            assert round_.play(call, seat).moves[-1].call == call
        for call in tried:
            try:
                made = round_.play(call, seat).moves[-1].call
            except IllegalCall:
                assert call not in legal
            else:  # the word zhai may go unspoken
                assert made in legal
                assert made == call or made == replace(call, zhai=True)


def check_every_round(game, rng):
    while not (game.finished or game.score.tiebreak_due):
        for round_ in positions(game.deal(rng), rng):
            check_legal_calls_and_play_agree(round_, rng)
        game = game.add(round_)
    return game


@settings(max_examples=40)
@given(new_games(), seeds)
def test_legal_calls_and_play_agree_in_every_round(game, seed):
    check_every_round(game, Random(seed))


@pytest.mark.parametrize("direction", ["clockwise", "opener"])
def test_they_agree_in_palifico_rounds_and_with_short_cups(direction):
    rules = Rules.preset("dudo", dice=3, exact=True, cut_in=True, direction=direction)
    game = check_every_round(Game.start(rules, "ABCDE"), Random(1))
    palificos = [round_ for round_ in game.rounds if round_.bidding.palifico]
    assert palificos
    for round_ in palificos:
        assert min(filter(None, round_.bidding.dice)) == 1
        for before, _ in list(round_.replay())[1:]:
            raises = [call for call in before.legal_calls() if isinstance(call, Bid)]
            assert {bid.face for bid in raises} <= {before.bidding.bid.face}
            assert Exact() not in before.legal_calls()


@settings(max_examples=60)
@given(new_games())
def test_no_bid_can_ever_come_round_again(game):
    bidding = game.deal(Random(0)).bidding
    if bidding.dice_in_play > 25:
        bidding = bidding.start(game.rules, [game.rules.dice] * 2)
    climbing = set()

    @cache
    def longest_climb(standing):
        assert standing not in climbing
        climbing.add(standing)
        above = bidding.ladder.raises(standing)[::-1]  # from the top, so as not to recurse deeply
        return 1 + max(map(longest_climb, above), default=0)

    assert longest_climb(None) > 1


@settings(max_examples=50)
@given(new_games(), seeds)
def test_a_view_does_not_depend_on_other_cups(game, seed):
    rng = Random(seed)
    for round_ in positions(late_deal(game, rng), rng):
        seat = rng.randrange(len(round_.hands))
        hands = list(roll(game.rules, round_.bidding.dice, rng))
        hands[seat] = round_.hands[seat]
        other = Round.start(game.rules, hands, round_.bidding.opener, round_.bidding.palifico)
        for mover, call in round_.moves:
            other = other.play(call, mover)
        assert other.view(seat) == round_.view(seat)
        assert repr(other.view(seat)) == repr(round_.view(seat))


@settings(max_examples=80)
@given(new_games(), seeds)
@example(Game.start(IMPORTED, "ABCD"), 1)
@example(Game.start(Rules.preset("classic", lives=3, **SPOT_ON), "ABCD"), 1)
def test_whole_games_add_up_and_replay(game, seed):
    rng, rules = Random(seed), game.rules
    points = list(game.score.points)
    while not game.finished:
        if game.score.tiebreak_due:
            game = game.answer_tiebreak([True, rng.random() < 0.7])
            continue
        for round_ in positions(game.deal(rng), rng):
            assert bool(round_.legal_calls()) == (round_.outcome is None)
        outcome = round_.outcome
        if not (rules.five_alike or rules.all_different == "zero"):
            counting = {outcome.bid.face, 1} if round_.bidding.wild else {outcome.bid.face}
            assert outcome.count == sum(die in counting for cup in round_.hands for die in cup)
        if outcome.loser is None and rules.exact_wins == "others_lose":
            points = [max(left - (seat != outcome.caller), 0) for seat, left in enumerate(points)]
        elif outcome.loser is None:
            points[outcome.caller] = min(points[outcome.caller] + 1, rules.lives or rules.dice)
        elif rules.scoring == "match":
            points[1 - outcome.loser] += 1
        else:
            for showdown in outcome.showdowns:
                points[showdown.loser] += showdown.stake if rules.scoring == "tally" else -1
        game = game.add(round_)
        assert list(game.score.points) == points
        assert min(points) >= 0
        if rules.lives:
            assert game.score.dice() == tuple(rules.dice * bool(left) for left in points)
        if rules.opening == "players":
            assert round_.moves[0].call.count >= round_.bidding.ladder.players
    assert game.score.winners
    assert record.loads(record.dumps(game)) == game


@settings(max_examples=40)
@given(new_games(), seeds)
@example(Game.start(IMPORTED, "ABCD"), 1)
def test_every_bots_call_is_legal_throughout_a_game(game, seed):
    rng = Random(seed)
    *open_positions, _ = positions(late_deal(game, rng), rng)
    for round_ in open_positions[-3:]:
        for seat in {round_.turn, rng.randrange(len(round_.hands))}:
            legal = round_.legal_calls(seat)
            for name in bots.NAMES if legal else ():
                policy = bots.load(name).policy(round_.view(seat))
                assert set(policy) <= set(legal), name
                assert policy or seat != round_.turn, name
