"""`opening=players`, `lives` and `exact_wins`: the rules that people bring from elsewhere."""

import pytest

from dicecup import BadRules, Exact, Game, IllegalCall, Round, Rules, bots, coach
from dicecup.api import QUESTIONS
from dicecup.game.presets import PRESETS, RULE_SETS
from dicecup.text import record
from dicecup.text.explain import explain
from dicecup.text.reveal import penalties_in_words, result_in_words
from tests.cli.running import flat, report, run
from tests.game.random_play import lost_by
from tests.table.party import Party

SPOT_ON = RULE_SETS["classic"]["spot_on"]
CUPS = [(4, 4, 2, 2, 3), (4, 2, 3, 5, 6), (2, 2, 3, 5, 6)]


def called_exact(game, bid, bidder, caller):
    dealt = game.score.deal([[2] * dice for dice in game.score.dice()])
    return game.add(dealt.shout(bid, bidder, "exact", caller))


def words(round_):
    return [str(line) for line in penalties_in_words(round_, "ABCD")]


@pytest.mark.parametrize("preset", ["dahua", "dudo", "classic"])
def test_eight_players_open_at_eight(preset):
    round_ = Round.start(Rules.preset(preset, opening="players"), [[2] * 5] * 8)
    assert min(call.count for call in round_.legal_calls()) == 8
    assert round_.play("8x3").play("8x4")
    for bid in ("7x2", "7x2z"):
        with pytest.raises(IllegalCall):
            round_.play(bid)


def test_only_the_opening_has_that_minimum_in_dudo():
    rules = Rules.preset("dudo", opening="players")
    assert Round.start(rules, [[2] * 5] * 4).play("4x3").play("2x1")
    palifico = Round.start(rules, [[2], [2, 2], [2, 2]], palifico=True)
    assert str(palifico.legal_calls()[0]) == "3x1"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_form_offers_only_the_openings_that_can_be_used(preset):
    form = QUESTIONS["/rules"]({"rules": preset, "settings": {"wilds": "always"}})["form"]
    [opening] = [field for field in form if field["name"] == "opening"]
    assert [choice["value"] for choice in opening["choices"]] == ["any", "players"]
    with pytest.raises(BadRules, match="wilds=zhai"):
        Rules.preset(preset, wilds="always", opening="n_plus")


def test_whoever_loses_twice_is_out_and_the_rest_keep_their_dice():
    game = lost_by(Game.start(Rules.preset("classic", lives=2), "ABCD"), 0)
    assert (game.score.points, game.score.dice()) == ((1, 2, 2, 2), (5, 5, 5, 5))
    assert words(game.rounds[0]) == ["A loses a life."]
    game = lost_by(game, 0)
    assert (game.score.dice(), game.finished) == ((0, 5, 5, 5), False)
    game = lost_by(lost_by(game.resign(1), 3), 3)
    assert (game.score.points, game.score.winners) == ((0, 0, 2, 0), (2,))
    assert "the last one in" in str(result_in_words(game.score, game.names))
    assert record.loads(record.dumps(game)) == game


def test_an_exact_call_gives_and_takes_lives():
    game = lost_by(Game.start(Rules.preset("classic", lives=2, exact=True), "ABC"), 1)
    for _ in range(2):
        game = called_exact(game, "15x2", 0, 1)
        assert game.score.points == (2, 2, 2)
    game = Game.start(Rules.preset("classic", lives=1, **SPOT_ON), "ABC")
    assert called_exact(game, "15x2", 0, 1).score.winners == (1,)


def test_spot_on_costs_everyone_else_a_die():
    game = Game.start(Rules.preset("classic", **SPOT_ON), "ABC")
    round_ = game.score.deal(CUPS).play("3x4").play("exact")
    score = game.add(round_).score
    assert (round_.outcome.penalties, score.dice(), score.opener) == ((1, 0, 1), (4, 5, 4), 1)
    assert words(round_) == ["Everyone but B loses a die."]
    assert game.score.deal(CUPS).play("2x4").play("exact").outcome.penalties == (0, 1, 0)
    short = Round.start(game.rules, [[2], [2, 3], [], [3, 3]]).play("2x2").play("exact")
    assert words(short) == ["Everyone but B loses a die.", "A has no dice left, and is out."]


