from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from dicecup.cli import options
from dicecup.text.program import program
from dicecup.words import Refusal


def play(
    ctx: Context,
    rules: options.Preset = "raven",
    settings: options.Settings = None,
    player: Annotated[
        list[str] | None, Option(metavar="NAME", help="Seat a person. Repeatable.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        Option(
            metavar="NAME",
            help="Seat the computer: easy, medium, hard, master, or your own as module:Class or "
            '"run:COMMAND". Repeatable.',
        ),
    ] = None,
    seed: Annotated[
        int | None, Option(metavar="N", help="Make the dice and the bots repeatable.")
    ] = None,
    record: Annotated[
        Path | None, Option(metavar="FILE", help="Save here, not in your data folder.")
    ] = None,
    resume: Annotated[
        Path | None, Option(metavar="FILE", help='Go on with a saved game, or "last".')
    ] = None,
    book: Annotated[
        Path | None,
        Option(metavar="FILE", help="A book from `solve`, for master and for the hints."),
    ] = None,
    hints: Annotated[
        bool, Option("--hints", help="Allow hints though several people are playing.")
    ] = False,
    fast: Annotated[bool, Option("--fast", help="No pauses for the bots to think.")] = False,
    time_limit: options.TimeLimit = options.TIME_LIMIT,
    lang: options.Lang = None,
    ascii_only: options.Ascii = False,
) -> None:
    """Play in the terminal, against bots or friends.

    Seats go in the order of --player and --bot. Name one seat or none, and you
    face the hard bot, or the one that you named. Type "help" at the prompt.

    \b
    Examples:
      dicecup play
      dicecup play --bot easy
      dicecup play --player Ann --player Bo
      dicecup play --rules dahua --player Mei --bot hard --bot medium
      dicecup play --rules dudo --set exact=true
      dicecup play --resume last
    """
    from dicecup.game.game import Game
    from dicecup.terminal.instructions import DEFAULT_BOT
    from dicecup.terminal.local.afterwards import rematch_players
    from dicecup.terminal.local.connection import LocalConnection, random_source
    from dicecup.terminal.local.hot_seat import HotSeat
    from dicecup.terminal.local.memory_file import MemoryFile
    from dicecup.terminal.local.players import Players, use_book
    from dicecup.terminal.saving import Saver, find_record
    from dicecup.terminal.screen import Screen
    from dicecup.text.record import load

    screen = Screen(options.language(lang), ascii_only=ascii_only, pauses=not fast)
    order, toss = ctx.meta[options.ORDER], random_source(seed, "toss")
    players = Players(screen.language, time_limit, random_source(seed, "cast"))
    if resume is None:
        in_force = options.rules_from(rules, settings)
        names = {"player": iter(player or ()), "bot": iter(bot or ())}
        asked = [(next(names[kind]), kind == "bot") for kind in order if kind in names]
        seated = players.line_up(asked, "master" if book else DEFAULT_BOT)
        game = Game.start(in_force, seated, toss.randrange(len(seated)), date.today())
        use_book(book, game.rules)
        saver, dice = Saver.for_new_game(screen, game, record), random_source(seed, "dice")
    else:
        if {"rules", "settings", "player"}.intersection(order):
            raise Refusal("resume_conflict")
        resume = find_record(resume)
        game = load(resume)
        if game.finished:
            raise Refusal("resume_finished", program=program())
        players.recall(game, bot or [])
        use_book(book, game.rules)
        saver = Saver.for_resumed_game(screen, game, resume, record)
        # With the same seed, an interrupted round must still be dealt afresh.
        dice = random_source(seed, f"dice from {len(game.rounds)}")
    # A seed must give the same game again, so then Master starts with no memory.
    rng, memory_file = random_source(seed, "bots"), MemoryFile(screen, in_use=seed is None)
    while True:
        table = LocalConnection(
            game, players, dice=dice, rng=rng, hints=hints, memory_file=memory_file
        )
        HotSeat(screen, table, saver).run(resumed=resume is not None)
        game = table.game(closing=True)
        if not (seated := rematch_players(screen, game)):
            return
        game = Game.start(game.rules, seated, toss.randrange(len(seated)), date.today())
        saver, resume = Saver.for_new_game(screen, game, None), None
