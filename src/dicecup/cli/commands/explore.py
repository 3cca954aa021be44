"""`dicecup explore`: what strong play does after some calls."""

from typing import Annotated

from typer import Argument, Option

from dicecup.cli import options
from dicecup.words import Refusal, excerpt


def explore(
    calls: Annotated[
        list[str] | None, Argument(metavar="CALL", help="The round's calls so far, in order.")
    ] = None,
    hand: Annotated[
        str | None, Option(metavar="DICE", help='The cup of the player on turn, as "R 2 3 3 5 6".')
    ] = None,
    preset: options.Preset = "raven",
    settings: options.Settings = None,
    cups: options.Cups = None,
    as_json: options.Json = False,
    lang: options.Lang = None,
    ascii_only: options.Ascii = False,
) -> None:
    """See how strong play bids a two-player round.

    It shows how often each call comes next, and what the last call says about
    the cup of whoever made it.

    \b
    Examples:
      dicecup explore
      dicecup explore "4 sixes"
      dicecup explore 1x1 2x6 --hand "R 2 3 3 5 6"
      dicecup explore --rules dudo --cups 3 2 1x4
    """
    from dicecup import coach
    from dicecup.coach import explorer
    from dicecup.terminal.exploring import show_exploration
    from dicecup.terminal.screen import Screen
    from dicecup.text.cups import read_cup

    lang, rules = options.language(lang), options.rules_from(preset, settings)
    cup = () if hand is None else read_cup(hand)
    if hand is not None and not cup:
        raise Refusal("not_a_cup", text=excerpt(hand))
    bidding = explorer.line_of(rules, cups or [rules.dice] * 2, calls or [])
    found = explorer.explore(bidding, cup)
    if as_json:
        options.print_json(**coach.to_json(found))
    else:
        show_exploration(Screen(lang, ascii_only=ascii_only), bidding, cup, found)
