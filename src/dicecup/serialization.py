"""Convert values to JSON and back, going by their type annotations.

A dataclass, a TypedDict or a NamedTuple is an object, any other tuple is an array, a call is its
canonical text, and a message is its code and parameters. This is written out, and not left to
Pydantic, because it also runs on a phone with only the standard library.
"""

import json
import sys
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NamedTuple,
    TypedDict,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from dicecup.game.calls import Call
from dicecup.words import Message, Refusal, excerpt

# Compact, and in ASCII, which a database of any encoding can hold.
dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

_T = TypeVar("_T")
_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
_JSON_TYPES = {**_SCALARS, list: "array", tuple: "array"}


class Text(TypedDict):
    """A catalogue code and its parameters, for the client to say in its own language."""

    code: str
    params: "dict[str, str | int | Text]"


class Field(NamedTuple):
    kind: Any
    required: bool


def text(message: Message) -> Text:
    return cast(Text, message.to_json())


def to_json(value: object) -> Any:
    """Return `value` as plain dicts, lists and scalars. Fields keep their names."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, Call):
        return str(value)
    if isinstance(value, Message):
        return value.to_json()
    if hasattr(value, "_asdict"):
        return to_json(value._asdict())
    if isinstance(value, tuple | list):
        return [to_json(item) for item in value]
    if isinstance(value, dict):
        return {name: to_json(item) for name, item in value.items()}
    if is_dataclass(value):
        return {field.name: to_json(getattr(value, field.name)) for field in fields(value)}
    return value


def from_json(kind: Any, data: Any, path: str = "body") -> Any:
    """Return decoded JSON as a value of type `kind`, leaving out unknown keys.

    Raises the refusal `malformed`, with the path of the first part that does not fit.
    """
    kind = _choose(kind, data, path)
    if kind is float:
        if not abs(data) <= sys.float_info.max:
            raise malformed(path, "expected", what="number")
        return float(data)
    if kind in _SCALARS:
        return data
    origin, args = get_origin(kind), get_args(kind)
    if origin is Literal:
        if data not in args:
            raise malformed(path, "one_of", choices=", ".join(map(str, args)))
        return data
    if origin is dict:
        return {k: from_json(args[1], item, f"{path}.{excerpt(k)}") for k, item in data.items()}
    if origin in (list, tuple):
        kinds = args if origin is tuple and ... not in args else args[:1] * len(data)
        if len(kinds) != len(data):
            raise malformed(path, "length", length=len(kinds))
        return origin(from_json(kinds[i], item, f"{path}.{i}") for i, item in enumerate(data))
    values = {}
    for name, field in fields_of(kind).items():
        if name in data:
            values[name] = from_json(field.kind, data[name], f"{path}.{name}")
        elif field.required:
            raise malformed(f"{path}.{name}", "missing")
    return kind(**values)


def extend(value: Any, subclass: Callable[..., _T], **more: Any) -> _T:
    """Return a dataclass's value as one of a subclass, which has `more` fields."""
    return subclass(**{field.name: getattr(value, field.name) for field in fields(value)}, **more)


def malformed(path: str, reason: str, **params: str | int) -> Refusal:
    return Refusal("malformed", field=path, reason=Message(f"malformed.{reason}", **params))


@cache
def fields_of(kind: Any) -> Mapping[str, Field]:
    """Return the fields of a dataclass, a NamedTuple or a TypedDict, by name."""
    if is_dataclass(kind):
        required = {f.name for f in fields(kind) if f.default is f.default_factory is MISSING}
    elif issubclass(kind, tuple):
        required = set(kind._fields) - set(kind._field_defaults)
    else:
        required = kind.__required_keys__
    return {name: Field(hint, name in required) for name, hint in get_type_hints(kind).items()}


def members(kind: Any) -> tuple[Any, ...]:
    """Return the members of a union, or any other type by itself."""
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def json_type(kind: Any) -> str:
    """Return JSON Schema's name for a type that is not a union."""
    if get_origin(kind) is Literal:
        kind = type(get_args(kind)[0])
    return _JSON_TYPES.get(get_origin(kind) or kind, "object")


def _choose(kind: Any, data: Any, path: str) -> Any:
    """Return the member of `kind` that `data` is meant as. Objects go by their `type` field."""
    choices, given = _by_json_type(kind), _JSON_TYPES.get(type(data), "object")
    found = choices.get(given) or (choices.get("number") if given == "integer" else None)
    if not found:
        raise malformed(path, "expected", what=" / ".join(choices))
    if len(found) == 1:
        return found[0]
    tagged = _by_tag(found)
    if not (isinstance(tag := data.get("type"), str) and tag in tagged):
        raise malformed(f"{path}.type", "one_of", choices=", ".join(tagged))
    return tagged[tag]


@cache
def _by_json_type(kind: Any) -> Mapping[str, tuple[Any, ...]]:
    names = {member: json_type(member) for member in members(kind)}
    return {name: tuple(m for m in names if names[m] == name) for name in names.values()}


@cache
def _by_tag(kinds: tuple[Any, ...]) -> Mapping[str, Any]:
    return {tag: kind for kind in kinds for tag in get_args(fields_of(kind)["type"].kind)}
