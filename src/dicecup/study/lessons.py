"""The lessons' scripts. Each is one round, which the learner plays from the first seat and wins.

After a game's first lesson, every call is one that the book makes with that cup, and the learner's
are its commonest. The tests hold the calls and the book's figures to that.
"""

from typing import Literal, NamedTuple, TypeAlias

from dicecup.game.dealing import Cup

Topic: TypeAlias = Literal["first", "reading", "bluffing", "wilds"]


class Step(NamedTuple):
    text: str  # its sentence is `lesson.<text>`
    replies: tuple[str, ...] = ()  # what the others call first
    about: str | None = None  # the bid to explain
    task: str | None = None  # the learner's call
    # The book's figures, so that a lesson need not load it:
    holds: float | None = None  # the mean that the maker of the bid explained holds of it
    share: int | None = None  # how often it makes the learner's call with this cup, in percent


class Script(NamedTuple):
    hands: tuple[Cup, ...]
    opener: int
    steps: tuple[Step, ...]
    moral: str


SCRIPTS: dict[tuple[str, Topic], Script] = {
    ("raven", "first"): Script(
        hands=((1, 2, 4, 4, 4, 6), (1, 1, 1, 4, 5, 5)),
        opener=0,
        steps=(
            Step("raven.cups"),
            Step("raven.bids", about="3x4"),
            Step("raven.open", about="3x4", task="3x4"),
            Step("raven.ravens", ("4x1",), about="4x1"),
            Step("raven.raise", about="4x4", task="4x4"),
            Step("raven.challenge", ("5x5",), about="5x5", task="challenge"),
        ),
        moral="raven.moral",
    ),
    ("raven", "reading"): Script(
        hands=((2, 3, 4, 4, 4, 4), (1, 2, 4, 5, 6, 6)),
        opener=1,
        steps=(
            Step("reading.opening", ("4x6",), about="4x6", holds=2.4),
            Step("reading.change", about="5x4", task="5x4", holds=2.9),
            Step("reading.repeat", ("5x6",), about="5x6", task="challenge", holds=2.7),
        ),
        moral="reading.moral",
    ),
    ("raven", "bluffing"): Script(
        hands=((2, 3, 4, 5, 5, 6), (1, 1, 2, 3, 4, 6)),
        opener=0,
        steps=(
            Step("bluffing.why"),
            Step("bluffing.open", about="4x6", task="4x6", share=74),
            Step("bluffing.trap", ("5x6",), about="5x6", task="challenge"),
        ),
        moral="bluffing.moral",
    ),
    ("raven", "wilds"): Script(
        hands=((1, 2, 3, 3, 3, 4), (1, 3, 4, 5, 6, 6)),
        opener=0,
        steps=(
            Step("ravens.end", about="1x1", task="1x1", share=97),
            Step("ravens.count", ("2x6",), about="3x3", task="3x3"),
            Step("wilds.challenge", ("3x6",), about="3x6", task="challenge"),
        ),
        moral="ravens.moral",
    ),
    ("dahua", "first"): Script(
        hands=((1, 5, 5, 5, 5), (2, 3, 6, 6, 6), (1, 1, 3, 5, 6)),
        opener=0,
        steps=(
            Step("dahua.cups"),
            Step("dahua.bids", about="4x5"),
            Step("dahua.minimum", about="4x5"),
            Step("dahua.open", about="4x5", task="4x5"),
            Step("dahua.ladder", ("4x6", "5x3")),
            Step("dahua.zhai", about="5x5z", task="5x5z"),
            Step("dahua.ones", ("5x1z",), about="5x1z"),
            Step("dahua.challenge", ("6x6z",), about="6x6z", task="challenge 2"),
        ),
        moral="dahua.moral",
    ),
    ("dahua", "reading"): Script(
        hands=((2, 6, 6, 6, 6), (1, 3, 5, 5, 6)),
        opener=1,
        steps=(
            Step("reading.opening", ("4x5",), about="4x5", holds=2.5),
            Step("reading.change", about="4x6", task="4x6", holds=2.8),
            Step("reading.repeat", ("5x5",), about="5x5", task="challenge 3", holds=2.8),
        ),
        moral="reading.moral",
    ),
    ("dahua", "bluffing"): Script(
        hands=((3, 4, 4, 5, 5), (1, 2, 4, 6, 6)),
        opener=0,
        steps=(
            Step("bluffing.why"),
            Step("bluffing.open", about="3x6", task="3x6", share=59),
            Step("bluffing.trap", ("4x6",), about="4x6", task="challenge 3"),
        ),
        moral="bluffing.moral",
    ),
    ("dahua", "wilds"): Script(
        hands=((3, 4, 4, 4, 5), (1, 2, 4, 6, 6)),
        opener=1,
        steps=(
            Step("zhai.whose", ("3x6",), about="3x6"),
            Step("zhai.turn", about="3x4z", task="3x4z", share=91),
            Step("wilds.challenge", ("3x6z",), about="3x6z", task="challenge"),
        ),
        moral="zhai.moral",
    ),
}
