"""Making frozen values quickly."""

from collections.abc import Callable
from dataclasses import fields, make_dataclass
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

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


if TYPE_CHECKING:
    from dataclasses import replace as replace  # so that the fields named are checked
else:

    def replace(value: _T, /, **changes: object) -> _T:
        """`dataclasses.replace`, several times as fast, for classes that `quick` can make."""
        make, values_of, places = _copier(type(value))
        values = list(values_of(value))
        for name, changed in changes.items():
            values[places[name]] = changed
        return make(*values)


@cache
def _copier(frozen: Any) -> tuple[Callable[..., Any], Callable[[Any], Any], dict[str, int]]:
    places = {field.name: place for place, field in enumerate(fields(frozen))}
    return quick(frozen), attrgetter(*places), places
