import sys

import pytest

from tests.cli.running import flat, report, run

ONE_DIE = ("--set", "dice=1")


@pytest.mark.slow
def test_a_solved_book_is_proved_again_by_exploit(tmp_path):
    book = tmp_path / "one.npz"
    solved = report("solve", *ONE_DIE, "--out", book)
    assert solved["value_low"] <= -0.0214 <= solved["value_high"]
    assert solved["exploitability"] <= 0.001
    proved = report("exploit", "master", *ONE_DIE, "--set", "target=3", "--book", book)
    assert (-proved["as_opener"], proved["as_second"]) == (
        solved["value_low"],
        solved["value_high"],
    )
    assert not proved["upper_bound"]
    assert "--rules raven --set dice=1" in flat(run("exploit", "master", "--book", book, status=2))


@pytest.mark.slow
def test_a_solve_that_runs_out_of_time_says_so():
    assert "stopped short" in run("solve", "--set", "dice=2", "--minutes", 0)


def test_exploit_gives_the_share_of_rounds():
    assert "wins 87.19% of rounds" in run("exploit", "odds", "--set", "dice=2")


def test_exploit_says_when_its_figure_is_only_a_bound():
    assert "upper bound" in run("exploit", "rookie", "--seconds", 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "--target", "0"], "--target must be between"),
        (["solve", "--target", "nan"], "--target must be between"),
        (["solve", "--memory", "0.1"], "--memory must be between"),
        (["solve", "--out", "no/such/folder/book"], "Cannot write"),
        (["solve", "--checkpoint", "."], "Cannot write"),
        (["solve", "--out", "same", "--checkpoint", "same"], "different files"),
        (["solve", "--set", "dice=9"], "at most 7 dice"),
        (["exploit", "odds", "--rules", "dahua", "--set", "redouble=true"], "redouble"),
        (["exploit", "mastre"], "master"),
        (["exploit", "odds", "--book", "book"], "Only master"),
        (["exploit", "master", "--book", "missing"], "Cannot read"),
    ],
)
def test_bad_input_is_refused(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in flat(run(*arguments, status=2))


@pytest.mark.parametrize("arguments", [["solve"], ["exploit", "master"]])
def test_without_numba_a_command_says_how_to_get_it(arguments, monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    assert 'pip install ".[solver]"' in flat(run(*arguments, status=2))
