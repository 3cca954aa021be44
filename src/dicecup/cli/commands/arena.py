"""`dicecup arena`: bots against each other."""

import os
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dicecup.cli.options import (
    JsonOption,
    LangOption,
    RulesOption,
    SetOption,
    language,
    print_json,
    rules_from,
)
from dicecup.game.rules import Rules
from dicecup.words import Message

if TYPE_CHECKING:
    from dicecup.bots.arena import Result


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            help="One for each seat: random, rookie, odds, expert, master, a sparring partner "
            "(credulous, bluffer, doubter), or your own as module:Class.",
        ),
    ],
    preset: RulesOption = "raven",
    settings: SetOption = None,
    rounds: Annotated[int, typer.Option(help="Rounded up to a multiple of the seats.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=60, help="Processes. Default: one for each core.")
    ] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Play bots against each other, each deal from every seat.

    \b
    dicecup arena expert odds
    dicecup arena expert odds odds odds --rules dahua --rounds 10000
    dicecup arena mybot:MyBot rookie --json
    """
    from rich.console import Console
    from rich.progress import Progress

    from dicecup.bots.arena import run_arena

    tongue, rules = language(lang), rules_from(preset, settings)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(Message("arena.playing").say(tongue), total=None)
        results = run_arena(
            bots,
            rules,
            rounds,
            seed,
            processes=jobs or min(os.cpu_count() or 1, 60),  # Windows can wait on no more
            progress=lambda played, total: bar.update(task, completed=played, total=total),
        )
    if as_json:
        print_json(_report(results, rules, seed))
    else:
        _show(results, rules, tongue)


def _report(results: "list[Result]", rules: Rules, seed: int) -> dict[str, Any]:
    return {
        "rules": rules.name,
        "settings": rules.house_rules,
        "rounds": results[0].rounds,
        "seed": seed,
        "bots": [
            {
                "name": result.name,
                "lost": result.lost,
                "loss_rate": result.loss_rate,
                "loss_interval": result.interval,
                "win_rate": 1 - result.loss_rate,
                "penalties": result.penalties,
            }
            for result in results
        ],
    }


def _show(results: "list[Result]", rules: Rules, tongue: str) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    # Two players think of the rounds that they win; a table, of who loses.
    duel, stakes = len(results) == 2, rules.max_stake > 1 or rules.redouble
    table = Table(box=None, pad_edge=False)
    table.add_column(Message("arena.bot").say(tongue), overflow="fold")
    for column in ["won" if duel else "lost", "interval", *["penalties"] * stakes]:
        table.add_column(Message(f"arena.{column}").say(tongue), justify="right")
    for result in sorted(results, key=lambda result: result.lost):
        shares = (result.loss_rate, *result.interval)
        low, rate, high = sorted(1 - share if duel else share for share in shares)
        penalties = [f"{result.penalties / result.rounds:.3f}"] * stakes
        table.add_row(Text(result.name), f"{rate:.1%}", f"{low:.1%} - {high:.1%}", *penalties)
    summary = Message(
        "arena.summary",
        preset=Message(f"preset.{rules.name}"),
        rounds=results[0].rounds,
        share=f"{1 / len(results):.1%}",
    )
    print(summary.say(tongue))
    Console(highlight=False).print(table)
