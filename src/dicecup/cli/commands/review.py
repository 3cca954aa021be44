from typing import Annotated

import typer

from dicecup.cli.options import (
    AsciiOption,
    JsonOption,
    LangOption,
    RecordArgument,
    language,
    print_json,
)
from dicecup.words import Refusal


def review(
    file: RecordArgument,
    player: Annotated[
        str | None,
        typer.Option("--player", metavar="NAME", help="Whom to coach. Default: every person."),
    ] = None,
    whole: Annotated[
        bool, typer.Option("--all", help="Print it all at once, as in a pipe.")
    ] = False,
    as_json: JsonOption = False,
    lang: LangOption = None,
    ascii_only: AsciiOption = False,
) -> None:
    """Go over a saved game with the coach.

    Each call is graded by the winning chance that it gave away, on what its
    player could know. At a terminal you step through the rounds, and can try
    the costliest moments again.

    \b
    Examples:
      dicecup review last
      dicecup review friday.toml --player Mei
    """
    from dicecup import coach
    from dicecup.terminal.reviewing import Reviewing
    from dicecup.terminal.saving import find_record
    from dicecup.terminal.screen import Screen
    from dicecup.text.record import load
    from dicecup.text.speakers import Speakers

    game = load(find_record(file, played=True))
    people = [seat for seat, seated in enumerate(game.players) if not seated.bot]
    seats = people or range(len(game.players))
    if player is not None:
        seats = [Speakers(game.names).seat(player)]
    if as_json:
        print_json({"players": game.names, **coach.to_json(coach.review(game))})
        return
    if not game.rounds:
        raise Refusal("nothing_to_review_yet")
    screen = Screen(language(lang), ascii_only=ascii_only)
    reviewing = Reviewing(screen, game, seats)
    if screen.interactive and not whole:
        reviewing.step_through()
    else:
        reviewing.print_all()
