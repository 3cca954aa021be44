"""`dicecup odds`: the coach's advice on a position."""

from typing import Annotated

from typer import Argument, Option, echo

from dicecup.cli import options
from dicecup.words import Refusal


def odds(
    hand: Annotated[str, Option(metavar="DICE", help='Your cup, as "R 2 3 3 5 6".')],
    calls: Annotated[
        list[str] | None, Argument(metavar="CALL", help="The round's calls so far, in order.")
    ] = None,
    preset: options.Preset = "raven",
    settings: options.Settings = None,
    players: Annotated[
        int | None,
        Option(min=2, max=12, metavar="N", help="How many play, you included. Default: 2."),
    ] = None,
    others: Annotated[
        str | None, Option(metavar="N,N...", help="Dice in the other cups, clockwise from you.")
    ] = None,
    palifico: Annotated[bool, Option("--palifico", help="It is a palifico round.")] = False,
    as_json: options.Json = False,
    lang: options.Lang = None,
    ascii_only: options.Ascii = False,
) -> None:
    """Ask the coach about a position in a game with real dice.

    You are seat A, and it is your call. To ask out of turn, name the opener's
    seat, as in "B: 6x4".

    \b
    Examples:
      dicecup odds --hand "R 2 3 3 5 6" "3 fives" "4 threes" "5 fives"
      dicecup odds --rules dahua --players 4 --hand 12344 6x4 7x4
      dicecup odds --rules dudo --hand 146 --others 5,2 3x6
    """
    from dicecup import coach
    from dicecup.terminal import draw
    from dicecup.terminal.hints import show_hint
    from dicecup.terminal.screen import Screen
    from dicecup.text import judging

    lang, rules = options.language(lang), options.rules_from(preset, settings)
    sizes = [rules.dice] * ((players or 2) - 1) if others is None else judging.cup_sizes(others)
    if players is not None and players != len(sizes) + 1:
        raise Refusal("cups_per_player", players=players, got=len(sizes) + 1)
    view = judging.own_view(rules, hand, sizes, calls or [], palifico)
    for warning in judging.short_cups(rules, view.bidding.dice):
        echo(warning.say(lang), err=True)
    if as_json:
        hint = coach.hint(view)
        report = {"advice": coach.to_json(coach.advise(view)), **coach.to_json(hint)}
        options.print_json(**report, text=hint.reason.say(lang))
        return
    screen = Screen(lang, ascii_only=ascii_only)
    names = (screen.you, *judging.seat_letters(len(sizes) + 1)[1:])
    draw.position(screen, view, names, None)
    show_hint(screen, view, names)
