"""The Python names and arguments that the released manual shows. See manual.py."""

from contextlib import suppress
from random import Random

import numpy as np
import pytest

import dicecup
from dicecup import Bid, Challenge, Game, IllegalCall, Refusal, Round, Rules, bots, coach
from dicecup.text import record
from tests.promises import manual
from tests.promises.manual import assert_has

HANDS = [[1, 2, 4, 4, 5], [2, 3, 3, 4, 6], [1, 3, 5, 6, 6]]
BAR = Rules.preset("dahua", serial=True, bounce=True, cut_in=True, fei="double")
OPENED = Round.start(BAR, hands=HANDS, opener=0).play("5 fours")
FINISHED = OPENED.play("14 sixes").play("challenge")

# For a preset that has them, the values of each setting: a number's least and greatest.
SETTINGS = {
    "raven": "dice=1,10 wilds=never,always,until_bid ones_rank=low,high target=2,1000 "
    "tiebreak=ask,always,never next_opener=loser,rotate,winner",
    "dahua": "wilds=zhai opening=any,one_and_half,one_and_half_up,n_plus max_stake=1,10 "
    "round_limit=1,10000,none penalty_limit=1,10000,none zhai_entry=same,minus_one,half "
    "fei=off,double,plus_two cut_in=true redouble=true five_alike=true serial=true bounce=true "
    "all_different=count,zero,reroll direction=clockwise,anticlockwise,opener redoubles=1,3 "
    "surrender=true cut_in_double=true wide_miss=true",
    "dudo": "wilds=dudo palifico=true,false exact=true cut_in=true direction=opener",
    "classic": "exact=true cut_in=true direction=opener",
}
TYPED_CALLS = """3 4 | 3x4 | three fours | I bid 3 4s | a six | 2 ravens | 三个四 | 嗌六個幺
    | san ge si | cuatro trenes | 人头一 | +1 | one more | 加一 | 6 4s zhai | 6x4z | 六个四斋
    | zhai | 转斋 | 12 4s fei | 12x4f | 十二个四飞 | 五个六不斋 | liar | bluff | call | open | kill
    | dudo | 开 | 杀 | 劈 | 抓 | 不信 | 唔信 | kill 2 | liar, 2 drinks | 杀两码 | 開兩杯
    | kill both | kill all | challenge 2 back 3 | 开两家 | 通杀 | 8 4s reverse | 8x4r | +2 反弹
    | exact | spot on | calza | 刚好 | accept | double | give up | 接受 | 反劈 | 投降"""


@pytest.mark.parametrize("preset", SETTINGS)
def test_settings(preset):
    needed = {"redouble": True, "cut_in": True} if preset == "dahua" else {}
    for setting in SETTINGS[preset].split():
        name, values = setting.split("=")
        for value in values.split(","):
            assert name in Rules.preset(preset, **{**needed, name: value}).settings


def test_the_ready_made_house_rules():
    from dicecup.game.presets import RULE_SETS

    assert RULE_SETS["dahua"]["common"] == {"zhai_entry": "minus_one", "fei": "double"}
    assert_has(RULE_SETS["dahua"], "sheet everything")


def test_calls_and_their_notation():
    notation = {
        Bid(3, 4): "3x4",
        Bid(3, 4, zhai=True): "3x4z",
        Bid(6, 4, fei=True): "6x4f",
        Bid(8, 4, reverse=True): "8x4r",
        Challenge(): "challenge",
        Challenge(stake=2, back=3): "challenge 2 back 3",
        dicecup.Exact(): "exact",
        dicecup.Accept(): "accept",
        dicecup.Double(): "double",
        dicecup.Surrender(): "surrender",
    }
    assert [str(call) for call in notation] == list(notation.values())
    assert_has(Bid(3, 4), "count face")
    for text in TYPED_CALLS.split("|"):
        with suppress(IllegalCall):  # it was read, which is all that matters here
            OPENED.play(text)


