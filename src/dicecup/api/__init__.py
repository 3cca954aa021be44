"""The handlers that need no table: rules, reviews, lessons and study, from JSON to JSON."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import Any, get_type_hints

from dicecup.serialization import from_json, to_json


@dataclass(frozen=True)
class Handler:
    """A function whose annotations give the schemas of its `body` argument and of its result.

    It is imported on first use, because the coach needs NumPy, which a phone is slow to load.
    """

    name: str  # module:function

    @cached_property
    def function(self) -> Callable[..., Any]:
        function: Callable[..., Any] = resolve_name(self.name)
        return function

    @cached_property
    def types(self) -> dict[str, Any]:
        return get_type_hints(self.function)

    def read_body(self, data: object) -> Any:
        return from_json(self.types["body"], data)

    def __call__(self, data: object = None) -> Any:
        """Validate a decoded body, and return the result as JSON. Raises a `Refusal`."""
        return to_json(self.function(self.read_body(data)))


# By the path below /api.
QUESTIONS = {
    "/explore": Handler("dicecup.api.explorer:explore"),
    "/lesson": Handler("dicecup.api.lessons:lesson"),
    "/position": Handler("dicecup.api.hints:position"),
    "/presets": Handler("dicecup.api.rules:presets"),
    "/review": Handler("dicecup.api.reviews:review_record"),
    "/review/grades": Handler("dicecup.api.reviews:grade_page"),
    "/review/retry": Handler("dicecup.api.reviews:retry"),
    "/rules": Handler("dicecup.api.rules:rules_in_words"),
    "/study/game": Handler("dicecup.api.study:recorded_game"),
    "/study/puzzle": Handler("dicecup.api.study:pose"),
    "/study/report": Handler("dicecup.api.study:report"),
    "/study/rounds": Handler("dicecup.api.study:study_rounds"),
    "/study/set": Handler("dicecup.api.study:puzzle_set"),
}
