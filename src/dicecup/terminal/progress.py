"""A player's rating and habits, on the screen and as rows for a spreadsheet."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.progress import track
from rich.text import Text

from dicecup.coach.wording import percent
from dicecup.game.presets import PRESETS
from dicecup.study import progress, rating
from dicecup.study.decisions import study
from dicecup.terminal import draw
from dicecup.terminal.history import OwnGame
from dicecup.terminal.screen import Screen
from dicecup.words import Message, listing, printable

COLUMNS = (
    *("file", "date", "rules", "player", "seats", "rounds", "finished", "points", "rank"),
    *("calls", "rating", "give_or_take"),
)

_STEPS = "▁▂▃▄▅▆▇█"


def studied(games: Sequence[OwnGame], language: str) -> Iterable[tuple[OwnGame, progress.Sums]]:
    """Yield each game with its sums, showing a progress bar meanwhile."""
    console, doing = Console(stderr=True), Message("stats.reading").say(language)
    hidden = not console.is_terminal
    for own in track(games, doing, console=console, transient=True, disable=hidden):
        yield own, progress.sums_of(study(own.game.rounds, own.seat))


def reports(games: Sequence[OwnGame], language: str) -> dict[str, progress.Report]:
    """Return a report for each preset that was played."""
    found = {}
    for preset in PRESETS:
        latest = [own for own in games if own.game.rules.name == preset][-progress.GAMES_READ :]
        if latest:
            found[preset] = progress.report(preset, [sums for _, sums in studied(latest, language)])
    return found


def rows(games: Sequence[OwnGame], language: str) -> Iterable[dict[str, object]]:
    """Yield a row for each game, with the rating of its preset as it stood after that game."""
    so_far: dict[str, list[progress.Sums]] = defaultdict(list)
    for own, sums in studied(games, language):
        (earlier := so_far[own.game.rules.name]).append(sums)
        rated = rating.rating(progress.recent_sums(earlier[-progress.GAMES_READ :]))
        yield _row(own, round(sums.get("calls", 0)), rated)


def _row(own: OwnGame, calls: int, rated: rating.Rating | None) -> dict[str, object]:
    game = own.game
    standing = next(each for each in game.score.standings() if each.seat == own.seat)
    return {
        "file": _as_text(str(own.path)),
        "date": game.date,
        "rules": game.rules.name,
        "player": _as_text(own.name),
        "seats": len(game.players),
        "rounds": standing.played,
        "finished": str(game.finished).lower(),
        "points": standing.points,
        "rank": standing.rank,
        "calls": calls,
        "rating": rated and rated["rating"],
        "give_or_take": rated and rated["give_or_take"],
    }


def _as_text(text: str) -> str:
    """Return a cell on one line, and quoted if a spreadsheet would take it for a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def show_report(screen: Screen, preset: str, report: progress.Report) -> None:
    screen.heading(Message(f"preset.{preset}"))
    if rated := report["rating"]:
        _rating(screen, report, rated)
    else:
        screen.say(Message("study.rating.none", count=report["calls_to_go"]))
    if report["habits"]:
        _habits(screen, report)


def _rating(screen: Screen, report: progress.Report, rated: rating.Rating) -> None:
    figures = {"rating": rated["rating"], "spread": rated["give_or_take"]}
    level = Message(f"page.bot.{report['level']}")
    screen.say(Message("stats.rating", **figures, level=level), "bold")
    screen.say(Message.from_json(report["meaning"] or {}))
    levels = (
        Message("stats.level", level=Message(f"page.bot.{bot}"), rating=value)
        for bot, value in report["levels"].items()
    )
    screen.say(Message("stats.levels", levels=listing(*levels)))
    if len(trend := [then["rating"] for then in report["trend"]]) > 1:
        low, span = min(trend), max(max(trend) - min(trend), 100)
        line = "".join(_STEPS[round((value - low) / span * (len(_STEPS) - 1))] for value in trend)
        screen.say(Message("stats.trend", first=trend[0], line=screen.glyphs(line), last=trend[-1]))
    screen.say(Message("study.rating.about", count=rated["calls"]), "dim")


def _habits(screen: Screen, report: progress.Report) -> None:
    screen.paragraph(Message("study.habits"), "bold")
    lines = []
    for habit in report["habits"]:
        own, strong = percent(habit["share"]), percent(habit["strong"])
        shares = Message("stats.habit", own=own, strong=strong)
        name = Text(screen.words(Message(f"habit.{habit['name']}")))
        lines.append((name, Text(screen.words(shares), "yellow" if habit["leaning"] else "")))
    draw.rows(screen, lines)
    screen.say()
    if not (worst := report["costliest"]):
        screen.say(Message("study.habit.none"))
        return
    screen.say(Message("study.habit.costliest"), "bold")
    screen.say(Message(f"habit.{worst['name']}.{worst['leaning']}"))
    screen.say(Message("study.habit.cost", cost=f"{worst['cost']:.1f}"), "dim")
