"""What holds under any valid settings, at any table size."""

from functools import cache
from random import Random

from hypothesis import given, settings

from dicecup import Accept, Bid, Challenge, Double, Exact, IllegalCall, Round, bots, roll
from dicecup.game.calls import FACES
from dicecup.text import record
from tests.game.random_play import finish, new_games, positions, seeds


@settings(max_examples=120)
@given(new_games(), seeds)
def test_legal_calls_and_play_agree(game, seed):
    rng = Random(seed)
    for round_ in positions(game.deal(rng), rng):
        standing = round_.bidding.bid or Bid(1, 1)
        counts = {0, standing.count, standing.count + 1, round_.bidding.dice_in_play + 1}
        counts.add(rng.randint(1, round_.bidding.dice_in_play))
        kinds = [(False, False), (True, False), (False, True), (True, True)]
        tried = [Bid(count, face, *kind) for count in counts for face in FACES for kind in kinds]
        tried = rng.sample(tried, 25)
        tried += [*map(Challenge, (0, 1, 2, 10, 11)), Exact(), Accept(), Double()]
        for seat in {round_.turn, rng.randrange(len(round_.hands))}:
            legal = round_.legal_calls(seat)
            assert len(set(legal)) == len(legal)
            assert round_.bidding.legal_texts(seat) == tuple(map(str, legal))
            for call in rng.sample(legal, min(len(legal), 8)):
                assert round_.play(call, seat) == round_.play(str(call), seat)
                assert round_.play(call, seat).moves[-1].call == call
            for call in tried:
                try:
                    made = round_.play(call, seat).moves[-1].call
                except IllegalCall:
                    assert call not in legal
                else:  # the word zhai may go unspoken
                    assert made in legal
                    assert made == call or made == Bid(call.count, call.face, zhai=True)


@settings(max_examples=150)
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


@given(new_games(), seeds)
def test_a_view_does_not_depend_on_other_cups(game, seed):
    rng = Random(seed)
    for round_ in positions(game.deal(rng), rng):
        seat = rng.randrange(len(round_.hands))
        hands = list(roll(game.rules, round_.bidding.dice, rng))
        hands[seat] = round_.hands[seat]
        other = Round.start(game.rules, hands, round_.bidding.opener)
        for mover, call in round_.moves:
            other = other.play(call, mover)
        assert other.view(seat) == round_.view(seat)
        assert repr(other.view(seat)) == repr(round_.view(seat))


@settings(max_examples=200)
@given(new_games(), seeds)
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
        if outcome.loser is None:
            points[outcome.caller] = min(points[outcome.caller] + 1, rules.dice)
        elif rules.scoring == "match":
            points[1 - outcome.loser] += 1
        else:
            points[outcome.loser] += outcome.stake if rules.scoring == "tally" else -1
        game = game.add(round_)
        assert list(game.score.points) == points
        assert min(points) >= 0
    assert game.score.winners
    assert record.loads(record.dumps(game)) == game


@settings(max_examples=60)
@given(new_games(), seeds)
def test_every_bots_call_is_legal_throughout_a_game(game, seed):
    rng = Random(seed)
    for _ in range(rng.randrange(sum(game.score.dice()))):
        ahead = game.add(finish(game.deal(rng), rng))
        if ahead.finished or ahead.score.tiebreak_due:
            break
        game = ahead
    *open_positions, _ = positions(game.deal(rng), rng)
    for round_ in open_positions[-3:]:
        for seat in {round_.turn, rng.randrange(len(round_.hands))}:
            legal = round_.legal_calls(seat)
            for name in bots.NAMES if legal else ():
                policy = bots.load(name).policy(round_.view(seat))
                assert set(policy) <= set(legal), name
                assert policy or seat != round_.turn, name
