"""Reading a typed call, in English, Chinese or Dudo's Spanish, without ever guessing.

The text becomes a row of known words. Each kind of call then has a function that reads the row
from left to right, and must use all of it. Text with an unknown word is refused.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from dicecup.game.calls import FACES, Accept, Bid, Call, Challenge, Double, Exact, Surrender
from dicecup.game.errors import UnreadableCall
from dicecup.game.spelling import words_of
from dicecup.game.vocabulary import Part, Word
from dicecup.words import excerpt

MAX_CALL_LENGTH = 200

_COUNTS = (Part.NUMBER, Part.COUNT, Part.HEADS, Part.A)
_FACES = (Part.NUMBER, Part.FACE, Part.A)
_MARKS = (Part.ZHAI, Part.FEI, Part.WILD, Part.REVERSE)
_CHALLENGES = (Part.CHALLENGE, Part.LIAR, Part.DOUBT, Part.CALL, Part.OPEN)
_FILLERS = (Part.FILLER, Part.SPEAKER)
_PAUSES = (Part.PAUSE, Part.MINUS)  # a dash, once signed numbers are ruled out
_PADDING = _FILLERS + _PAUSES
_ANSWERS: dict[Part, Call] = {
    Part.ACCEPT: Accept(),
    Part.DOUBLE: Double(),
    Part.SURRENDER: Surrender(),
}


class _Row:
    """The words that are still to be read."""

    def __init__(self, words: Iterable[Word], without: tuple[Part, ...] = ()) -> None:
        self.words = [word for word in words if word.part not in without]

    def take(self, *parts: Part) -> Word | None:
        """Remove and return the next word, if it is one of `parts`."""
        return self.words.pop(0) if self.words and self.words[0].part in parts else None

    def take_after(self, lead: Part, *parts: Part) -> Word | None:
        """Like `take`, but only if `lead` comes first. That is removed too."""
        ahead = _Row(self.words)
        if word := ahead.take(lead) and ahead.take(*parts):
            self.words = ahead.words
        return word

    def skip(self, *parts: Part) -> None:
        while self.take(*parts):
            pass

    def pull(self, *phrase: Part) -> list[Word]:
        """Remove and return a run of words, wherever it stands."""
        parts = tuple(word.part for word in self.words)
        for start in range(len(parts)):
            if parts[start : (end := start + len(phrase))] == phrase:
                found, self.words[start:end] = self.words[start:end], []
                return found
        return []

    def ends(self, *optional: Part) -> bool:
        """Return whether every word that is left is one of `optional`."""
        return all(word.part in optional for word in self.words)


@lru_cache(maxsize=8192)  # tables, records and bots spell the same calls again and again
def read_call(
    text: str,
    standing: Bid | None = None,
    *,
    wild: bool = False,
    players: int = 0,
    openable: int = 0,
) -> Call:
    """Return the call that `text` names, legal or not.

    Some words depend on the position: "+1" on the `standing` bid, 飞 on whether ones are `wild`,
    人头 on the number of `players`, and "kill all" on how many bids are `openable`.
    """
    if len(text) > MAX_CALL_LENGTH:
        raise UnreadableCall("call_too_long", limit=MAX_CALL_LENGTH)
    words = words_of(text)
    if not (code := _why_untrustworthy(words)):
        call = _bid(words, standing, wild, players) or _challenge(words, openable) or _other(words)
        if call:
            return call
    raise UnreadableCall(code or _why_unreadable(words, text), text=excerpt(text))


def _bid(words: tuple[Word, ...], standing: Bid | None, wild: bool, players: int) -> Bid | None:
    """Read a count and a face, or a step from the standing bid. Its marks may stand anywhere."""
    parts = {word.part for word in words}
    zhai, says_wild = Part.ZHAI in parts, Part.FEI in parts or Part.WILD in parts
    # Once a bid stands, "open three fours" could as well be a challenge to it.
    if (zhai and says_wild) or (standing and Part.OPEN in parts):
        return None
    if dice := _count_and_face(words, players):
        count, face = dice
    elif standing and (step := _step(words)) is not None:
        count, face = standing.count + step, standing.face
        zhai = zhai or (standing.zhai and not says_wild)
    elif standing and zhai and _Row(words).ends(Part.ZHAI, *_PADDING):
        count, face = standing.count, standing.face
    else:
        return None
    fei = Part.FEI in parts or (says_wild and (face == 1 or not wild))
    return Bid(count, face, zhai, fei, Part.REVERSE in parts) if face in FACES else None


def _count_and_face(words: tuple[Word, ...], players: int) -> tuple[int, int] | None:
    """Read words such as "I call three 4s, please"."""
    row, padding = _Row(words), (*_PADDING, *_MARKS, Part.BIDS)
    row.skip(*padding)
    row.take(Part.CALL, Part.OPEN)
    row.skip(*padding)
    count = row.take(*_COUNTS)
    row.skip(Part.TIMES, *_PAUSES, *_MARKS)
    face = row.take(*_FACES)
    row.take(Part.PLURAL)
    if not (count and face and row.ends(*_PADDING, *_MARKS)):
        return None
    if count.part is Part.HEADS:
        return (players, face.value) if players else None
    return count.value, face.value


def _step(words: tuple[Word, ...]) -> int | None:
    """Read words such as "+1", 加一个 or "two more"."""
    row = _Row(words)
    row.skip(*_PADDING, *_MARKS)
    plus, step = row.take(Part.PLUS), row.take(Part.NUMBER)
    row.take(Part.TIMES)
    if step and (plus or row.take(Part.MORE)) and row.ends(*_PADDING, *_MARKS):
        return step.value
    return None


def _challenge(words: tuple[Word, ...], openable: int) -> Challenge | None:
    """Read words such as "liar", "kill both for 2" or 两杯，开."""
    row = _Row(words, without=_PADDING)
    back = _back(row, openable)
    stake = _stake(row, bare=False)
    challenged = False
    while row.take(*_CHALLENGES) or row.take_after(Part.A, *_CHALLENGES):
        challenged = True
        row.take(Part.TARGET)
    stake = stake or _stake(row, bare=True)
    if not challenged or back is None or not row.ends():
        return None
    return Challenge(stake.value if stake else 1, back)


def _back(row: _Row, openable: int) -> int | None:
    """Take out the words on how many bids are opened. Return that number, or None if unclear."""
    serial = row.pull(Part.SERIAL)
    if said := row.pull(Part.BACK, Part.NUMBER, Part.BIDS) or row.pull(Part.BACK, Part.NUMBER):
        return said[1].value
    if said := row.pull(Part.NUMBER, Part.BIDS):
        return said[0].value
    if row.pull(Part.BOTH, Part.BIDS) or row.pull(Part.BOTH):
        return 2
    if row.pull(Part.ALL, Part.BIDS) or row.pull(Part.ALL):
        return openable or 2  # at a table without serial challenges, its rules then say so
    if not serial:
        return 1
    parts = [word.part for word in row.words]
    bare_number = Part.NUMBER in parts and Part.UNIT not in parts and Part.FOR not in parts
    return None if openable > 2 or bare_number else 2


def _stake(row: _Row, *, bare: bool) -> Word | None:
    """Take a stake such as "for 2 drinks", or with `bare` a number alone."""
    ahead = _Row(row.words)
    ahead.skip(Part.FOR)
    ahead.take(Part.TIMES)
    stake, unit = ahead.take(Part.NUMBER, Part.A), ahead.take(Part.UNIT)
    if not (stake and (unit or (bare and stake.part is Part.NUMBER))):
        return None
    row.words = ahead.words
    return stake


def _other(words: tuple[Word, ...]) -> Call | None:
    """Read an exact call, or an answer to a challenge."""
    match [word.part for word in _Row(words, without=_PADDING).words]:
        case [Part.EXACT] | [Part.CALL | Part.TARGET, Part.EXACT]:
            return Exact()
        case [Part.CALL, Part.TARGET, Part.EXACT]:
            return Exact()
        case [Part.DOUBLE, Part.TARGET]:
            return Double()
        case [part]:
            return _ANSWERS.get(part)
    return None


def _why_untrustworthy(words: tuple[Word, ...]) -> str | None:
    """Return an error code if the words deny or muddle the call that they seem to make."""
    if any(word.part is Part.NOT for word in words):
        return "call_denied"
    # "I doubt that you're lying" takes the accusation back; "I doubt it, liar" does not.
    if _Row(words, without=(*_FILLERS, Part.TARGET, Part.A)).pull(Part.DOUBT, Part.LIAR):
        return "call_denied"
    neighbours = pairwise(_Row(words, without=(*_FILLERS, Part.PAUSE)).words)
    if any(sign.part is Part.MINUS and number.part in _COUNTS for sign, number in neighbours):
        return "signed_count"
    return "call_ambiguous" if _Row(words).pull(Part.SPEAKER, Part.LIAR) else None


def _why_unreadable(words: tuple[Word, ...], text: str) -> str:
    parts = {word.part for word in words}
    if Part.UNKNOWN in parts:
        return "not_a_call"
    match _Row(words, without=(*_PADDING, *_MARKS, Part.TIMES, Part.PLURAL)).words:
        case [count, Word(Part.NUMBER | Part.FACE, face)] if count.part in _COUNTS:
            return "not_a_call" if face in FACES else "no_such_face"
        case [Word(Part.PLUS), Word(Part.NUMBER), Word(Part.NUMBER | Part.FACE), *_]:
            # "Add 3 fours" may be three fours, or three more.
            return "signed_count" if "+" in text or "＋" in text else "call_ambiguous"
        case [Word(Part.PLUS), Word(Part.NUMBER)] | [Word(Part.NUMBER), Word(Part.MORE)]:
            return "nothing_to_raise"
        case [Word(Part.NUMBER | Part.COUNT | Part.HEADS | Part.FACE)]:
            return "half_a_bid"
        case [] if Part.REVERSE in parts:
            return "reverse_without_bid"
        case [] if parts & set(_MARKS):
            return "nothing_to_raise" if Part.ZHAI in parts else "half_a_bid"
    if parts & {Part.SERIAL, Part.BACK}:
        return "how_far_back"
    return "call_ambiguous" if parts & {*_CHALLENGES, *_ANSWERS, Part.EXACT} else "not_a_call"