def test_spot_on_can_bring_a_palifico_which_its_caller_opens():
    game = called_exact(Game.start(Rules.preset("dudo", dice=2, **SPOT_ON), "ABC"), "6x2", 0, 1)
    assert (game.score.palifico, game.score.opener, game.score.had_palifico) == (True, 1, {0, 2})


def test_that_palifico_lapses_only_if_the_player_with_one_die_resigns():
    game = Game.start(Rules.preset("dudo", dice=3, **SPOT_ON), "ABCD")
    game = called_exact(lost_by(game, 0), "11x2", 0, 1)
    assert (game.score.points, game.score.palifico) == ((1, 3, 2, 2), True)
    assert [game.resign(seat).score.palifico for seat in range(3)] == [False, True, True]


def test_someone_who_has_left_cannot_win_by_a_spot_on():
    for seed in range(20):
        party = Party(*"ABC", rules="classic", seed=seed, lives=1, dice=1, **SPOT_ON)
        party.do("A", "start")
        opener = party.view()["turn"]
        face = party.view("ABC"[(opener + 1) % 3])["you"]["dice"][0]
        party.do("ABC"[opener], "call", call=f"1x{face}")
        party.do("ABC"[(opener + 1) % 3], "leave")
        party.wait(5)
        assert "exact" not in [move["call"] for move in party.view()["bids"]]


def test_hard_calls_exact_where_the_network_alone_seldom_would():
    round_ = Round.start(Rules.preset("classic", dice=1, **SPOT_ON), [[4], [2]]).play("1x4")
    assert bots.load("hard").policy(round_.view(1)) == {Exact(): 1}


def test_a_table_without_them_is_told_nothing_new():
    told = {rule.setting for rule in explain(Rules.preset("dahua", wilds="always"))}
    told |= {rule.setting for rule in explain(Rules.preset("classic"))}
    assert not told & {"opening", "lives", "exact_wins"}


def test_the_settings_are_refused_where_they_make_no_sense():
    for preset, settings in [("dudo", {"lives": 2}), ("classic", {"exact_wins": "others_lose"})]:
        with pytest.raises(BadRules):
            Rules.preset(preset, **settings)


@pytest.mark.parametrize(
    ("settings", "cup", "gain"),
    [(SPOT_ON, 5, 1), ({"exact": True}, 4, 1), ({"exact": True}, 5, 0)],
)
def test_an_exact_call_is_priced_by_what_it_wins(settings, cup, gain):
    rules = Rules.preset("classic", **settings)
    view = Round.start(rules, [[3], [4] * cup, [5]]).play(f"{cup}x4").view(1)
    [exact] = [each for each in coach.advise(view) if each.call == Exact()]
    win = exact.win_chance
    assert exact.margin == pytest.approx(win * gain - (1 - win), abs=1e-3)


@pytest.mark.parametrize("level", ["medium", "hard", "master"])
def test_a_bot_calls_exact_only_where_that_wins_something(level):
    def policy(**settings):
        rules = Rules.preset("classic", dice=2, exact=True, **settings)
        round_ = Round.start(rules, [[3, 3], [3, 3], [3, 6]]).play("1x2").play("2x6")
        return bots.load(level).policy(round_.view(2))

    assert policy(exact_wins="others_lose") == {Exact(): 1}
    assert Exact() not in policy()


def test_the_terminal_judges_and_plays_them(tmp_path):
    hands = [word for cup in CUPS for word in ("--hand", "".join(map(str, cup)))]
    house = ("--rules", "classic", "--set", "exact=true", "--set", "exact_wins=others_lose")
    assert report("judge", *house, *hands, "3x4", "spot on")["penalties"] == [1, 0, 1]
    table = ("--bot", "easy", "--bot", "hard", "--bot", "medium", "--seed", 1)
    shown = flat(run("play", *house, "--set", "lives=2", *table, "--record", tmp_path / "a"))
    assert "a life." in shown and "the last one in" in shown and "no lives left" in shown
    assert "In all, in lives" in run("review", tmp_path / "a")
