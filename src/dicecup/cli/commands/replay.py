"""`dicecup replay`: check and show a saved game."""

from dicecup.cli import options


def replay(
    file: options.Record,
    as_json: options.Json = False,
    lang: options.Lang = None,
    ascii_only: options.Ascii = False,
) -> None:
    """Check a saved game, and show it.

    \b
    Examples:
      dicecup replay last
      dicecup replay friday.toml --json
    """
    from dicecup.terminal import draw
    from dicecup.terminal.saving import find_record
    from dicecup.terminal.screen import Screen
    from dicecup.text.judging import round_report
    from dicecup.text.record import load

    game = load(find_record(file, played=True))
    if not as_json:
        draw.whole_game(Screen(options.language(lang), ascii_only=ascii_only), game)
        return
    options.print_json(
        rules=game.rules.name,
        settings=game.rules.settings,
        players=game.names,
        finished=game.finished,
        scores=game.score.points,
        played=game.score.played,
        winners=game.score.winners,
        rounds=[round_report(round_) for round_ in game.rounds],
    )
