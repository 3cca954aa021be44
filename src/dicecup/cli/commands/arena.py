"""`dicecup arena`: bots against each other."""

from dicecup.cli import contests, options
from dicecup.words import Message


def arena(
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
    """Play bots at one table, each deal from every seat.

    \b
    Examples:
      dicecup arena expert odds
      dicecup arena expert odds odds odds --rules dahua --rounds 10000
      dicecup arena mybot:MyBot rookie --json
      dicecup arena "run:node bot.js" master --games 100 --records matches
    """
    from rich.console import Console

    from dicecup.bots.arena import Contest, play_contest
    from dicecup.bots.results import BotResult, opener_wins

    lang, rules = options.language(lang), options.rules_from(preset, settings)
    count = contests.length(rounds, games)
    contest = Contest(rules, count, games is not None, seed, time_limit, records)
    totals = contests.play(play_contest, bots, contest, jobs, lang)
    results = [BotResult.of(*each, rules) for each in zip(bots, totals, strict=True)]
    share, (low, high) = opener_wins(totals)
    played = {"rounds": max(result.rounds for result in results), "games": results[0].games}
    if as_json:
        header = {"rules": rules.name, "settings": rules.house_rules, **played, "seed": seed}
        opener = {"opener_win_rate": share, "opener_win_interval": (low, high)}
        options.print_json(**header, **opener, bots=list(map(contests.result_json, results)))
        return
    unit = "games" if contest.whole_games else "rounds"
    game, amount = Message(f"preset.{rules.name}"), Message(f"arena.{unit}", count=played[unit])
    summary = Message("arena.summary", preset=game, played=amount, share=f"{1 / len(results):.1%}")
    print(summary.say(lang))
    table = contests.standings_table(results, lang, heads_up=len(results) == 2, ranks=False)
    Console(highlight=False).print(table)
    if len(results) > 2:  # as in the table, which then has rounds lost
        share, low, high = 1 - share, 1 - high, 1 - low
    figures = {"share": f"{share:.1%}", "low": f"{low:.1%}", "high": f"{high:.1%}"}
    print(Message(f"arena.opener.{'lost' if len(results) > 2 else 'won'}", **figures).say(lang))
