"""Drills at the keyboard, and the file that remembers how far they have got."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import date, timedelta
from itertools import islice
from typing import Self, cast

from dicecup import coach
from dicecup.serialization import from_json
from dicecup.study import drills, puzzles
from dicecup.study.decisions import study
from dicecup.terminal import draw
from dicecup.terminal.hints import show_mix
from dicecup.terminal.history import OwnGame
from dicecup.terminal.keywords import keyword
from dicecup.terminal.screen import Screen
from dicecup.text.files import read_bytes, within, write_atomically
from dicecup.text.folders import data_folder
from dicecup.text.judging import seat_letters
from dicecup.words import Message, Refusal

_VERSION = 1
_FILE = "drills.json"
_LARGEST = 50_000_000  # bytes


@dataclass
class DrillProgress:
    """The progress of the drills, which is kept in `drills.json`."""

    sets: dict[str, int] = field(default_factory=dict)  # by theme: how many have been opened
    # By puzzle: the right answers in a row, and the day that it is due. None once it is learnt.
    cards: dict[str, tuple[int, str | None]] = field(default_factory=dict)
    days: list[str] = field(default_factory=list)  # on which the daily five were finished

    @classmethod
    def load(cls) -> Self:
        if not (path := data_folder() / _FILE).exists():
            return cls()
        with within(path):
            data = read_bytes(path, _LARGEST)
            with suppress(ValueError, TypeError, KeyError, RecursionError):
                if (stored := json.loads(data))["version"] == _VERSION:
                    progress: Self = from_json(cls, stored)
                    return progress
            raise Refusal("drills_unreadable")

    def save(self) -> None:
        with within(path := data_folder() / _FILE):
            write_atomically(path, json.dumps({"version": _VERSION, **asdict(self)}).encode())

    def next_set(self, theme: str, preset: str) -> list[puzzles.Puzzle]:
        number = self.sets.get(theme, 0)
        self.sets[theme] = number + 1
        self.save()
        return drills.themed(theme, number, preset)

    def finish_day(self, today: date) -> int:
        """Record that the daily five were finished, and return the streak."""
        self.days = sorted({*self.days, today.isoformat()})
        self.save()
        return drills.days_in_a_row(self.days, today)

    def due(self, screen: Screen, games: Sequence[OwnGame], today: date) -> list[puzzles.Puzzle]:
        """Return a set of puzzles: those due again, then new ones from the latest games."""
        keys = (key for key, (_, due) in self.cards.items() if due and due <= today.isoformat())
        found = list(islice(filter(None, (_puzzle(screen, key) for key in keys)), drills.SET_SIZE))
        for own in reversed(games):
            if len(found) >= drills.SET_SIZE:
                break
            for puzzle in puzzles.mistakes(study(own.game.rounds, own.seat)):
                if json.dumps(puzzle) not in self.cards and puzzle not in found:
                    found.append(puzzle)
        return found[: drills.SET_SIZE]

    def note(self, puzzle: puzzles.Puzzle, right: bool, today: date) -> Message:
        """Record an answer, and return a message that says when the puzzle comes back."""
        key = json.dumps(puzzle)
        streak, days = drills.next_time(self.cards.get(key, (0, None))[0], right)
        self.cards[key] = streak, (today + timedelta(days)).isoformat() if days else None
        self.save()
        return Message("drill.back", count=days) if days else Message("drill.learnt")


def _puzzle(screen: Screen, key: str) -> puzzles.Puzzle | None:
    """Return a card's puzzle, or say that it is damaged. The card stays in the file."""
    try:
        puzzles.view_of(from_json(puzzles.Puzzle, puzzle := json.loads(key)))
    except (ValueError, RecursionError):
        screen.say(Message("drill.damaged", file=str(data_folder() / _FILE)), "yellow")
        return None
    return cast(puzzles.Puzzle, puzzle)


def drill(
    screen: Screen,
    title: Message,
    chosen: Sequence[puzzles.Puzzle],
    note: Callable[[puzzles.Puzzle, bool], Message] | None = None,
) -> list[bool]:
    """Ask puzzles until they run out or the player quits, and return which were right."""
    marks = []
    screen.say(title, "bold")
    with suppress(KeyboardInterrupt, EOFError):
        for number, puzzle in enumerate(chosen, start=1):
            screen.heading(Message("drill.place", number=number, count=len(chosen)))
            marks.append(right := _ask(screen, puzzle))
            if note:
                screen.say(note(puzzle, right), "dim")
    screen.say()
    if marks:
        screen.say(Message("drill.score", right=sum(marks), count=len(marks)), "bold")
    return marks


def daily(screen: Screen, preset: str, today: date) -> None:
    """Ask the daily five, and end with the streak and a result to pass on."""
    marks = drill(screen, Message("drill.daily"), drills.daily(today, preset))
    if len(marks) == drills.SET_SIZE:
        streak = Message("drill.streak", count=DrillProgress.load().finish_day(today))
        squares = screen.glyphs("".join("█" if right else "░" for right in marks))
        title = Message("drill.share", game=Message(f"preset.{preset}"), day=today.isoformat())
        screen.paragraph(title)
        screen.say(f"{squares} {sum(marks)}/{len(marks)}  {screen.words(streak)}")


def _ask(screen: Screen, puzzle: puzzles.Puzzle) -> bool:
    view = puzzles.view_of(puzzle)
    names = (screen.you, *seat_letters(len(view.bidding.dice))[1:])
    screen.say(Message("drill.task", game=Message(f"preset.{view.rules.name}")))
    draw.position(screen, view, names, None)
    while True:
        line = screen.ask(Message("drill.ask"))
        if keyword(line)[0] == "quit":
            raise EOFError
        try:
            grade = coach.grade(view, line)
            break
        except Refusal as refusal:
            screen.say(refusal.message, "red")
    right = puzzles.is_right(grade)
    screen.say(Message("drill.right" if right else "drill.wrong"), "green" if right else "red")
    screen.say(grade.comment)
    screen.say(grade.why)
    show_mix(screen, grade.mix, ravens=view.rules.ravens)
    screen.say(grade.assumes, "dim")
    return right
