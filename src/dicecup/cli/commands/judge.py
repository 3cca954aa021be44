"""`dicecup judge`: settle a round played with real dice."""

from typing import Annotated

from typer import Argument, Option, echo

from dicecup.cli import options


def judge(
    hand: Annotated[
        list[str], Option(metavar="DICE", help='A cup, as "R 2 3 3 5 6". One per seat.')
    ],
    calls: Annotated[
        list[str] | None,
        Argument(metavar="CALL", help='In order. "C: challenge" cuts in for seat C.'),
    ] = None,
    preset: options.Preset = "raven",
    settings: options.Settings = None,
    palifico: Annotated[bool, Option("--palifico", help="It was a palifico round.")] = False,
    as_json: options.Json = False,
    lang: options.Lang = None,
    ascii_only: options.Ascii = False,
) -> None:
    """Settle a round played with real dice.

    The seats are A, B, C... in the order of --hand, and A opens unless the
    first call names another. With no calls: each face's highest true count.

    \b
    Examples:
      dicecup judge --hand "R 2 3 3 5 6" --hand "R 4 4 5 5 5" 3x4 "six 5s" liar
      dicecup judge --hand R23356 --hand R44555
      dicecup judge --rules dahua --hand 12344 --hand 44566 "B: 5x4z" "kill 2"
      dicecup judge --rules dahua --set serial=true --hand 12344 --hand 44566 \\
          --hand 22356 4x4 5x5 "kill both"
    """
    from dicecup.terminal import draw
    from dicecup.terminal.screen import Screen
    from dicecup.text import judging

    round_ = judging.play_out(options.rules_from(preset, settings), hand, calls or [], palifico)
    names = judging.seat_letters(len(hand))
    screen = Screen(options.language(lang), ascii_only=ascii_only)
    for warning in judging.short_cups(round_.rules, round_.bidding.dice):
        echo(screen.words(warning), err=True)
    if calls and as_json:
        options.print_json(**judging.round_report(round_))
    elif calls:
        draw.whole_round(screen, round_, names)
    elif as_json:
        options.print_json(**judging.true_counts(round_))
    else:
        draw.true_counts(screen, round_, names)
