"""The one JSON form of whatever the coach returns."""

from dataclasses import fields, is_dataclass
from typing import Any

from dicecup.game.calls import Call
from dicecup.words import Message


def to_json(value: object) -> Any:
    """Fields keep their names; a call is its canonical text, and a message its code and params."""
    if isinstance(value, Call):
        return str(value)
    if isinstance(value, Message):
        return value.to_json()
    if isinstance(value, tuple | list):
        return [to_json(item) for item in value]
    if is_dataclass(value):
        return {field.name: to_json(getattr(value, field.name)) for field in fields(value)}
    return value
