"""What went wrong with the database, in terms that its owner can act on."""

import errno
import logging
import time
from typing import Literal, TypeAlias

from dicecup.server import metrics
from dicecup.words import Message, Refusal

log = logging.getLogger(__name__)

Cause: TypeAlias = Literal["full", "damaged", "locked", "read_only", "disk", "unreachable", "other"]

# Prefixes of the names of SQLite's errors, PostgreSQL's SQLSTATEs and system errors.
_ERROR_NAMES: dict[Cause, tuple[str, ...]] = {
    "full": ("SQLITE_FULL", "53100", "ENOSPC", "EDQUOT"),
    "damaged": ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"),
    "locked": ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "57014", "40P01"),
    "read_only": ("SQLITE_READONLY", "SQLITE_PERM", "25006", "42501", "EACCES", "EPERM", "EROFS"),
    "disk": ("SQLITE_IOERR", "58030", "EIO"),
    "unreachable": ("08", "57P", "53300", "OperationalError", "ConnectionTimeout", "TimeoutError"),
}
# The health check's own small write can succeed in spite of these, so they are remembered.
_LASTING_SECONDS: dict[Cause, float] = {"full": 30.0, "disk": 30.0, "damaged": float("inf")}
_LOG_SECONDS = 60.0


def cause_of(error: BaseException) -> Cause:
    name = _error_name(error)
    return next((cause for cause, known in _ERROR_NAMES.items() if name.startswith(known)), "other")


class Faults:
    def __init__(self) -> None:
        self._seen: dict[Cause, float] = {}
        self._logged: dict[Cause, float] = {}

    def report(self, error: BaseException) -> Refusal:
        """Count and log a fault, and return the refusal for the client."""
        cause, now = cause_of(error), time.monotonic()
        metrics.DATABASE_FAULTS.inc()
        self._seen[cause] = now
        if cause not in self._logged or now > self._logged[cause] + _LOG_SECONDS:
            self._logged[cause] = now
            # Never the error's own text, which may quote a row.
            details = {
                "fault": _error_name(error),
                "cause": Message(f"database.{cause}").say(),
                "remedy": Message(f"database.{cause}.remedy").say(),
            }
            log.warning("database fault", extra=details)
        return _try_again(cause)

    def check(self) -> None:
        """Refuse if a recent fault means that the database is not healthy."""
        for cause, seconds in _LASTING_SECONDS.items():
            if cause in self._seen and time.monotonic() < self._seen[cause] + seconds:
                raise _try_again(cause)


def _try_again(cause: Cause) -> Refusal:
    refusal = Refusal("try_again")
    refusal.advise(Message(f"database.{cause}"))
    return refusal


def _error_name(error: BaseException) -> str:
    return (
        getattr(error, "sqlite_errorname", None)
        or getattr(error, "sqlstate", None)
        or errno.errorcode.get(getattr(error, "errno", None) or 0)
        or type(error).__name__
    )
