"""What a setting is: the values that it takes, and how a typed value is read."""

import unicodedata
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from dicecup.game.errors import BadRules, nearest
from dicecup.words import Message, excerpt

Value: TypeAlias = str | int | bool | None
Group: TypeAlias = Literal["bids", "challenges", "stakes", "turns", "dice", "length"]

GROUPS: tuple[Group, ...] = get_args(Group)  # in the order of a form; titled `group.<name>`

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True, slots=True)
class Setting:
    """A setting, whose value is one of `choices` or else a whole number in `span`.

    A number may also be None, where that is its default. `default` is in force where a preset lacks
    the setting. Any other value needs the setting `needs[0]` to be `needs[1]`.
    """

    name: str
    default: Value
    choices: tuple[Value, ...] = ()
    span: tuple[int, int] | None = None
    needs: tuple[str, Value] | None = None
    group: Group = "bids"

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


def spell(value: object) -> str:
    """Return a value as `--set` takes it."""
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
