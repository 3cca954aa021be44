"""Reading and writing the small TOML files that people also edit by hand."""

import codecs
import os
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from dicecup.game.errors import nearest
from dicecup.words import Message, Refusal, excerpt

_T = TypeVar("_T")

# tomllib's time and memory grow with the square of a dotted key's depth.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){16}""")
_HUGE_NUMBER = re.compile(r"\b0[xob][0-9A-Fa-f_]{200}")  # Python cannot even quote some of these
_ODD_SPACE = re.compile("[\u00a0\u202f\u3000]")  # from a chat, or a Chinese keyboard
_KINDS = {str: "text", int: "number", bool: "flag", list: "list", dict: "table"}


@contextmanager
def within(place: Message | Path) -> Iterator[None]:
    """Make any refusal from inside say where the fault is."""
    try:
        yield
    except Refusal as refusal:
        where = excerpt(place, 300) if isinstance(place, Path) else place
        refusal.message = Message("join.place", place=where, fault=refusal.message)
        raise


def read_bytes(path: Path, limit: int) -> bytes:
    """The file, cut off just past `limit`, so that `parse` can refuse a huge one at once."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise Refusal("file_missing") from None
    except OSError as error:
        raise Refusal("file_unreadable", reason=error.strerror or str(error)) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens, `path` holds either its old contents or all of `data`."""
    path = Path(os.path.realpath(path))  # write through a link, not over it
    if path.exists() and not path.is_file():
        raise Refusal("not_a_file")
    draft = path.parent / f".dicecup-{os.urandom(6).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        raise Refusal("file_unwritable", reason=error.strerror or str(error)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def parse(source: str | bytes, limit: int) -> dict[str, Any]:
    """TOML of at most `limit` bytes, however an editor has saved it."""
    if isinstance(source, str):
        source = source[: limit + 1].encode("utf-8", "surrogatepass")
    if len(source) > limit:
        raise Refusal("file_too_big", limit=limit // 1000)
    utf16 = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = source.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refusal("file_not_utf8", line=source.count(b"\n", 0, error.start) + 1) from None
    text = _ODD_SPACE.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n"))
    if _DEEP_KEY.search(text):
        raise Refusal("file_too_deep")
    if huge := _HUGE_NUMBER.search(text):
        raise Refusal("file_not_toml", reason=excerpt(huge[0]))
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Refusal("file_too_deep") from None
    except ValueError as error:  # also a number with thousands of digits
        refusal = Refusal("file_not_toml", reason=excerpt(error, 120))
        if at := re.search(r"\(at line (\d+), column \d+\)$", str(error)):
            line = text.split("\n")[int(at[1]) - 1].strip()
            refusal.advise(Message("advice.line_reads", text=excerpt(line, 60)))
        raise refusal from None


def check_keys(table: Mapping[str, object], known: Collection[str]) -> None:
    for key in table:
        if key not in known:
            raise Refusal("unknown_key", key=excerpt(key), advice=nearest(key, known))


def expect(value: object, kind: type[_T], key: str) -> _T:
    """`value`, which the file gave for `key`, if it is there and of the right kind."""
    if value is None:
        raise Refusal("key_missing", key=key)
    if type(value) is not kind or (isinstance(value, int) and abs(value) > 10**9):
        raise Refusal("wrong_kind", key=excerpt(key), kind=Message(f"kind.{_KINDS[kind]}"))
    return value
