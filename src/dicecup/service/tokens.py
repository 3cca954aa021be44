"""Make the secret tokens that hold seats, and the keys that are stored in their place."""

import hmac
import secrets
from hashlib import sha256

from dicecup.table.transitions.dispatch import MAX_ID
from dicecup.words import Refusal

_MIN_JOIN_ID = 8


def new_token() -> str:
    return secrets.token_hex(24)


def token_for(secret: str, join_id: str) -> str:
    """Derive a token from a join's id, so that a retry gets the same one with neither stored."""
    if not _MIN_JOIN_ID <= len(join_id) <= MAX_ID:
        raise Refusal("bad_id", low=_MIN_JOIN_ID, high=MAX_ID)
    return hmac.new(secret.encode(), _bytes(join_id), sha256).hexdigest()[:48]


def key_of(token: str) -> str:
    """Return the hash that is stored for a token, which is too random to need a slow hash."""
    return sha256(_bytes(token)).hexdigest()


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
