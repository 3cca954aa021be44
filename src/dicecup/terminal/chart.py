"""A column chart of one seat's winning chances over a game."""

from collections.abc import Sequence

from rich.text import Text

from dicecup.terminal.screen import Screen

_AXIS = ("100%│", "    │", " 50%│", "    │")
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def show_chart(screen: Screen, rounds: Sequence[Sequence[float]]) -> None:
    """Print each round as a run of columns over its number, wrapping to the width."""
    room = screen.width - len(_AXIS[0])
    strips: list[list[tuple[str, Sequence[float]]]] = []
    used = room
    for number, chances in enumerate(rounds, start=1):
        for start in range(0, len(chances), room - 1):
            label, run = "" if start else str(number), chances[start : start + room - 1]
            width = max(len(run), len(label)) + 1
            if used + width > room:
                strips.append([])
                used = 0
            strips[-1].append((label, run))
            used += width
    for strip in strips:
        for row, axis in enumerate(_AXIS):
            line = Text()
            line.append(screen.glyphs(axis), "dim")
            for label, run in strip:
                for chance in run:
                    cell = screen.glyphs(_cell(chance, len(_AXIS) - 1 - row))
                    line.append(cell, "green" if chance >= 0.5 else "red")
                line.append(" " * (max(len(label) - len(run), 0) + 1))
            screen.say(line)
        labels = (label.ljust(len(run)) for label, run in strip)
        screen.say(" " * len(_AXIS[0]) + " ".join(labels), "dim")


def _cell(chance: float, rows_below: int) -> str:
    eighths = max(1, round(chance * 8 * len(_AXIS)))  # even no chance at all leaves a mark
    return _EIGHTHS[min(max(eighths - 8 * rows_below, 0), 8)]