def test_a_round():
    assert str(OPENED.legal_calls(seat=2)[0]) == OPENED.bidding.legal_texts()[-3] == "challenge"
    round_ = OPENED.play("7 sixes", by="hint").play("kill both for 2", seat=2)
    assert (round_.turn, round_.made_by) == (None, ("player", "hint", "player"))
    assert [before.turn for before, _ in round_.replay()] == [0, 1, 2]
    assert (round_.outcome.penalties, round_.outcome.margins) == ((0, 2, 2), (2, -1, -1))
    showdown = "bid bidder caller wild count loser stake"
    assert_has(round_.outcome, f"{showdown} exact surrendered")
    assert_has(round_.outcome.showdowns[1], showdown)
    assert not Round.start(Rules.preset("dudo"), [[1], [2], [3]], palifico=True).view(0).wild


def test_a_round_bid_out_loud():
    rules = Rules.preset("dahua", serial=True, bounce=True, cut_in=True, redouble=True)
    details = {"wild": True, "earlier": [(0, "14x5")], "bounces": 1, "cut_in": False}
    round_ = Round.start(rules, HANDS).shout(
        bid="14x6", bidder=1, call="challenge back 2", caller=2, answers=["accept"], **details
    )
    assert round_.outcome.penalties == (2, 2, 0)
    assert_has(round_.shouted, "wild earlier bounces cut_in answers")


def test_what_a_seat_knows():
    from dicecup.game.round import MEMORY

    view = OPENED.view(1, past=[FINISHED] * MEMORY)
    assert_has(view, "seat hand rules moves turn bid wild legal_calls past")
    bidding = view.bidding
    assert_has(bidding, "bid bidder direction stake dice wild")
    assert (bidding.seat_after(seat=0), list(bidding.callers())) == (1, [2, 1])
    assert bidding.stake_if(call="8x4r", seat=1) == 2
    challenged = bidding.play("challenge")
    assert list(bidding.openable(seat=1)) == list(challenged.opened())
    assert challenged.judge(counts=[5]).loser == 1


def test_refusals():
    for kind, attempt in [
        (dicecup.UnreadableCall, lambda: OPENED.play("hello")),
        (dicecup.BadRules, lambda: Rules.preset("poker")),
        (dicecup.BadDeal, lambda: Round.start(BAR, [[7], [1]])),
        (dicecup.IllegalCall, lambda: OPENED.play("5 threes")),
    ]:
        with pytest.raises(kind) as raised:
            attempt()
        assert isinstance(raised.value, Refusal) and isinstance(raised.value, ValueError)
        assert all(map(raised.value.message.say, ("en", "zh-Hans", "zh-Hant")))
    assert raised.value.code == "too_low"


def test_a_whole_game():
    rng = Random(1)
    game = Game.start(Rules.preset("raven", target=2), ["Ann", "Bo"], opener=1)
    for _ in range(2):
        game = game.add(game.score.deal(hands=[[2] * 6] * 2).play("1x2").play("liar"))
    assert game.score.tiebreak_due
    game = game.answer_tiebreak([True, True]).resign(seat=0)
    assert (game.finished, game.score.points, game.score.winners) == (True, (1, 1), (1,))

    evening = Game.start(BAR, ["Ann", "Bo"]).join("Cy")
    assert evening.deal(rng, sitting_out=[2]).bidding.dice == (5, 5, 0)
    assert len(evening.stop().score.standings()) == 3
    assert BAR.scoring == "tally"
    assert_has(BAR.scorer, "drop_in may_resign loses_dice")


def test_records(tmp_path):
    game = record.loads("""
        format = 1
        rules = "dahua"
        players = ["Ann", { name = "Ex", bot = "expert" }, { name = "Cy", joined_after = 1 }]
        date = 2026-03-14
        opener = "Ex"
        stopped = true
        [settings]
        cut_in = true
        bounce = true
        [[round]]
        cups = ["12335", ["R", 4, 4, 5, 5]]
        calls = ["3 threes", "liar"]
        made_by = { 2 = "hint" }
        [[round]]
        cups = { Ann = "R 2 3 3 5", Ex = "14455", Cy = "22366" }
        aloud = true
        wild = false
        bounces = 1
        cut_in = true
        calls = ["Ann: 9x4", "Cy: challenge 2"]
    """)
    assert game.score.points == (4, 0, 0)
    record.save(game, tmp_path / "saved.toml")
    record.Recorder(tmp_path / "recorded.toml").save(game)
    assert record.load(tmp_path / "saved.toml") == record.load(tmp_path / "recorded.toml") == game
    assert record.loads(record.dumps(game).encode()) == game


