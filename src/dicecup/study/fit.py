"""Generates levels.json and puzzles.json. Run it whenever the coach or a bot changes:

python -m dicecup.study.fit
"""

import json
from collections.abc import Container, Iterator
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random

from dicecup import bots
from dicecup.game.calls import Call
from dicecup.game.presets import PRESETS
from dicecup.game.round import View
from dicecup.game.rules import Rules
from dicecup.study import rating
from dicecup.study.decisions import study
from dicecup.study.drills import DAILY, THEMES, clear_answer
from dicecup.study.progress import add_sums, sums_of
from dicecup.study.puzzles import Puzzle, puzzle_of
from dicecup.study.selfplay import rounds_between

SEED = 17

_ROUNDS = 600  # for each level, table size and opponent
_GAME = 10  # rounds, after which the coach forgets how the others play
_DAYS = 60  # before the daily five come round again
_SEATS = {"raven": (2,), "dahua": (2, 3, 4), "dudo": (3,), "classic": (3,)}
_LONGEST = 8  # calls before a puzzle's own, so that it fits a phone


def level(preset: str, bot: str, seats: int) -> int:
    """Return a bot's rating against Medium and Hard, at tables of two or else of more."""
    rules, games = Rules.preset(preset), []
    seats = min(seats, rules.max_players)
    for other in ("medium", "hard"):
        table = [bots.load(name) for name in (bot, *[other] * (seats - 1))]
        played = rounds_between(rules, table, f"{SEED} {other}")
        # Where dice are lost, a larger table ends as one of two.
        alike = (round_ for round_ in played if (round_.bidding.ladder.players > 2) == (seats > 2))
        games += [sums_of(study(islice(alike, _GAME), 0)) for _ in range(_ROUNDS // _GAME)]
    rated = rating.rating(add_sums(games))
    assert rated is not None
    return rated["rating"]


def levels(preset: str) -> dict[str, dict[str, int]]:
    return {
        size: {bot: level(preset, bot, seats) for bot in bots.LEVELS.values()}
        for size, seats in (("two", 2), ("more", 4))
    }


def positions(preset: str, seats: int) -> Iterator[tuple[View, Call]]:
    """Yield views and calls from Hard's self-play, since the coach assumes sound bids."""
    for round_ in rounds_between(Rules.preset(preset), [bots.load("hard")] * seats, SEED):
        for before, move in islice(round_.replay(), _LONGEST + 1):
            yield before.view(move.seat), move.call


def pool(preset: str, theme: str, taken: Container[Puzzle]) -> list[Puzzle]:
    """Return a theme's puzzles, half with each answer, so that its name gives nothing away."""
    size = _DAYS * DAILY[preset][theme]
    sides: dict[bool | None, list[Puzzle]] = {True: [], False: []}
    tables = cycle([positions(preset, seats) for seats in _SEATS[preset]])
    while short := [side for side, found in sides.items() if len(found) < size / 2]:
        view, call = next(next(tables))
        # Clear positions are rare and slow to test, so Hard's own call is used as a filter.
        if (side := THEMES[theme](view, call)) not in short:
            continue
        fresh = (puzzle := puzzle_of(view)) not in taken and puzzle not in sides[side]
        if fresh and clear_answer(theme, view) == side:
            sides[side].append(puzzle)
    return Random(SEED).sample(sides[True] + sides[False], size)


def pools(preset: str) -> dict[str, list[Puzzle]]:
    """Return a game's puzzles by theme. None is in two themes."""
    found: dict[str, list[Puzzle]] = {}
    for theme in DAILY[preset]:
        found[theme] = pool(preset, theme, [*chain(*found.values())])
    return found


def main() -> None:
    folder = Path(__file__).parent
    fitted = {preset: levels(preset) for preset in PRESETS}
    (folder / "levels.json").write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")
    puzzles = json.dumps({preset: pools(preset) for preset in PRESETS})
    one_a_line = puzzles.replace('{"rules"', '\n{"rules"').replace(" \n", "\n")
    (folder / "puzzles.json").write_text(one_a_line + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
