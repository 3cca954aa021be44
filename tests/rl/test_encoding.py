"""Actions and observations are laid out as docs/learning.md says, so old agents keep working."""

import numpy as np
import pytest

from dicecup import Round, Rules, rl


def actions(preset, players, **settings):
    calls = rl.Encoding(Rules.preset(preset, dice=1, **settings), players).calls
    return [str(call) for call in calls]


def parts(round_, seat):
    """The observation, cut up by the manual's table."""
    rules, players = round_.rules, len(round_.hands)
    encoding = rl.Encoding(rules, players)
    calls = [str(call) for call in encoding.calls if call]
    shapes = {
        "cup": (6, rules.dice),
        "dice": (players, rules.dice),
        "opener": (players,),
        "turn": (players,),
        "flags": (2,),
        "standing": (len(calls),),
        "history": (players, len(calls)),
    }
    if players > 2 and (rules.bounce or rules.direction == "opener"):
        shapes["direction"] = (1,)
    if rules.serial:
        shapes["order"] = (players, players)
    observation = encoding.observe(round_.view(seat))["observation"]
    *pieces, rest = np.split(observation, np.cumsum([np.prod(shape) for shape in shapes.values()]))
    assert not len(rest)
    seen = {name: piece.reshape(shapes[name]) for name, piece in zip(shapes, pieces, strict=True)}
    return {name: piece.tolist() for name, piece in seen.items()} | {
        "standing": [calls[action] for action in np.flatnonzero(seen["standing"])],
        "history": [[calls[action] for action in np.flatnonzero(row)] for row in seen["history"]],
    }


def test_bids_are_numbered_by_count_and_then_face():
    bids = [f"{count}x{face}" for count in (1, 2) for face in range(1, 7)]
    assert actions("raven", 2) == [*bids, "challenge"]
    assert actions("classic", 2, exact=True, cut_in=True) == [*bids, "challenge", "exact", "None"]


def test_a_face_has_its_wild_bid_then_zhai_then_fei():
    assert actions("dahua", 2)[:5] == ["1x1z", "1x2", "1x2z", "1x3", "1x3z"]
    assert actions("dahua", 2, fei="double")[:5] == ["1x1z", "1x2", "1x2z", "1x2f", "1x3"]


def test_reversals_challenges_answers_and_silence_follow_the_bids():
    bids = actions("dahua", 3)[:-3]
    bar = {"bounce": True, "serial": True, "redouble": True, "surrender": True, "cut_in": True}
    assert actions("dahua", 3, max_stake=2, **bar) == [
        *bids,
        *[f"{bid}r" for bid in bids],
        *["challenge", "challenge 2", "challenge back 2", "challenge 2 back 2"],
        *["accept", "double", "surrender", "None"],
    ]


def test_the_parts_of_an_observation_count_seats_from_the_agents_own():
    round_ = Round.start(Rules.preset("dudo", dice=2), [[3], [5, 5], [1, 6]], opener=2)
    assert parts(round_.play("1x3").play("2x4").play("3x5"), seat=1) == {
        "cup": [[0, 0], [0, 0], [0, 0], [0, 0], [1, 1], [0, 0]],
        "dice": [[1, 1], [1, 1], [1, 0]],
        "opener": [0, 1, 0],
        "turn": [0, 1, 0],
        "flags": [1, 0],
        "standing": ["3x5"],
        "history": [["3x5"], ["1x3"], ["2x4"]],
    }


def test_the_flags_show_a_palifico_round_with_nothing_wild():
    round_ = Round.start(Rules.preset("dudo"), [[3], [5, 5], [1, 6]], palifico=True)
    assert parts(round_, seat=0)["flags"] == [0, 1]


def test_an_observation_shows_the_direction_and_the_order_of_the_bidders():
    rules = Rules.preset("dahua", serial=True, bounce=True)
    seen = parts(Round.start(rules, [[2] * 5] * 3).play("4x2").play("4x3").play("6x3r"), seat=1)
    assert seen["direction"] == [1]
    assert seen["order"] == [[0, 1, 0], [1, 0, 0], [0, 0, 1]]


@pytest.mark.parametrize(
    ("players", "settings"),
    [(4, {"wide_miss": True, "five_alike": True, "zhai_entry": "half"}), (2, {"bounce": True})],
)
def test_a_rule_that_adds_no_call_moves_no_number(players, settings):
    plain, changed = (rl.Encoding(Rules.preset("dahua", **s), players) for s in ({}, settings))
    assert (changed.calls, changed.size) == (plain.calls, plain.size)
