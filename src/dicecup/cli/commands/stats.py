"""`dicecup stats`: a player's rating and habits."""

import csv
import sys
from pathlib import Path
from typing import Annotated

import typer

from dicecup.cli.options import AsciiOption, JsonOption, LangOption, language, print_json
from dicecup.words import Message, Refusal

RecordsArgument = Annotated[
    list[Path] | None,
    typer.Argument(metavar="FOLDER", help="Folders or records. Default: your saved games."),
]
PlayerOption = Annotated[
    str | None,
    typer.Option("--player", metavar="NAME", help="Default: the person who is in most games."),
]


def stats(
    paths: RecordsArgument = None,
    player: PlayerOption = None,
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print a row for each game.")] = False,
    lang: LangOption = None,
    ascii_only: AsciiOption = False,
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
    lang = language(lang)
    games = own_games(paths or [], player, lang)
    if as_csv:
        writer = csv.DictWriter(sys.stdout, progress.COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(progress.row(*each) for each in progress.studied(games, lang))
        return
    name, reports = games[-1].name, progress.reports(games, lang)
    if as_json:
        print_json({"player": name, "games": len(games), "reports": reports})
        return
    screen = Screen(lang, ascii_only=ascii_only)
    screen.say(Message("stats.title", name=name, count=len(games)), "bold")
    for preset, report in reports.items():
        progress.show_report(screen, preset, report)
