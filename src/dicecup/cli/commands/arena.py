"""`dicecup arena`: bots against each other."""

from dicecup.cli import contests
from dicecup.cli.options import (
    TIME_LIMIT,
    JsonOption,
    LangOption,
    RulesOption,
    SetOption,
    TimeLimitOption,
    language,
    print_json,
    rules_from,
)
from dicecup.words import Message


def arena(
    bots: contests.BotsArgument,
    preset: RulesOption = "raven",
    settings: SetOption = None,
    rounds: contests.RoundsOption = None,
    games: contests.GamesOption = None,
    records: contests.RecordsOption = None,
    seed: contests.SeedOption = 0,
    time_limit: TimeLimitOption = TIME_LIMIT,
    jobs: contests.JobsOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Play bots at one table, each deal from every seat.

    \b
    Examples:
      dicecup arena expert odds
      dicecup arena expert odds odds odds --rules dahua --rounds 10000
      dicecup arena mybot:MyBot rookie --json
      dicecup arena "run:node bot.js" master --games 100 --records matches
    """
    from rich.console import Console

    from dicecup.bots.arena import run_contest

    lang, rules = language(lang), rules_from(preset, settings)
    contest = contests.contest_from(rules, rounds, games, seed, time_limit, records)
    with contests.show_progress(lang) as progress:
        results = run_contest(bots, contest, contests.process_count(jobs), progress)
    played = {"rounds": max(result.rounds for result in results), "games": results[0].games}
    if as_json:
        header = {"rules": rules.name, "settings": rules.house_rules, **played, "seed": seed}
        print_json({**header, "bots": list(map(contests.result_json, results))})
        return
    summary = Message(
        "arena.summary",
        preset=Message(f"preset.{rules.name}"),
        played=Message("arena.games", count=played["games"])
        if contest.whole_games
        else Message("arena.rounds", count=played["rounds"]),
        share=f"{1 / len(results):.1%}",
    )
    print(summary.say(lang))
    table = contests.standings_table(results, lang, heads_up=len(results) == 2, ranks=False)
    Console(highlight=False).print(table)
