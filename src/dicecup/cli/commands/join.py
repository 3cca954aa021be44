from typing import Annotated

import typer

from dicecup.cli.options import AsciiOption, LangOption, language


def join(
    url: Annotated[str, typer.Argument(metavar="URL", help="The table's link.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Your name at the table.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Look on without a seat.")] = False,
    lang: LangOption = None,
    ascii_only: AsciiOption = False,
) -> None:
    """Sit at a web table from the terminal.

    Your seat is kept: run the same command again to return to it.

    \b
    Examples:
      dicecup join http://192.168.1.20:8000/t/KQXWBT --name Mei
      dicecup join http://192.168.1.20:8000/t/KQXWBT --watch
    """
    from dicecup.terminal.remote.client import Client
    from dicecup.terminal.remote.seats import take_seat
    from dicecup.terminal.remote.visit import Visit
    from dicecup.terminal.screen import Screen

    screen = Screen(language(lang), ascii_only=ascii_only)
    client = Client(url, screen.language)
    if not watch:
        name = take_seat(screen, client, name)
    Visit(screen, client).run(name)
