"""Describe the HTTP API in OpenAPI, from the same annotations that requests are validated with.

`python -m dicecup.server.openapi` prints it, and the page's types are generated from that.
"""

import inspect
import json
from dataclasses import is_dataclass
from functools import cache
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeAlias,
    get_args,
    get_origin,
    get_type_hints,
)

from dicecup import __version__
from dicecup.game.calls import Call
from dicecup.serialization import Text, fields_of, json_type, members
from dicecup.server.http import site
from dicecup.service.errors import Error
from dicecup.service.requests import Job
from dicecup.service.routes import RECORD, ROUTES
from dicecup.words import Message

Json: TypeAlias = dict[str, Any]


@cache
def document() -> Json:
    schemas, paths = _Schemas(), dict[str, Json]()
    for route in ROUTES:
        path, hints = f"/api{route.path}", route.handler.types
        content = schemas.content(hints["return"], "application/toml" if route is RECORD else None)
        query = {route.query: "integer"} if route.query else {}
        operation = _operation(schemas, path, route.handler.function, query, route.status, content)
        if route.method == "POST":
            operation["requestBody"] = {
                "required": True,
                **schemas.content(hints["body"], sent=True),
            }
        paths.setdefault(path, {})[route.method.lower()] = operation
    for path, handler in site.ROUTES.items():
        content = schemas.content(get_type_hints(handler)["return"], site.media_type(handler))
        query = {"address": "string"} if handler in site.TAKE_ADDRESS else {}
        paths.setdefault(path, {})["get"] = _operation(schemas, path, handler, query, 200, content)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Dicecup", "version": __version__},
        "paths": paths,
        "components": {"schemas": dict(sorted(schemas.named.items()))},
    }


class _Schemas:
    """Makes JSON Schemas from annotations, and collects those of the classes by name."""

    def __init__(self) -> None:
        self.named: dict[str, Json] = {}
        self._classes: dict[str, Any] = {}

    def content(self, kind: Any, media_type: str | None = None, *, sent: bool = False) -> Json:
        return {"content": {media_type or "application/json": {"schema": self._of(kind, sent)}}}

    def _of(self, kind: Any, sent: bool) -> Json:
        """Return the schema of a type: as a client sends it, or else as the service returns it."""
        origin, args = get_origin(kind), get_args(kind)
        if len(options := members(kind)) > 1:
            distinct = {json.dumps(each): each for each in (self._of(o, sent) for o in options)}
            return {"anyOf": list(distinct.values())}
        if origin in (NotRequired, Job, Annotated):  # the last is for JSON of another type
            return self._of(args[-1], sent)
        if kind is Message:
            return self._of(Text, sent)
        if origin is None and issubclass(kind, Call):
            return {"type": "string"}
        schema: Json = {"type": json_type(kind)}
        if origin is Literal:
            schema["enum"] = list(args)
        elif origin is dict:
            schema["additionalProperties"] = self._of(args[1], sent)
        elif origin is tuple and ... not in args:
            items = [self._of(item, sent) for item in args]
            schema |= {"prefixItems": items, "minItems": len(args), "maxItems": len(args)}
        elif origin is not None:
            schema["items"] = self._of(args[0], sent)
        elif schema["type"] == "object":
            return {"$ref": f"#/components/schemas/{self._name(kind, sent)}"}
        return schema

    def _name(self, kind: Any, sent: bool) -> str:
        name: str = kind.__name__
        if self._classes.setdefault(name, kind) is not kind:
            raise TypeError(f"two classes in the API are called {name}")
        if name not in self.named:
            schema = self.named.setdefault(name, {"type": "object"})  # now, as it may hold itself
            fields, hints = fields_of(kind), get_type_hints(kind, include_extras=True)
            whole = is_dataclass(kind) and not sent  # what is returned has its defaults too
            schema["properties"] = {key: self._of(hint, sent) for key, hint in hints.items()}
            schema["required"] = [key for key, f in fields.items() if f.required or whole]
        return name


def _operation(
    schemas: _Schemas, path: str, handler: object, query: dict[str, str], status: int, content: Json
) -> Json:
    parameters: list[Json] = [
        {"name": name, "in": "query", "schema": {"type": kind}} for name, kind in query.items()
    ]
    if "{code}" in path:
        parameters.append(
            {"name": "code", "in": "path", "required": True, "schema": {"type": "string"}}
        )
    refused = {"description": "Refused", **schemas.content(Error)}
    return {
        "description": inspect.getdoc(handler),
        "parameters": parameters,
        "responses": {str(status): {"description": "Done", **content}, "default": refused},
    }


if __name__ == "__main__":
    print(json.dumps(document(), indent=2))
