"""Holds a reply to the server's own OpenAPI document."""

from jsonschema import Draft202012Validator

from dicecup.server import openapi

DOCUMENT = openapi.document()
# The document allows keys that it does not list, so that clients do. The tests do not.
_CLOSED = {
    name: schema | {"additionalProperties": False}
    for name, schema in DOCUMENT["components"]["schemas"].items()
}


def check_schema(path, method, status, body):
    replies = DOCUMENT["paths"][path][method.lower()]["responses"]
    (content,) = replies.get(str(status), replies["default"])["content"].values()
    Draft202012Validator(content["schema"] | {"components": {"schemas": _CLOSED}}).validate(body)
