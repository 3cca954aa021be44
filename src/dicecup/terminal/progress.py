"""A player's rating and habits, on the screen and as rows for a spreadsheet."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.progress import track
from rich.text import Text

from dicecup.coach.wording import percent
from dicecup.game.presets import PRESETS
from dicecup.study import progress, rating
from dicecup.study.decisions import decisions
from dicecup.terminal import draw
from dicecup.terminal.history import OwnGame
from dicecup.terminal.screen import Screen
from dicecup.words import Message, listing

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
        yield own, progress.sums_of(decisions(own.game.rounds, own.seat))


def reports(games: Sequence[OwnGame], language: str) -> dict[str, progress.Report]:
    """Return a report for each preset that was played."""
    found = {}
    for preset in PRESETS:
        latest = [own for own in games if own.game.rules.name == preset][-progress.GAMES_READ :]
        if latest:
            found[preset] = progress.report(preset, [sums for _, sums in studied(latest, language)])
    return found


def row(own: OwnGame, sums: progress.Sums) -> dict[str, object]:
    game, rated = own.game, rating.rating(sums)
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
        **(rated or {"calls": round(sums.get("calls", 0))}),
    }


def _as_text(text: str) -> str:
    """Quote a cell that a spreadsheet would take for a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text


def rating_in_words(preset: str, rated: rating.Rating) -> Message:
    level = Message(f"page.bot.{rating.nearest_level(preset, rated['rating'])}")
    figures = {"rating": rated["rating"], "spread": rated["give_or_take"]}
    return Message("stats.rating", **figures, level=level)


def show_report(screen: Screen, preset: str, report: progress.Report) -> None:
    screen.heading(Message(f"preset.{preset}"))
    if not (rated := report["rating"]):
        screen.say(Message("study.rating.none"))
        return
    screen.say(Message("stats.is_rated", rating=rating_in_words(preset, rated)), "bold")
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
    if report["habits"]:
        _habits(screen, report)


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
