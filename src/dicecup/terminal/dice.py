"""Drawing dice."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from dicecup.game.counting import die_counts
from dicecup.terminal.screen import Screen

_PIPS = {
    1: ("   ", " ● ", "   "),
    2: ("  ●", "   ", "●  "),
    3: ("  ●", " ● ", "●  "),
    4: ("● ●", "   ", "● ●"),
    5: ("● ●", " ● ", "● ●"),
    6: ("● ●", "● ●", "● ●"),
}
_RAVEN = ("(o>", "/))", " ^^")
WILD = "bold yellow"
COUNTS = "bold green"


def mark(die: int, ravens: bool) -> str:
    return "R" if ravens and die == 1 else str(die)


def pictures(screen: Screen, cup: Sequence[int], *, ravens: bool, wild: bool) -> Iterator[Text]:
    """Yield the lines that draw a cup's dice with pips. Wild ones stand out."""
    roomy = len(cup) * 10 - 1 <= screen.width
    per_row = (screen.width + 1) // (10 if roomy else 6)
    for start in range(0, len(cup), per_row):
        row = cup[start : start + per_row]
        faces = [_picture(die, ravens, roomy) for die in row]
        for lines in zip(*faces, strict=True):
            yield Text(" ").join(
                Text(screen.glyphs(line), WILD if wild and die == 1 else "")
                for die, line in zip(row, lines, strict=True)
            )


def _picture(die: int, ravens: bool, roomy: bool) -> list[str]:
    inner = 7 if roomy else 3
    if ravens and die == 1:
        face = [line.center(inner) for line in _RAVEN]
    else:
        face = [(" ".join(line) if roomy else line).center(inner) for line in _PIPS[die]]
    label = f" {mark(die, ravens)} " if roomy else mark(die, ravens)
    return [f"╭{'─' * inner}╮", *(f"│{line}│" for line in face), f"╰{label.center(inner, '─')}╯"]


def in_a_line(cup: Sequence[int], *, ravens: bool, wild: bool) -> Text:
    return Text(" ").join(
        Text(f"[{mark(die, ravens)}]", WILD if wild and die == 1 else "bold") for die in cup
    )


def counted(cup: Sequence[int], face: int | None, ravens: bool, wild: bool) -> Text:
    """Return an open cup in which [4] counts and (1) counts as a wild, even without colour."""
    line = Text()
    for die in cup:
        if die == face:
            line.append(f"[{mark(die, ravens)}]", COUNTS)
        elif face and die_counts(die, face, wild):
            line.append(f"({mark(die, ravens)})", WILD)
        else:
            line.append(f" {mark(die, ravens)} ")
    return line