def test_bots():
    from dicecup.study.guides import Guide

    view = OPENED.view(1)
    for name in ("random", "rookie", "odds", "expert", "master", "easy", "medium", "hard"):
        assert bots.choose(bots.load(name), view, Random(1)) in view.legal_calls()
    assert sum(Guide().policy(view).values()) == pytest.approx(1)


def test_books_and_the_network():
    from dicecup.book import library
    from dicecup.bots.master import has_book
    from dicecup.network.appraisal import appraise

    assert library.has_book(Rules.preset("dahua"), [5, 0, 5])
    assert has_book(Rules.preset("raven"))
    appraisal = appraise(Round.start(BAR, HANDS[:2]).play("6x5").view(1))
    assert Challenge(3) in appraisal.policy and appraisal.chance_true(Bid(6, 5)) == 0
    assert (appraisal.margin(Challenge(2)), appraisal.win_chance(Challenge(2))) == (2, 1)


def test_the_coach():
    view = coach.view_before(FINISHED, move=1, past=[])
    assert_has(coach.advise(view)[0], manual.ADVICE)
    assert_has(hint := coach.hint(view), manual.HINT)
    assert_has(hint.cups[0], "seat dice faces")
    assert_has(coach.to_json(hint)["reason"], "code params")
    assert_has(coach.grade(view, call="14x6"), manual.GRADE)

    review = coach.review(record.loads(manual.RECORD))
    assert_has(review.rounds[0], manual.REVIEWED_ROUND)
    assert_has(review.summary.seats[0], manual.REVIEWED_SEAT)
    summary = coach.Summary().add(coach.review_round(FINISHED, past=[]))
    assert_has(summary.seats[1].costliest[0], manual.MOMENT)


def test_the_coachs_routes_as_functions():
    from dicecup.api import QUESTIONS

    assert_has(QUESTIONS, "/review /review/grades /review/retry /position /lesson")
    assert QUESTIONS["/review"]({"record": manual.RECORD})["rules"]


def test_a_table():
    from dicecup.table import Context, Table, actions, apply, read_command, view
    from dicecup.table.from_json import round_from_json, view_from_json

    table = Table("BCDFGH", "a secret", Rules.preset("raven"))
    context = Context(now=0, dice=Random(1), rng=Random(1))
    for name in ("Mei", "Bo"):
        table, events = apply(table, actions.Join(key=name, name=name), context)
    start = read_command({"id": "1", "type": "start"})
    table, events = apply(table, actions.Send("Mei", start), context)
    assert [type(event).__name__ for event in events] == ["Dealt"]
    seen = view(table, "Bo", now=0)
    assert (view_from_json(seen, []).seat, round_from_json(seen)) == (1, None)


@pytest.mark.slow
def test_the_simulator():
    from dicecup.simulator import Simulator

    simulator = Simulator(Rules.preset("dahua"), players=4, tables=10, seed=0, palifico=False)
    step = simulator.reset()
    assert (step.observations.shape, step.masks.shape) == ((10, 60), (10, 223))
    assert [str(simulator.calls[action]) for action in (5, -1)] == ["6x2", "challenge 3"]
    assert_has(simulator.step(actions=simulator.random_actions()), "seats done margins")
    assert_has(simulator, "play_random hands")


def test_one_agent_against_bots():
    from dicecup import rl

    solo = rl.AgainstBots("dahua", opponents=["odds", "easy"])
    _, info = solo.reset(seed=1)
    assert np.array_equal(info["action_mask"], solo.action_masks())
    assert solo.table.round.outcome is None
    *_, info = solo.step(info["action_mask"].argmin())
    assert info["illegal"]


def test_an_agent_in_every_seat():
    from dicecup import rl

    env = rl.env(Rules.preset("dudo"), players=3, render_mode="ansi")
    env.reset(seed=1, options={"dice": [1, 2, 2], "opener": 0, "palifico": True})
    assert env.agents == ["player_0", "player_1", "player_2"]
    assert env.state_space.contains(env.state()) and env.render()
    encoding, view = env.unwrapped.encoding, env.unwrapped.round.view(0)
    assert isinstance(encoding, rl.Encoding)
    assert_has(encoding.observe(view), "action_mask observation")
    assert set(encoding.policy(view, np.ones(len(encoding.calls)))) == set(view.legal_calls())
