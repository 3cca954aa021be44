"""Players' names: any script, but only ever one short line of text."""

import unicodedata

from dicecup.game.errors import BadDeal

MAX_NAME = 24

# Joiners and tag characters hold emoji and some scripts together. The other invisible
# characters can reorder or hide the text around a name.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Phones wrap a pasted name in these, unseen, to set its direction. They are dropped.
_DIRECTION_MARKS = dict.fromkeys(
    [0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)
# So are a byte-order mark, a soft hyphen and the spaces of no width.
_DROPPED = _DIRECTION_MARKS | dict.fromkeys([0x00AD, 0x200B, 0x2060, 0xFEFF])
# These pass for letters, symbols or marks, and draw nothing.
_BLANK = {*"\u034f\u115f\u1160\u2800\u3164\uffa0", *map(chr, range(0xFE00, 0xFE10))}
_UNSEEN = _JOINERS | _BLANK


def clean_name(name: str) -> str:
    """Return `name` with tidy spacing, or refuse it as empty, too long or not plain text."""
    if len(name) > 10 * MAX_NAME:
        raise BadDeal("name_too_long", limit=MAX_NAME)
    name = " ".join(unicodedata.normalize("NFC", name.translate(_DROPPED)).split())
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in name):
        raise BadDeal("name_not_text")
    if not name_key(name):
        raise BadDeal("name_empty")
    if len(name) > MAX_NAME:
        raise BadDeal("name_too_long", limit=MAX_NAME)
    return name


def name_key(name: str) -> str:
    """Return a key that is equal for names too alike to share a table."""
    visible = "".join(char for char in name.translate(_DROPPED) if char not in _UNSEEN)
    return unicodedata.normalize("NFKC", visible).casefold().strip()
