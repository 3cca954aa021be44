from typing import Annotated

from typer import Argument, Option

from dicecup.cli import options
from dicecup.words import Message, Refusal


def join(
    url: Annotated[str, Argument(metavar="URL", help="The table's link.")],
    name: Annotated[str | None, Option(metavar="NAME", help="Your name at the table.")] = None,
    watch: Annotated[bool, Option("--watch", help="Look on without a seat.")] = False,
    claim: Annotated[
        bool,
        Option("--thats-me", help="Ask the host for the seat that you took on another device."),
    ] = False,
    bot: Annotated[
        str | None,
        Option(
            metavar="NAME", help='Let a bot play the seat: a level, module:Class or "run:COMMAND".'
        ),
    ] = None,
    time_limit: options.TimeLimit = options.TIME_LIMIT,
    lang: options.Lang = None,
    ascii_only: options.Ascii = False,
) -> None:
    """Sit at a web table from the terminal.

    Your seat is kept: run the same command again to return to it.

    \b
    Examples:
      dicecup join http://192.168.1.20:8000/t/KQXWBT --name Mei
      dicecup join http://192.168.1.20:8000/t/KQXWBT --watch
      dicecup join http://192.168.1.20:8000/t/KQXWBT --bot mybot:MyBot
    """
    from dicecup.bots.referee import load_checked
    from dicecup.terminal.remote.connection import RemoteConnection
    from dicecup.terminal.remote.live import Live
    from dicecup.terminal.remote.saved_seats import take_seat
    from dicecup.terminal.saving import tell_command
    from dicecup.terminal.screen import Screen

    screen = Screen(options.language(lang), ascii_only=ascii_only, pauses=False)
    table = RemoteConnection(url, screen.language)
    if bot is not None and watch:
        raise Refusal("bot_cannot_watch")
    player = None if bot is None else load_checked(bot, time_limit)  # before it has a seat to hold
    if player and name is None:
        name = screen.words(Message("seat.custom"))
    seated = None if watch else take_seat(screen, table, name, program=bool(player), claim=claim)
    Live(screen, table, player).run()
    if seated and not table.left:
        again = ["join", table.link, "--name", seated, *(["--bot", bot] if bot else [])]
        tell_command(screen, Message("remote.come_back"), *again)
