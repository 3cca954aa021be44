"""What the product says: codes with parameters, and the catalogues that turn them into sentences.

Each language is a folder of JSON files, which the page shares. An entry is a template with
`{name}` placeholders, or `{"one": ..., "other": ...}`, chosen by the parameter `count`.
"""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any, TypeAlias

LANGUAGES = ("en", "zh-Hans", "zh-Hant")

Param: TypeAlias = "str | int | Message"

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Message:
    """A catalogue's code with its parameters, which may be messages too. `say` gives the text."""

    __slots__ = ("code", "params")

    def __init__(self, code: str, /, **params: Param) -> None:
        self.code = code
        self.params = params

    def say(self, language: str = "en") -> str:
        entry = catalogue(language)[self.code]
        if not isinstance(entry, str):
            entry = entry["one" if self.params["count"] == 1 else "other"]

        def fill(match: re.Match[str]) -> str:
            value = self.params[match[1]]
            return value.say(language) if isinstance(value, Message) else printable(str(value))

        return _PLACEHOLDER.sub(fill, entry)

    def to_json(self) -> dict[str, Any]:
        params = {k: v.to_json() if isinstance(v, Message) else v for k, v in self.params.items()}
        return {"code": self.code, "params": params}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Message":
        params = data["params"].items()
        return cls(
            data["code"], **{k: cls.from_json(v) if isinstance(v, dict) else v for k, v in params}
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.code, self.params) == (other.code, other.params)

    def __hash__(self) -> int:
        return hash(self.code)

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"<Message {self.code} {self.params}>"


class Refusal(ValueError):
    """Bad input. `code` is stable, and its sentence is the catalogue's `error.<code>`."""

    def __init__(self, code: str, /, **params: Param) -> None:
        super().__init__(code)
        self.code = code
        self.message = Message(f"error.{code}", **params)

    def advise(self, advice: Message) -> None:
        """Add a sentence of advice after the reason."""
        self.message = sentences(self.message, advice)

    def __str__(self) -> str:
        return self.message.say()


def _chain(code: str, first: Param, rest: tuple[Param, ...]) -> Message:
    chained = Message("plain", text=first) if not isinstance(first, Message) else first
    for item in rest:
        chained = Message(code, first=chained, second=item)
    return chained


def sentences(first: Param, *rest: Param) -> Message:
    """Join sentences, with the language's own spacing."""
    return _chain("join.sentences", first, rest)


def listing(first: Param, *rest: Param) -> Message:
    """Join items, with the language's own comma."""
    return _chain("join.list", first, rest)


def printable(text: str) -> str:
    """Replace control characters, so that a text can neither start a line nor steer a terminal."""
    return _CONTROL.sub("?", text)


def excerpt(text: object, limit: int = 40) -> str:
    """Return a user's text, short and printable, so that an error can quote it."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else "?" for char in whole[:limit])
    return shown + "..." if len(whole) > limit else shown


@cache
def catalogue(language: str) -> Mapping[str, str | Mapping[str, str]]:
    from importlib.resources import files  # slow to import, and most programs show no message

    entries: dict[str, str | Mapping[str, str]] = {}
    for file in (files(__name__) / language).iterdir():
        if file.name.endswith(".json"):
            entries.update(json.loads(file.read_text(encoding="utf-8")))
    return entries


def language_of(tag: str) -> str | None:
    """Return our language for a tag such as `zh_TW.UTF-8` or `en-GB`, or None."""
    parts = re.split(r"[-_.@ (),]+", tag.strip().lower())
    if parts[0] in ("en", "english"):
        return "en"
    if parts[0] not in ("zh", "yue", "chinese"):
        return None
    traditional = {"hant", "traditional", "tw", "hk", "mo", "yue"}.intersection(parts)
    return "zh-Hant" if traditional and "hans" not in parts else "zh-Hans"
