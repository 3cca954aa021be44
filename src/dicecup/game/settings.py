"""Every setting: the values that it takes, and the presets that take it."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeAlias, get_args

from dicecup.game.errors import BadRules, nearest
from dicecup.words import Message, excerpt

Value: TypeAlias = str | int | bool | None
Group: TypeAlias = Literal["bids", "challenges", "stakes", "turns", "dice", "length"]
Presets: TypeAlias = tuple[str, ...]  # their names
Span: TypeAlias = tuple[int, int]  # the least and the most
Need: TypeAlias = tuple[str, Value]  # another setting, and the value that it must have

GROUPS: tuple[Group, ...] = get_args(Group)  # in the order of a form; titled `group.<name>`

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True, slots=True)
class Setting:
    """A setting, whose value is one of `choices` or else a whole number in `span`.

    A number may also be None, where that is its default. `default` is in force where a preset lacks
    the setting. Any other value, unless it is in `exempt`, needs the setting `needs[0]` to be
    `needs[1]`.
    """

    name: str
    default: Value
    group: Group
    presets: Presets  # those that take it
    choices: tuple[Value, ...] = ()
    span: Span | None = None
    needs: Need | None = None
    exempt: tuple[Value, ...] = ()

    def allows(self, value: Value, others: Mapping[str, Value]) -> bool:
        """Return whether it can have a value beside a preset's other settings."""
        if self.needs is None or value == self.default or value in self.exempt:
            return True
        return others[self.needs[0]] == self.needs[1]

    @property
    def label(self) -> Message:
        return Message(f"setting.{self.name}")

    @property
    def mention(self) -> Message:
        """How an error names it: by its key in English, and by its label in other languages."""
        return Message(f"setting.{self.name}.name")

    @property
    def example(self) -> Message:
        """A one-line example of what the setting does."""
        return Message(f"example.{self.name}")

    @property
    def requirement(self) -> str:
        """`needs`, as `--set` takes it."""
        return f"{self.needs[0]}={spell(self.needs[1])}" if self.needs else ""

    def explain(self, value: Value) -> Message:
        """Return the rule that `value` puts in force, as a sentence."""
        if self.span and isinstance(value, int):
            return Message(f"setting.{self.name}.number", count=value)
        return Message(f"setting.{self.name}.{spell(value)}")

    def read(self, given: object) -> Value:
        """Return the value that `given` is or spells, or refuse it."""
        if isinstance(given, int) and abs(given) > 10**12:
            given = "..."  # too long even to quote
        given = spell(given)
        word = unicodedata.normalize("NFKC", given[:40]).strip().lower().replace("-", "_")
        if self.span:
            low, high = self.span
            if word == "none" and self.default is None:
                return None
            if word.isascii() and word.isdigit() and low <= int(word) <= high:
                return int(word)
            code = "bad_limit" if self.default is None else "bad_number"
            raise BadRules(code, setting=self.mention, value=excerpt(given), low=low, high=high)
        for choice in self.choices:
            if _TRUTH.get(word, word) == _TRUTH.get(spell(choice), choice):
                return choice
        advice = nearest(word, map(spell, self.choices))
        raise BadRules("bad_value", setting=self.mention, value=excerpt(given), advice=advice)


_ALL = ("raven", "dahua", "dudo", "classic")
_RAVEN, _DAHUA, _DUDO = ("raven",), ("dahua",), ("dudo",)
_ZHAI, _FIVE_DICE = ("wilds", "zhai"), ("dice", 5)


def _all_but(*presets: str) -> Presets:
    return tuple(name for name in _ALL if name not in presets)


def _choice(
    group: Group,
    presets: Presets,
    *choices: Value,
    needs: Need | None = None,
    exempt: tuple[Value, ...] = (),
) -> Any:
    """Declare a setting that takes one of `choices`. The first is the default."""
    details = {"group": group, "presets": presets, "choices": choices}
    return field(default=choices[0], metadata=details | {"needs": needs, "exempt": exempt})


def _number(
    group: Group, presets: Presets, default: int | None, span: Span, needs: Need | None = None
) -> Any:
    """Declare a setting that takes a whole number."""
    details = {"group": group, "presets": presets, "span": span, "needs": needs}
    return field(default=default, metadata=details)


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """Declares the settings, which `Rules` inherits.

    A setting's words are in the catalogues, under `setting.<name>`. The command line, records and
    the page's form all follow from those and from its line here.
    """

    dice: int = _number("dice", _ALL, 5, (1, 10))
    wilds: str = _choice("dice", _ALL, "never", "always", "until_bid", "zhai", "dudo")
    ones_rank: str = _choice("bids", _all_but("dudo"), "low", "high")
    opening: str = _choice(
        "bids",
        _ALL,
        "any",
        "one_and_half",
        "one_and_half_up",
        "n_plus",
        "players",
        needs=_ZHAI,
        exempt=("players",),
    )
    next_opener: str = _choice("turns", _ALL, "loser", "rotate", "winner")
    target: int = _number("length", _RAVEN, 5, (2, 1000))
    tiebreak: str = _choice("length", _RAVEN, "ask", "always", "never")
    max_stake: int = _number("stakes", _DAHUA, 1, (1, 10))
    round_limit: int | None = _number("length", _DAHUA, None, (1, 10_000))
    penalty_limit: int | None = _number("length", _DAHUA, None, (1, 10_000))
    zhai_entry: str = _choice("bids", _DAHUA, "same", "minus_one", "half", needs=_ZHAI)
    fei: str = _choice("bids", _DAHUA, "off", "double", "plus_two", needs=_ZHAI)
    cut_in: bool = _choice("challenges", _all_but("raven"), False, True)
    redouble: bool = _choice("stakes", _DAHUA, False, True)
    five_alike: bool = _choice("dice", _DAHUA, False, True, needs=_FIVE_DICE)
    all_different: str = _choice("dice", _DAHUA, "count", "zero", "reroll", needs=_FIVE_DICE)
    palifico: bool = _choice("bids", _DUDO, False, True, needs=("wilds", "dudo"))
    exact: bool = _choice("challenges", ("dudo", "classic"), False, True)
    exact_wins: str = _choice(
        "challenges", ("dudo", "classic"), "die", "others_lose", needs=("exact", True)
    )
    lives: int | None = _number("length", ("classic",), None, (1, 10))
    serial: bool = _choice("challenges", _DAHUA, False, True)
    bounce: bool = _choice("turns", _DAHUA, False, True)
    direction: str = _choice("turns", _all_but("raven"), "clockwise", "anticlockwise", "opener")
    redoubles: int = _number("stakes", _DAHUA, 1, (1, 3), needs=("redouble", True))
    surrender: bool = _choice("stakes", _DAHUA, False, True)
    cut_in_double: bool = _choice("challenges", _DAHUA, False, True, needs=("cut_in", True))
    wide_miss: bool = _choice("stakes", _DAHUA, False, True)


SETTINGS: Mapping[str, Setting] = {
    declared.name: Setting(declared.name, declared.default, **declared.metadata)  # type: ignore[arg-type]
    for declared in fields(Settings)
}


def spell(value: object) -> str:
    """Return a value as `--set` takes it."""
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
