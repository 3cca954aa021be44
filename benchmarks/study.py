"""Whether the rating, "How you play" and the drills find what they should, and what a
temperament costs.

python -m benchmarks.study rating|results|habits|drills|characters [ROUNDS]
"""

import sys
from itertools import islice
from statistics import fmean

from benchmarks.coach import TABLES, Book, games
from dicecup import Rules, bots, coach
from dicecup.bots.characters import CAST, in_character
from dicecup.bots.panel import PANEL
from dicecup.bots.registry import load_any
from dicecup.study import progress, puzzles, rating
from dicecup.study.decisions import study
from dicecup.study.selfplay import rounds_between

LEVELS = tuple(bots.LEVELS)


def studied(preset, seats, player, rivals, rounds):
    """Return the sums of the player's games, which go round the rivals in turn."""
    tables = ([player, *[rival] * (seats - 1)] for rival in rivals)
    runs = [games(preset, table, rounds / len(rivals), f"study {table}") for table in tables]
    turns = zip(*runs, strict=False)
    return [progress.sums_of(study(game.rounds, 0)) for turn in turns for game in turn]


def first_ratings(preset, played):
    """Yield the first rating that shows, starting afresh each time."""
    start = 0
    for end in range(1, len(played) + 1):
        if rated := progress.report(preset, played[start:end])["rating"]:
            yield rated
            start = end


def ratings(rounds=4000):
    """Compare each first rating with the player's rating over all rounds, and with the levels'."""
    for preset, seats in TABLES:
        found = {}
        for level in bots.LEVELS:
            played = studied(preset, seats, level, LEVELS, rounds)
            true = rating.rating(progress.add_sums(played))["rating"]
            found[level] = firsts = list(first_ratings(preset, played))
            covers = sum(abs(each["rating"] - true) <= each["give_or_take"] for each in firsts)
            spread = fmean(each["give_or_take"] for each in firsts)
            print(f"{preset}, {seats} seats, {level}: {true}; ± {spread:.0f}", end=" ")
            print(f"covers it in {covers} of {len(firsts)}", flush=True)
        trials = [[each["rating"] for each in t] for t in zip(*found.values(), strict=False)]
        strict = sum(easy < medium < hard <= master for easy, medium, hard, master in trials)
        print(f"  in order in {strict} of {len(trials)}", flush=True)


def results(rounds=1200):
    """Print the share of rounds won against strong play, and what the rating had predicted."""
    for preset, seats in TABLES:
        print(f"{preset}, {seats} seats: won; predicted from games against strong play, and bots")
        for player in (*bots.LEVELS, *PANEL):
            table = [load_any(player), *[Book()] * (seats - 1)]
            played = islice(rounds_between(Rules.preset(preset), table, "results"), 5 * rounds)
            shares = [fmean(not round_.outcome.penalties[0] for round_ in played)]
            for rivals in (("book",), LEVELS):
                sums = progress.add_sums(studied(preset, seats, player, rivals, rounds))
                shares.append(rating.rating(sums)["share"])
            print(f"  {player:9}", *(f"{share:.1%}" for share in shares), flush=True)


def habits(rounds=200):
    """Print the leanings found against Hard, the costliest first."""
    for preset, seats in TABLES:
        for name in ("bluffer", "credulous", "doubter", "jumper", "timid", "book"):
            sums = progress.add_sums(studied(preset, seats, name, ("hard",), rounds))
            found = sorted(progress.report(preset, [sums])["habits"], key=lambda h: -h["cost"])
            named = [f"{h['name']} {h['leaning']} {h['cost']}" for h in found if h["leaning"]]
            print(f"{preset}, {seats} seats, {name}: {', '.join(named)}", flush=True)


def drills(rounds=200):
    """Print how many of Easy's flagged calls become puzzles, in which they are flagged again."""
    for preset, seats in TABLES:
        flagged = drilled = again = 0
        for game in games(preset, ["easy", *["medium"] * (seats - 1)], rounds, "drills"):
            grades = (grade for each in coach.review(game).rounds for grade in each.grades)
            calls = [grade.call for grade in grades if grade.seat == 0 and grade.flagged]
            views = list(map(puzzles.view_of, puzzles.mistakes(study(game.rounds, 0))))
            flagged, drilled = flagged + len(calls), drilled + len(views)
            again += sum(coach.grade(*pair).flagged for pair in zip(views, calls, strict=True))
        print(f"{preset}, {seats} seats: {flagged} flagged, {drilled} drilled, {again} again")


def characters(rounds=500):
    """Print the margin of each character at a level, against the plain level below it."""
    for preset, seats in TABLES:
        for level, below in (("medium", "easy"), ("hard", "medium")):
            margins = {}
            for character in (None, *CAST):
                table = [in_character(level, character)] + [bots.load(below)] * (seats - 1)
                played = islice(rounds_between(Rules.preset(preset), table, 17), rounds)
                margins[character] = round(fmean(r.outcome.margins[0] for r in played), 2)
            print(f"{preset}, {seats} seats, {level} against {below}: {margins}", flush=True)


if __name__ == "__main__":
    parts = {"rating": ratings, "results": results, "habits": habits, "drills": drills}
    {**parts, "characters": characters}[sys.argv[1]](*map(int, sys.argv[2:]))
