"""The explorer on the screen."""

from rich.text import Text

from dicecup.coach.explorer import Exploration, Reading
from dicecup.game.bidding import Bidding
from dicecup.game.dealing import Cup
from dicecup.terminal import dice, draw
from dicecup.terminal.hints import RARE, show_mix
from dicecup.terminal.screen import Screen
from dicecup.text.cups import write_cup
from dicecup.text.judging import seat_letters
from dicecup.words import Message

_CALLS_SHOWN = 12


def show_exploration(screen: Screen, bidding: Bidding, cup: Cup, found: Exploration) -> None:
    rules, names = bidding.rules, seat_letters(len(bidding.dice))
    screen.say(Message(f"preset.{rules.name}"), "bold")
    for move in bidding.moves:
        screen.say(draw.call_line(screen, rules, names, move))
    if reading := found.reading:
        screen.paragraph(reading.text)
        if reading.share:
            _show_groups(screen, reading, rules.ravens)
    if found.calls and bidding.turn is not None:
        code = "explore.next.cup" if cup else "explore.next"
        title = Message(code, name=names[bidding.turn], cup=write_cup(cup, ravens=rules.ravens))
        mix = tuple((each.call, each.share) for each in found.calls if each.share >= RARE)
        show_mix(screen, mix, ravens=rules.ravens, title=title, most=_CALLS_SHOWN)
    screen.paragraph(found.origin, "dim")


def _show_groups(screen: Screen, reading: Reading, ravens: bool) -> None:
    def labels(count: int, face: int) -> list[str]:
        numbers = [*map(str, range(count - 1)), f"{count - 1}+"]
        return [screen.glyphs(f"{number}×") + dice.mark(face, ravens) for number in numbers]

    def line(cells: list[str], style: str = "") -> Text:
        return Text("".join(f"{cell:>6}" for cell in cells), style)

    groups = reading.groups
    screen.paragraph(Message("explore.groups"))
    lines = [(Text(), line(labels(len(groups[0]), reading.face), "bold"))]
    for label, row in zip(labels(len(groups), 1) if groups[1:] else [""], groups, strict=True):
        cells = ["-" if share is None else f"{share:.0%}" for share in row]
        lines.append((Text(label, "bold"), line(cells)))
    draw.rows(screen, lines)
