"""What `arena` and `league` share: their options, their progress bar and their reports."""

import os
import signal
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, Option

from dicecup.bots.registry import is_class
from dicecup.cli.progress import progress_bar
from dicecup.words import Message, Refusal

if TYPE_CHECKING:
    from rich.table import Table

    from dicecup.bots.arena import Contest
    from dicecup.bots.results import BotResult

DEFAULT_ROUNDS = 2000
MAX_JOBS = 60  # Windows cannot wait on more processes

_Results = TypeVar("_Results")

Bots = Annotated[
    list[str],
    Argument(
        metavar="BOT",
        help="random, rookie, odds, expert, master, a sparring partner such as bluffer, "
        'your own as module:Class, or any program as "run:COMMAND".',
    ),
]
Rounds = Annotated[
    int | None,
    Option(metavar="N", help=f"Rounded up to a multiple of the seats. Default: {DEFAULT_ROUNDS}."),
]
Games = Annotated[
    int | None,
    Option(metavar="N", help="Play whole games in place of rounds, so that memory counts."),
]
Records = Annotated[
    Path | None, Option(metavar="FOLDER", help="With --games: save each game's record.")
]
Seed = Annotated[int, Option(metavar="N", help="The same seed gives the same result.")]
Jobs = Annotated[
    int | None, Option(min=1, max=MAX_JOBS, help="Processes. Default: one for each core.")
]


def length(rounds: int | None, games: int | None) -> int:
    """Return how many rounds or games the options ask for."""
    if rounds is not None and games is not None:
        raise Refusal("rounds_or_games")
    return next(count for count in (games, rounds, DEFAULT_ROUNDS) if count is not None)


def play(
    run: Callable[..., _Results], bots: list[str], contest: "Contest", jobs: int | None, lang: str
) -> _Results:
    """Call `play_contest` or `run_league`, and show a progress bar meanwhile."""
    processes = jobs or min(os.cpu_count() or 1, MAX_JOBS)
    # A class plays in another process, which it may kill, unless it is under a debugger.
    if processes == 1 and not (contest.time_limit and any(map(is_class, bots))):
        processes = 0
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)  # to stop the workers tidily
    try:
        with progress_bar(Message("arena.playing").say(lang)) as update:
            return run(bots, contest, processes, lambda done, of: update(completed=done, total=of))
    finally:
        signal.signal(signal.SIGTERM, usual)


def result_json(result: "BotResult") -> dict[str, object]:
    return {
        "name": result.name,
        "margin": result.margin,
        "margin_interval": result.margin_interval,
        "rounds": result.rounds,
        "lost": result.lost,
        "loss_rate": result.loss_rate,
        "loss_interval": result.interval,
        "win_rate": 1 - result.loss_rate,
        "penalties": result.penalties,
        "opened": result.opened,
        "won_as_opener": result.won_as_opener,
        "games": result.games,
        "games_won": result.games_won,
    }


def standings_table(
    results: Sequence["BotResult"], language: str, *, heads_up: bool, ranks: bool
) -> "Table":
    """Return a row a bot, best first, with its share of rounds won if `heads_up`, or else lost."""
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    table.add_column(Message("arena.bot").say(language), overflow="fold")
    games = any(result.games for result in results)
    for column in ["margin", "interval", "won" if heads_up else "lost", *["games_won"] * games]:
        table.add_column(Message(f"arena.{column}").say(language), justify="right", no_wrap=True)
    for rank, result in enumerate(sorted(results, key=lambda result: -result.margin), start=1):
        interval = result.margin_interval
        table.add_row(
            Text(f"{rank}. " * ranks + result.name),
            f"{result.margin:+z.3f}",
            f"{interval[0]:+z.3f} .. {interval[1]:+z.3f}" if interval else "",
            f"{1 - result.loss_rate if heads_up else result.loss_rate:.1%}",
            *([f"{result.games_won / result.games:.1%}"] if games else []),
        )
    return table
