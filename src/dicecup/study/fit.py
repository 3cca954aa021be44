"""Generates levels.json and puzzles.json. Run it whenever the coach or a bot changes:

python -m dicecup.study.fit
"""

import json
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from dicecup import bots
from dicecup.game.calls import Call
from dicecup.game.presets import PRESETS
from dicecup.game.round import View
from dicecup.game.rules import Rules
from dicecup.study import rating
from dicecup.study.decisions import study
from dicecup.study.drills import THEMES, clear_answer
from dicecup.study.progress import add_sums, sums_of
from dicecup.study.puzzles import Puzzle, puzzle_of
from dicecup.study.selfplay import rounds_between

SEED = 17

_ROUNDS = 600  # for each level, table size and opponent
_GAME = 10  # rounds, after which the coach forgets how the others play
_PUZZLES = {"challenge": 120, "wilds": 60, "zhai": 60, "stake": 60}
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


def pool(theme: str) -> list[Puzzle]:
    """Return a theme's puzzles, half with each answer, so that its name gives nothing away."""
    sides: dict[bool | None, list[Puzzle]] = {True: [], False: []}
    tables = cycle([positions(*table) for table in THEMES[theme].tables])
    while short := [side for side, found in sides.items() if len(found) < _PUZZLES[theme] / 2]:
        view, call = next(next(tables))
        # Clear positions are rare and slow to test, so Hard's own call is used as a filter.
        if (side := THEMES[theme].answer(view, call)) not in short:
            continue
        if clear_answer(theme, view) == side and (puzzle := puzzle_of(view)) not in sides[side]:
            sides[side].append(puzzle)
    return Random(SEED).sample(sides[True] + sides[False], _PUZZLES[theme])


def main() -> None:
    folder = Path(__file__).parent
    fitted = {preset: levels(preset) for preset in PRESETS}
    (folder / "levels.json").write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")
    lines = {theme: ",\n".join(map(json.dumps, pool(theme))) for theme in THEMES}
    pools = ",\n".join(f'"{theme}": [\n{puzzles}\n]' for theme, puzzles in lines.items())
    (folder / "puzzles.json").write_text(f"{{\n{pools}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
