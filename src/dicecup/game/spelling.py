"""Splitting typed text into known words, whatever its case, width, script or accents."""

import re
import unicodedata
from functools import cache, lru_cache

from dicecup.game.errors import UnreadableCall
from dicecup.game.vocabulary import HOMOPHONES, PINYIN, SIMPLIFY, Part, Word, vocabulary
from dicecup.words import excerpt

_LONGEST_WORD = 5  # in pieces
_PIECE = re.compile(r"[0-9]+|[a-z]+|\S")
_PUNCTUATION = frozenset(",.!?;:'\"`~()[]{}_、。…“”‘’「」『』《》【】〜·¡¿")
_INVISIBLE = re.compile("[\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0f\ufeff]")
_ACCENT = re.compile("(?<=[a-z])[\u0300-\u030c]+")
_APOSTROPHE = re.compile(r"['’‘`](?=[a-z])")
_HYPHEN = re.compile(r"(?<=[a-z0-9])[-‐–](?=[a-z])|(?<=[0-9])(?:-| - )(?=[0-9])|(?<=e)-(?=[0-9]s)")
_FRACTION = re.compile(r"(?<![.a-z])\.[0-9]|[0-9][/⁄][0-9]")
_RUN_TOGETHER = re.compile("[一二两三四五六七八九]{2}")  # 三四 is as unclear as 34
_REVERSE_MARK = re.compile(r"([0-9] ?[x×*] ?[0-9] ?[zf]?) ?r\b")  # elsewhere r is a Raven

_SYLLABLE = re.compile("|".join(sorted(PINYIN, key=len, reverse=True)))
_PINYIN_WORD = re.compile(f"(?<![a-z])(?:{_SYLLABLE.pattern})+(?![a-z])")
# Digits are tones only if every one of several syllables has one: "kai2" names a stake.
_TONE_DIGITS = re.compile(f"(?:(?:{_SYLLABLE.pattern})[1-5] ?){{2,}}")


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[Word, ...]:
    marks = "".join(map(_uncircled, text))
    plain = _plain(marks)
    if _FRACTION.search(plain) or any(unicodedata.category(char) == "No" for char in marks):  # ½, ²
        raise UnreadableCall("signed_count", text=excerpt(text))
    if _RUN_TOGETHER.search(plain):
        raise UnreadableCall("half_a_bid", text=excerpt(text))
    plain = _REVERSE_MARK.sub(r"\1 reverse", _HYPHEN.sub(" ", plain))
    pieces = _PIECE.findall(_from_pinyin(plain))
    known, words = _known_words(), []
    while pieces:
        size = next((n for n in range(_LONGEST_WORD, 1, -1) if tuple(pieces[:n]) in known), 1)
        word, pieces = tuple(pieces[:size]), pieces[size:]
        if word[0].isascii() and word[0].isdigit():
            words.append(Word(Part.NUMBER, int(word[0])))
        elif word in known:
            words.append(known[word])
        else:
            words.append(Word(Part.PAUSE if word[0] in _PUNCTUATION else Part.UNKNOWN))
    return tuple(words)


def _uncircled(char: str) -> str:
    """Return a circled number as the face that it shows, and any other character as it is."""
    number = unicodedata.numeric(char, None)
    if number is None or "CIRCLED" not in unicodedata.name(char):
        return char
    return "⚀⚁⚂⚃⚄⚅"[int(number) - 1] if 1 <= number <= 6 else " sevens "


def _plain(text: str) -> str:
    """Return `text` in lower case, narrow and simplified, with no accents or invisible marks."""
    plain = unicodedata.normalize("NFKD", text.replace("´", "'")).casefold().translate(SIMPLIFY)
    plain = _INVISIBLE.sub("", " ".join(plain.split()))
    return _APOSTROPHE.sub("", _ACCENT.sub("", plain))


def _from_pinyin(text: str) -> str:
    if not _PINYIN_WORD.search(text):
        return text
    if _TONE_DIGITS.fullmatch(text):
        text = re.sub("[1-5]", " ", text)
    text = _PINYIN_WORD.sub(
        lambda word: "".join(map(PINYIN.__getitem__, _SYLLABLE.findall(word[0]))), text
    )
    for heard, meant in HOMOPHONES.items():
        text = re.sub(heard, meant, text)
    return text


@cache
def _known_words() -> dict[tuple[str, ...], Word]:
    return {tuple(_PIECE.findall(spelt)): word for spelt, word in vocabulary().items()}
