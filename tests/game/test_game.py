from collections import Counter
from random import Random

import pytest

from dicecup import BadDeal, Game, Round, Rules, roll
from tests.game.random_play import lost_by


def game_of(preset, losers="", players=2, **settings):
    game = Game.start(Rules.preset(preset, **settings), "ABCDEFGH"[:players])
    return after(game, losers)


def after(game, losers):
    for loser in losers:
        game = lost_by(game, "ABCDEFGH".index(loser))
    return game


def test_first_to_five_wins():
    assert not game_of("raven", "AAABBBB").finished
    game = game_of("raven", "AAABBBBB")
    assert (game.score.points, game.score.winners) == ((5, 3), (0,))
    with pytest.raises(BadDeal, match="already over"):
        game.deal(Random(1))


@pytest.mark.parametrize("answers", [(True, False), (False, True), (False, False)])
def test_four_all_is_a_draw_unless_both_agree(answers):
    level = game_of("raven", "AB" * 4)
    assert level.score.tiebreak_due and not level.finished
    with pytest.raises(BadDeal, match="tie-breaker"):
        level.deal(Random(1))
    assert level.answer_tiebreak(answers).score.winners == (0, 1)


def test_a_tie_breaker_needs_a_lead_of_two():
    game = game_of("raven", "AB" * 4).answer_tiebreak([True, True])
    for losers in ("B", "BA", "BAA"):
        assert not after(game, losers).finished
        assert not after(game, losers).score.tiebreak_due
    assert after(game, "BB").score.winners == (0,)
    assert after(game, "BAAA").score.points == (5, 7)
    assert after(game, "BAAA").score.winners == (1,)


def test_a_tie_breaker_can_be_settled_beforehand():
    assert game_of("raven", "AB", target=2, tiebreak="never").score.winners == (0, 1)
    always = game_of("raven", "AB", target=2, tiebreak="always")
    assert not (always.finished or always.score.tiebreak_due)


def test_who_opens_next():
    assert game_of("dahua", "C", players=4).score.opener == 2
    assert game_of("dahua", "C", players=4, next_opener="rotate").score.opener == 1
    gone = game_of("classic", "B", players=3, dice=1)
    assert gone.deal(Random(1)).turn == 2


def test_a_tally_ranks_by_penalties_per_round_played():
    game = lost_by(game_of("dahua", "AB", players=3).join("D"), 3, stake=3, sitting_out=[1])
    ranked = [(s.seat, s.rank, s.points, s.played) for s in game.score.standings()]
    assert ranked == [(2, 1, 0, 3), (0, 2, 1, 3), (1, 3, 1, 2), (3, 4, 3, 1)]
    assert not game.finished
    assert game.stop().score.winners == (2,)
    assert game_of("dahua", "AB").stop().score.winners == (0, 1)


def test_a_tally_ends_at_its_limits():
    assert game_of("dahua", "AB", round_limit=2).finished
    assert not game_of("dahua", "AB", penalty_limit=2).finished
    assert game_of("dahua", "ABA", penalty_limit=2).finished


def test_the_last_with_dice_wins():
    game = game_of("classic", "AABCB", players=3, dice=2)
    assert game.score.points == (0, 0, 1)
    assert [standing.seat for standing in game.score.standings()] == [2, 1, 0]


def test_palifico_comes_once_per_player_and_needs_three():
    game = game_of("dudo", "B", players=3, dice=2, next_opener="rotate", exact=True)
    assert (game.score.palifico, game.deal(Random(1)).turn) == (True, 1)
    game = after(after(game, "A"), "C")
    assert game.score.palifico
    game = game.add(game.score.deal([[2]] * 3).play("1x2").play("2x2").play("liar"))
    assert not game.score.palifico
    assert not game_of("dudo", "B", dice=2).score.palifico


def test_a_right_exact_call_wins_back_a_die_and_opens():
    def exact_by_b(game):
        dealt = game.score.deal([[2] * dice for dice in game.score.dice()])
        return game.add(dealt.shout(f"{sum(game.score.points)}x2", 0, "exact", 1))

    game = exact_by_b(game_of("dudo", "BBA", players=3, dice=3, exact=True))
    assert (game.score.points, game.score.opener) == ((2, 2, 3), 1)
    assert not after(game, "B").score.palifico  # B has had one
    assert exact_by_b(exact_by_b(game)).score.points == (2, 3, 3)


def test_resigning():
    assert game_of("raven", "BBB").resign(0).score.winners == (1,)
    game = game_of("dudo", players=3).resign(0)
    assert (game.finished, game.score.dice()) == (False, (0, 5, 5))


def test_only_its_own_finished_rounds_are_added():
    game = game_of("raven")
    with pytest.raises(BadDeal, match="not finished"):
        game.add(game.deal(Random(1)))
    with pytest.raises(BadDeal, match="not dealt from this game"):
        game.add(Round.start(game.rules, [[2] * 6] * 2, opener=1).play("1x2").play("liar"))


@pytest.mark.parametrize(
    "names", [["Ann", "ＡＮＮ "], ["", "B"], ["\x1b[2J", "B"], ["x" * 25, "B"]]
)
def test_bad_names(names):
    with pytest.raises(BadDeal, match=r"name|called"):
        Game.start(Rules.preset("raven"), names)


def test_dice_are_fair_and_straights_are_rerolled():
    rng = Random(1)
    cups = roll(Rules.preset("dahua"), [5] * 6000, rng)
    faces = Counter(die for cup in cups for die in cup)
    assert all(abs(faces[face] - 5000) < 250 for face in range(1, 7))
    assert sum(len(set(cup)) == 5 for cup in cups) / 6000 == pytest.approx(720 / 7776, abs=0.015)
    rerolled = roll(Rules.preset("dahua", all_different="reroll"), [5] * 500, rng)
    assert all(len(set(cup)) < 5 for cup in rerolled)
