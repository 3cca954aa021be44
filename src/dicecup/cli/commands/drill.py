"""`dicecup drill`: puzzles to practise on."""

from datetime import date
from functools import partial
from typing import Annotated

from typer import Option

from dicecup.cli import options
from dicecup.game.errors import nearest
from dicecup.words import Message, Refusal, excerpt


def drill(
    paths: options.Records = None,
    player: options.Player = None,
    daily: Annotated[bool, Option("--daily", help="Today's five.")] = False,
    theme: Annotated[
        str | None, Option("--theme", metavar="THEME", help="challenge, wilds, zhai or stake.")
    ] = None,
    rules: Annotated[
        str | None,
        Option(metavar="PRESET", help="The game of --daily or --theme. Default: your last."),
    ] = None,
    lang: options.Lang = None,
    ascii_only: options.Ascii = False,
) -> None:
    """Practise on puzzles from your own mistakes.

    A mistake comes back after a day, then less and less often, until you have
    got it right three times in a row.

    \b
    Examples:
      dicecup drill
      dicecup drill --daily
      dicecup drill --theme zhai
    """
    from dicecup.study import drills
    from dicecup.terminal import drilling
    from dicecup.terminal.history import last_preset, own_games
    from dicecup.terminal.screen import Screen

    if daily + (theme is not None) + bool(paths or player) > 1:
        raise Refusal("one_drill")
    screen, today = Screen(options.language(lang), ascii_only=ascii_only), date.today()
    preset = options.rules_from(rules, None).name if rules else None
    if daily:
        drilling.daily(screen, preset or last_preset(), today)
        return
    progress = drilling.DrillProgress.load()
    if theme is not None:
        if (name := theme.strip().lower()) not in drills.THEMES:
            raise Refusal("unknown_theme", name=excerpt(theme), advice=nearest(name, drills.THEMES))
        puzzles = progress.next_set(name, preset or last_preset())
        drilling.drill(screen, Message(f"drill.{name}"), puzzles)
    elif due := progress.due(screen, own_games(paths or [], player, screen.language), today):
        drilling.drill(screen, Message("drill.mistakes"), due, partial(progress.note, today=today))
    else:
        screen.say(Message("drill.none_due"))
