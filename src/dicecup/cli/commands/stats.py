"""`dicecup stats`: a player's rating and habits."""

import csv
import sys
from typing import Annotated

from typer import Option

from dicecup.cli import options
from dicecup.words import Message, Refusal


def stats(
    paths: options.Records = None,
    player: options.Player = None,
    as_json: options.Json = False,
    as_csv: Annotated[bool, Option("--csv", help="Print a row for each game.")] = False,
    lang: options.Lang = None,
    ascii_only: options.Ascii = False,
) -> None:
    """Show your rating and your habits.

    They rest on your own unhinted calls in saved records, each judged on what
    you could know.

    \b
    Examples:
      dicecup stats
      dicecup stats fridays/ --player Mei --csv
    """
    from dicecup.terminal import progress
    from dicecup.terminal.history import own_games
    from dicecup.terminal.screen import Screen

    if as_json and as_csv:
        raise Refusal("json_or_csv")
    lang = options.language(lang)
    games = own_games(paths or [], player, lang)
    if as_csv:
        writer = csv.DictWriter(sys.stdout, progress.COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(progress.rows(games, lang))
        return
    name, reports = games[-1].name, progress.reports(games, lang)
    if as_json:
        options.print_json(player=name, games=len(games), reports=reports)
        return
    screen = Screen(lang, ascii_only=ascii_only)
    screen.say(Message("stats.title", name=name, count=len(games)), "bold")
    for preset, report in reports.items():
        progress.show_report(screen, preset, report)
