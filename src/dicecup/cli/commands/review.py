"""`dicecup review`: go over a game with the coach."""

import os
import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from dicecup.cli import options
from dicecup.game.game import Game
from dicecup.words import Refusal

_LINK = re.compile(r"\s*\w+://|[^/]+/t/[\w-]+/?$")  # people leave the scheme out


def review(
    file: Annotated[
        str, Argument(metavar="FILE", help='A record, a table\'s link, or "last" for your latest.')
    ],
    player: Annotated[
        str | None, Option(metavar="NAME", help="Whom to coach. Default: every person.")
    ] = None,
    print_all: Annotated[bool, Option("--all", help="Print it all at once, as in a pipe.")] = False,
    game_number: Annotated[
        int | None,
        Option("--game", min=1, metavar="N", help="With a link: a game before a rematch."),
    ] = None,
    as_json: options.Json = False,
    lang: options.Lang = None,
    ascii_only: options.Ascii = False,
) -> None:
    """Go over a saved game with the coach.

    Each call is graded by what it gave away, on what its player could know.
    At a terminal you step through the rounds, and can try the costliest
    moments again.

    \b
    Examples:
      dicecup review last
      dicecup review friday.toml --player Mei
      dicecup review http://192.168.1.20:8000/t/WSJJST
    """
    from dicecup import coach
    from dicecup.terminal.reviewing import GameReview
    from dicecup.terminal.screen import Screen
    from dicecup.text.speakers import Speakers

    game = _load_game(file, game_number, options.language(lang))
    people = [seat for seat, seated in enumerate(game.players) if not seated.bot]
    seats = people or range(len(game.players))
    if player is not None:
        seats = [Speakers(game.names).seat(player)]
    if as_json:
        options.print_json(players=game.names, **coach.to_json(coach.review(game)))
        return
    if not game.rounds:
        raise Refusal("nothing_to_review_yet")
    screen = Screen(options.language(lang), ascii_only=ascii_only)
    reviewing = GameReview(screen, game, seats)
    if screen.interactive and not print_all:
        reviewing.step_through()
    else:
        reviewing.print_all()


def _load_game(source: str, number: int | None, lang: str) -> Game:
    """Return the game in a record, or at a table's link."""
    from dicecup.terminal.remote.connection import RemoteConnection
    from dicecup.terminal.saving import find_record
    from dicecup.text import record

    if _LINK.match(source) and not os.path.lexists(source):
        return record.loads(RemoteConnection(source, lang).record(number))
    if number is not None:
        raise Refusal("game_needs_link")
    return record.load(find_record(Path(source), played=True))
