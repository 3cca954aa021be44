"""Reading a typed call, in English or Chinese, without ever guessing.

The text becomes a row of known words, and their kinds (see `vocabulary`) spell its shape:
"I bid three 4s" is "iwnnp". A call is text of a known shape. One unknown word, and it is none.
"""

import re
import unicodedata
from functools import cache

from dicecup.game.calls import FACES, Accept, Bid, Call, Challenge, Double, Exact
from dicecup.game.errors import UnreadableCall
from dicecup.game.vocabulary import SIMPLIFY, vocabulary
from dicecup.words import excerpt

MAX_CALL_LENGTH = 200

_LONGEST_WORD = 5  # in pieces
_PIECE = re.compile(r"[0-9]+|[a-z]+|\S")
_PUNCTUATION = frozenset(",.!?;:'\"`~()[]{}_、。…“”‘’「」『』《》【】〜·¡¿")
_INVISIBLE = re.compile("[\u200b-\u200d\u2060\ufe0f\ufeff]")
_APOSTROPHE = re.compile(r"['’‘`](?=[a-z])")
_HYPHEN = re.compile(r"(?<=[a-z0-9])-(?=[a-z])|(?<=[0-9])(?:-| - )(?=[0-9])|(?<=e)-(?=[0-9]s)")
_FRACTION = re.compile(r"(?<![.a-z])\.[0-9]|[0-9][/⁄][0-9]")
_RUN_TOGETHER = re.compile("[一二两三四五六七八九]{2}")  # 三四 is as unclear as 34

# "I doubt that you're lying" takes the accusation back; "I doubt it, liar" does not.
_DENIAL = re.compile("!|q[wiya]*l")
_PLAIN_KINDS = {"l": "c", "q": "c", "i": "w", "-": ","}  # alike, once denials and signs are out
_BID = re.compile(r"[w,]*[ko]?[w,]*(?P<count>[nNa])[x,]*(?P<face>[nFa])p?[w,]*")
_STEP = re.compile(r"[w,]*(?:\+(?P<before>n)x?|(?P<after>n)x?m)[w,]*")
_CHALLENGE = re.compile(r"(?:a?[cko]y?)+(?:b*x?(?:nu?|au))?|b*nu[cko]y?")
_OTHERS: tuple[tuple[re.Pattern[str], Call], ...] = (
    (re.compile("k?y?e"), Exact()),
    (re.compile("t"), Accept()),
    (re.compile("dy?"), Double()),
)


def read_call(text: str, standing: Bid | None = None) -> Call:
    """The call that `text` names, legal or not. `standing` gives "+1" and the like a meaning."""
    if len(text) > MAX_CALL_LENGTH:
        raise UnreadableCall("call_too_long", limit=MAX_CALL_LENGTH)
    words = _words(text)
    shape = "".join(kind for kind, _ in words)
    if _DENIAL.search(shape):
        raise UnreadableCall("call_denied", text=excerpt(text))
    if re.search("-[wi,]*[nNa]", shape):
        raise UnreadableCall("signed_count", text=excerpt(text))
    if "il" in shape:
        raise UnreadableCall("call_ambiguous", text=excerpt(text))
    words = [(_PLAIN_KINDS.get(kind, kind), value) for kind, value in words]
    call = _bid(words, standing) or _other_call(words)
    if call is None:
        raise UnreadableCall(_why_unreadable(words, text), text=excerpt(text))
    return call


def _words(text: str) -> list[tuple[str, int]]:
    """The kind and value of each word. Punctuation is ",", and an unknown word is "?"."""
    if any(unicodedata.category(char) == "No" for char in text):  # ½ and ² must not become digits
        raise UnreadableCall("signed_count", text=excerpt(text))
    plain = unicodedata.normalize("NFKC", text.replace("´", "'")).casefold().translate(SIMPLIFY)
    plain = _APOSTROPHE.sub("", _INVISIBLE.sub("", " ".join(plain.split())))
    if _FRACTION.search(plain):
        raise UnreadableCall("signed_count", text=excerpt(text))
    if _RUN_TOGETHER.search(plain):
        raise UnreadableCall("half_a_bid", text=excerpt(text))
    pieces = _PIECE.findall(_HYPHEN.sub(" ", plain))
    known, words = _known_words(), []
    while pieces:
        size = next(
            (n for n in range(_LONGEST_WORD, 1, -1) if tuple(pieces[:n]) in known),
            1,
        )
        word, pieces = tuple(pieces[:size]), pieces[size:]
        if word[0].isascii() and word[0].isdigit():
            words.append(("n", int(word[0])))
        else:
            words.append(known.get(word, ("," if word[0] in _PUNCTUATION else "?", 0)))
    return words


@cache
def _known_words() -> dict[tuple[str, ...], tuple[str, int]]:
    return {tuple(_PIECE.findall(word)): meaning for word, meaning in vocabulary().items()}


def _bid(words: list[tuple[str, int]], standing: Bid | None) -> Bid | None:
    kinds = {kind for kind, _ in words}
    zhai, fei = "z" in kinds, "f" in kinds
    # Once a bid stands, "open three fours" could as well be a challenge to it.
    if (zhai and fei) or (standing and "o" in kinds):
        return None
    shape = "".join("," if kind in "zf" else kind for kind, _ in words)
    if match := _BID.fullmatch(shape):
        count, face = words[match.start("count")][1], words[match.start("face")][1]
        return Bid(count, face, zhai, fei) if face in FACES else None
    if standing is None:
        return None
    if match := _STEP.fullmatch(shape):
        step = words[max(match.start("before"), match.start("after"))][1]
        return Bid(standing.count + step, standing.face, zhai or (standing.zhai and not fei), fei)
    if zhai and not shape.strip("w,"):
        return Bid(standing.count, standing.face, zhai=True)
    return None


def _other_call(words: list[tuple[str, int]]) -> Call | None:
    shape = "".join(kind for kind, _ in words if kind not in "w,")
    if _CHALLENGE.fullmatch(shape):
        return Challenge(next((value for kind, value in words if kind == "n"), 1))
    return next((call for pattern, call in _OTHERS if pattern.fullmatch(shape)), None)


def _why_unreadable(words: list[tuple[str, int]], text: str) -> str:
    words = [word for word in words if word[0] not in "w,"]
    shape = "".join(kind for kind, _ in words)
    if match := re.fullmatch("[zf]?[nNa]x*([nF])p?[zf]?", shape):
        return "not_a_call" if words[match.start(1)][1] in FACES else "no_such_face"
    if re.match(r"\+nx*[nF]", shape):  # "add 3 fours" may be three fours, or three more
        return "signed_count" if re.search("[+＋]", text) else "call_ambiguous"
    if re.fullmatch("[nNF][xp]?[zf]?|f", shape):
        return "half_a_bid"
    if re.fullmatch(r"\+nx?|nx?m|z", shape):
        return "nothing_to_raise"
    if "?" not in shape and re.search("[ckoetd]", shape):
        return "call_ambiguous"
    return "not_a_call"
