"""`dicecup league`: every bot against every other."""

from typing import TYPE_CHECKING

from dicecup.cli import contests, options
from dicecup.words import Message

if TYPE_CHECKING:
    from dicecup.bots.league import League


def league(
    bots: contests.Bots,
    preset: options.Preset = "raven",
    settings: options.Settings = None,
    rounds: contests.Rounds = None,
    games: contests.Games = None,
    records: contests.Records = None,
    seed: contests.Seed = 0,
    time_limit: options.TimeLimit = options.TIME_LIMIT,
    jobs: contests.Jobs = None,
    as_json: options.Json = False,
    lang: options.Lang = None,
) -> None:
    """Play every bot against every other, and rank them.

    Each pairing plays --rounds or --games, on the same deals from both seats.
    A bot that breaks forfeits, and the league goes on without it.

    \b
    Examples:
      dicecup league easy medium hard master
      dicecup league mybot:MyBot "run:node bot.js" odds --rules dahua
      dicecup league hard master parrot --games 100 --records season
    """
    from dicecup.bots.arena import Contest
    from dicecup.bots.league import run_league

    lang, rules = options.language(lang), options.rules_from(preset, settings)
    count = contests.length(rounds, games)
    contest = Contest(rules, count, games is not None, seed, time_limit, records)
    results = contests.play(run_league, bots, contest, jobs, lang)
    unit = "games" if contest.whole_games else "rounds"
    per_pairing = count + count % 2  # each deal is played from both seats
    if as_json:
        header = {"rules": rules.name, "settings": rules.house_rules, unit: per_pairing}
        options.print_json(**header, seed=seed, bots=_bots_json(results, lang))
        return
    pairing = Message(f"arena.{unit}", count=per_pairing)
    summary = Message("league.summary", preset=Message(f"preset.{rules.name}"), played=pairing)
    print(summary.say(lang))
    _print_tables(results, lang)


def _bots_json(results: "League", lang: str) -> list[dict[str, object]]:
    """Return an entry for each bot: the ranked ones, best first, and then the rest."""
    ranked = {result.name: contests.result_json(result) for result in results.standings()}
    return [
        {
            **ranked.get(name, {"name": name, "margin": None}),
            "against": {bot: met.margin for bot in ranked if (met := results.result(name, bot))},
            "forfeit": results.forfeits[name].say(lang) if name in results.forfeits else None,
        }
        for name in dict.fromkeys([*ranked, *results.names])
    ]


def _print_tables(results: "League", lang: str) -> None:
    """Print the standings, the margin of each pairing, and the forfeits."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console, ranked = Console(highlight=False, markup=False, emoji=False), results.standings()
    if ranked:
        console.print(contests.standings_table(ranked, lang, heads_up=True, ranks=True))
    # Split the cross table to fit the width, or Rich would cut figures short.
    per_part = max(1, (console.width - 24) // 7)
    for start in range(0, len(ranked), per_part):
        others = ranked[start : start + per_part]
        cross = Table(box=None, pad_edge=False)
        cross.add_column(Message("league.against").say(lang), overflow="fold")
        for rank, _ in enumerate(others, start=start + 1):
            cross.add_column(f"{rank}.", justify="right", no_wrap=True)
        for rank, result in enumerate(ranked, start=1):
            pairings = [results.result(result.name, other.name) for other in others]
            margins = [f"{pairing.margin:+z.2f}" if pairing else "" for pairing in pairings]
            cross.add_row(Text(f"{rank}. {result.name}"), *margins)
        console.print()
        console.print(cross)
    for reason in results.forfeits.values():
        console.print()
        console.print(Message("league.forfeit", reason=reason).say(lang), style="red")
