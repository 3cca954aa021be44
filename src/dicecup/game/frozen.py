"""Making frozen values quickly."""

from collections.abc import Callable
from dataclasses import fields, make_dataclass
from typing import Any, ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")


def quick(frozen: Callable[_P, _T]) -> Callable[_P, _T]:
    """A constructor for a frozen dataclass with slots. It takes every field, defaults or not.

    The class's own has to get round its guard once per field, which took a quarter of a round.
    This one fills in an unguarded twin, and then turns that into the frozen class.
    """

    def freeze(twin: Any) -> None:
        twin.__class__ = frozen

    names = [field.name for field in fields(frozen)]  # type: ignore[arg-type]
    return make_dataclass(
        "Twin", names, namespace={"__post_init__": freeze}, slots=True, eq=False, repr=False
    )
