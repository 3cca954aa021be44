"""The questions, as the server and the app on a device both answer them."""

import json
from datetime import date

import pytest

from dicecup import api
from dicecup.study import drills, progress
from dicecup.text import record
from tests.study.games import blunders, sums

PUZZLE = {
    "rules": "dahua",
    "settings": {},
    "hand": [1, 5, 5, 5, 6],
    "others": [5],
    "calls": ["A: 3x2", "B: 3x5"],
    "palifico": False,
}


@pytest.fixture
def ask(server):
    def ask(path, **body):
        answer = server.http.post(f"/api/study/{path}", json=body)
        assert answer.status_code == 200, answer.text
        assert answer.json() == json.loads(json.dumps(api.QUESTIONS[f"/study/{path}"](body)))
        return answer.json()

    return ask


def test_a_game_studied_in_parts_is_the_game_studied_whole(ask):
    game = blunders(6, date=date(2026, 3, 1))
    read = ask("game", record=record.dumps(game))
    assert (read["date"], read["rounds"], read["finished"]) == ("2026-03-01", 6, False)
    assert [(p["name"], p["points"], p["rank"]) for p in read["players"]] == [
        ("Ann", 6, 2),
        ("Bo", 0, 1),
    ]
    [rounds] = read["played"]["pages"]
    first = ask("rounds", rules="dahua", seat=0, rounds=rounds[:2])
    rest = {"rounds": rounds[2:], "past": rounds[:2], "sums": first["sums"]}
    whole = ask("rounds", rules="dahua", seat=0, **rest)
    assert whole["sums"] == pytest.approx(sums(game.rounds), abs=1e-3)
    assert PUZZLE in whole["mistakes"]
    expected = progress.report("dahua", [whole["sums"]])
    assert ask("report", rules="dahua", games=[whole["sums"]]) == expected


def test_a_puzzle_keeps_its_answer_until_a_call_is_sent(ask):
    posed = ask("puzzle", puzzle=PUZZLE)
    assert (posed["marked"], posed["spot"]["hand"]) == (None, PUZZLE["hand"])
    wrong = ask("puzzle", puzzle=PUZZLE, call="challenge", streak=2)["marked"]
    assert (wrong["right"], wrong["streak"], wrong["days"]) == (False, 0, 1)
    right = ask("puzzle", puzzle=PUZZLE, call=wrong["grade"]["best"], streak=2)["marked"]
    assert (right["right"], right["days"]) == (True, None)


def test_sets(ask):
    assert ask("set", day="2027-01-01") == drills.daily(date(2027, 1, 1))
    assert ask("set", theme="zhai", number=3) == drills.themed("zhai", 3)


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("set", {"day": "Friday"}, "not_a_day"),
        ("report", {"rules": "chess", "games": []}, "unknown_preset"),
        ("report", {"rules": "raven", "games": [{"calls": -1}]}, "foreign_sums"),
        ("report", {"rules": "raven", "games": [{"calls": 1e300}]}, "foreign_sums"),
        ("rounds", {"rules": "raven", "seat": 0, "rounds": [], "sums": {"par": 1}}, "old_sums"),
        ("puzzle", {"puzzle": PUZZLE | {"calls": ["A: 3x2"]}}, "not_a_puzzle"),
        ("puzzle", {"puzzle": PUZZLE | {"calls": ["3x2"] * 121}}, "not_a_puzzle"),
        ("puzzle", {"puzzle": PUZZLE | {"others": [0, 5]}}, "not_a_puzzle"),
        ("puzzle", {"puzzle": PUZZLE | {"hand": [12, 5, 5, 6]}}, "not_a_cup"),
    ],
)
def test_bad_questions_are_refused(server, path, body, code):
    answer = server.http.post(f"/api/study/{path}", json=body)
    assert (answer.status_code, answer.json()["error"]) == (422, code)


def test_sums_that_no_game_could_make_still_give_a_report(ask):
    odd = {progress.EDITION: 1, "calls": 900, "loss": 9e8, "chance.lost": 9e8, "bluff.chances": 9}
    assert ask("report", rules="raven", games=[odd])["rating"]["rating"] == 0


def test_half_an_emoji_as_a_key_is_no_server_error(server):
    odd = {progress.EDITION: 1, "calls": 900, "\ud83d": 1}
    for path, body, status in [
        ("rounds", {"seat": 0, "rounds": [], "sums": odd}, 200),
        ("rounds", {"seat": 0, "rounds": [], "sums": {"\ud83d": "x"}}, 422),
        ("rounds", {"seat": 0, "rounds": [], "settings": {"\ud83d": 1}}, 422),
        ("report", {"games": [odd]}, 200),
    ]:
        sent, headers = json.dumps({"rules": "raven", **body}), {"content-type": "application/json"}
        answer = server.http.post(f"/api/study/{path}", content=sent, headers=headers)
        assert answer.status_code == status
