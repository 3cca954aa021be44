"""Make and read the six-letter code by which a table is known."""

import re
import secrets
import unicodedata

from dicecup.words import Refusal

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no words; nothing that looks like a digit
_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def read_code(typed: str) -> str:
    """Return a typed code in its standard form, whatever its case, spaces and hyphens."""
    code = re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", typed[:64])).upper()
    if len(code) != _LENGTH or not set(code) <= set(_LETTERS):
        raise Refusal("no_such_table")
    return code
