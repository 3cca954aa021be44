"""Reading and writing the small TOML files that people also edit by hand."""

import codecs
import os
import re
import time
import tomllib
import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from dicecup.game.errors import nearest
from dicecup.words import Message, Refusal, excerpt

_T = TypeVar("_T")

# tomllib's time and memory grow with the square of a dotted key's depth.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){16}""")
_HUGE_NUMBER = re.compile(r"\b0[xob][0-9A-Fa-f_]{200}")  # Python cannot even quote some of these
_ODD_SPACE = re.compile("[\u00a0\u202f\u3000]")  # from a chat, or a Chinese keyboard
_KINDS = {str: "text", int: "number", bool: "flag", list: "list", dict: "table"}
_ABANDONED_SECONDS = 60  # no save takes this long

# Slips that make a line bad TOML, the likeliest first. Each has its advice under `slip.<name>`.
_SLIPS = {
    "fence": r"^```",
    "wide_marks": r"""^(?:[^"'#]|"[^"]*"|'[^']*')*?[“”‘’「」，＝［］【】]""",
    "name_quotes": r"""^cups\.[^="']*(?:[^\x00-\x7f]|\w \w)[^="']*=""",
    "no_equals": r"^[A-Za-z][^=]*$",
    "capital": r"=\s*(?:True|False|TRUE|FALSE)\b",
    "text_quotes": r"""=[\s\[]*(?!true\b|false\b)(?:[^\W\d]|\d+ ?[^\W\d]|\d \d)[^"']*$""",
}


class Stamp(NamedTuple):
    """A file's size and time, which show whether it has changed."""

    size: int
    modified: int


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
    """Read a file, stopping just past `limit`, so that `parse` can refuse a huge one at once."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise Refusal("file_missing") from None
    except OSError as error:
        raise Refusal("file_unreadable", reason=error.strerror or str(error)) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file so that, whatever happens, it holds its old contents or all of `data`."""
    path = Path(os.path.realpath(path))  # write through a link, not over it
    if path.exists() and not path.is_file():
        raise Refusal("not_a_file")
    stem = f".dicecup-{zlib.crc32(os.fsencode(path.name)):08x}"
    draft = path.parent / f"{stem}{os.urandom(4).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
        _remove_drafts(path.parent, stem)
    except OSError as error:
        if isinstance(error, FileNotFoundError) and path.is_file():
            return  # a save of the same file overtook this one, and removed its draft
        raise _unwritable(error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _remove_drafts(folder: Path, stem: str) -> None:
    """Delete the drafts left by killed saves: this file's, and any that are old."""
    for draft in folder.glob(".dicecup-*.tmp"):
        with suppress(OSError):
            ours = draft.name.startswith(stem)
            if ours or time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()


def append(path: Path, data: bytes) -> None:
    """Add to a file in one write. If that fails, the file is cut back to what it was."""
    try:
        with path.open("ab", buffering=0) as file:
            size = file.tell()
            try:
                while data:
                    data = data[file.write(data) :]
                os.fsync(file.fileno())
            except BaseException:
                file.truncate(size)
                raise
    except OSError as error:
        raise _unwritable(error) from None


def stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_size, status.st_mtime_ns)


def _unwritable(error: OSError) -> Refusal:
    return Refusal("file_unwritable", reason=error.strerror or str(error))


def parse(source: str | bytes, limit: int) -> dict[str, Any]:
    """Parse TOML of at most `limit` bytes, however an editor has saved it."""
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
        raise _not_toml(text, str(error)) from None


def _not_toml(text: str, reason: str) -> Refusal:
    """Return a refusal with the parser's reason, the line at fault and the likely mistake."""
    lines = text.rstrip().split("\n")
    at = re.search(r"\(at line (\d+), column \d+\)$", reason)
    number = min(int(at[1]), len(lines)) if at else len(lines)
    line = lines[number - 1].strip()
    slip = next((name for name, sign in _SLIPS.items() if re.search(sign, line[:200])), "other")
    if reason.startswith("Cannot"):
        slip = "brackets" if re.search(r"(?m)^[ \t]*+\[round\]", text) else "twice"
    elif reason.startswith("Unclosed array") and slip not in ("wide_marks", "text_quotes"):
        slip = "list"
    refusal = Refusal("file_not_toml", reason=excerpt(reason, 120))
    refusal.advise(Message(f"slip.{slip}"))
    refusal.advise(Message("advice.line_reads", line=number, text=excerpt(line, 60)))
    return refusal


def check_keys(table: Mapping[str, object], known: Collection[str]) -> None:
    for key in table:
        if key not in known:
            raise Refusal("unknown_key", key=excerpt(key), advice=nearest(key, known))


def expect(value: object, kind: type[_T], key: str) -> _T:
    """Return the `value` of `key`, or refuse it as missing or of the wrong kind."""
    if value is None:
        raise Refusal("key_missing", key=key)
    if type(value) is not kind or (isinstance(value, int) and abs(value) > 10**9):
        raise Refusal("wrong_kind", key=excerpt(key), kind=Message(f"kind.{_KINDS[kind]}"))
    return value
