"""Check a user's bot on every call, and name one that breaks the rules."""

import signal
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from numbers import Real
from pathlib import Path
from traceback import extract_tb

from dicecup.bots.base import Bot, Policy
from dicecup.bots.program import ProtocolError, TooSlow
from dicecup.bots.registry import TIME_LIMIT, BotFault, describe_error, load_any
from dicecup.game.calls import Call
from dicecup.game.round import View
from dicecup.words import Message, Param, Refusal, excerpt

START_UP = 10.0  # seconds more for a bot's first call, in which it may be loading
LONGEST_TIME_LIMIT = 3600  # seconds

_TOLERANCE = 1e-3


@dataclass(slots=True, eq=False)
class CheckedBot:
    """Wraps a user's bot: reads its calls, which may be text, and raises `BotFault` on a fault."""

    name: str
    bot: Bot
    time_limit: float = 0.0  # seconds for a call; 0 is none
    _started: bool = field(default=False, init=False)

    def policy(self, view: View) -> Policy:
        grace, self._started = 0.0 if self._started else START_UP, True
        try:
            with _time_limit(self.time_limit and self.time_limit + grace):
                given = self.bot.policy(view)
        except TooSlow:
            seconds = f"{self.time_limit or TIME_LIMIT:g}"  # a program has a limit of its own
            raise self.fault(view, "bot_slow", seconds=seconds) from None
        except ProtocolError as breach:
            raise self.fault(view, breach.code, **breach.params) from None
        except (Exception, SystemExit) as error:
            frame = extract_tb(error.__traceback__)[-1]
            place = f"{Path(frame.filename).name}:{frame.lineno}"
            cause = describe_error(error)
            raise self.fault(view, "bot_raised", cause=cause, place=place) from error
        if not isinstance(given, Mapping) or not all(map(_is_chance, given.values())):
            raise self.fault(view, "bot_bad_policy", policy=excerpt(repr(given), 80))
        policy: dict[Call, float] = {}
        for said, chance in given.items():
            try:
                call = view.bidding.read(said, view.seat)
            except Refusal as refusal:
                reason = refusal.message
                raise self.fault(view, "bot_illegal", call=excerpt(said), reason=reason) from None
            policy[call] = policy.get(call, 0.0) + float(chance)
        total = sum(policy.values())
        if total > 1 + _TOLERANCE or (view.turn == view.seat and total < 1 - _TOLERANCE):
            raise self.fault(view, "bot_bad_total", total=f"{total:.4g}")
        return policy

    def fault(self, view: View, code: str, **params: Param) -> BotFault:
        """Return a fault that names this bot and the position."""
        fault = BotFault(code, self.name, **params)
        cup = " ".join(map(str, view.hand))
        calls = ", ".join(str(move.call) for move in view.moves)
        if view.turn != view.seat:
            fault.advise(Message("arena.position.off_turn", cup=cup, calls=calls))
        elif calls:
            fault.advise(Message("arena.position", cup=cup, calls=calls))
        else:
            fault.advise(Message("arena.position.opening", cup=cup))
        return fault


def load_checked(name: str, time_limit: float = TIME_LIMIT) -> CheckedBot:
    """Load a bot as `load_any` does, and check everything that it answers."""
    if not 0 <= time_limit <= LONGEST_TIME_LIMIT:
        raise Refusal("bad_time_limit", limit=LONGEST_TIME_LIMIT)
    return CheckedBot(name, load_any(name, time_limit and time_limit + START_UP), time_limit)


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """Raise `TooSlow` after `seconds`: at once where signals work, and otherwise on exit."""
    started = time.monotonic()
    on_main_thread = threading.current_thread() is threading.main_thread()
    if seconds and sys.platform != "win32" and on_main_thread:
        handler = signal.signal(signal.SIGALRM, _on_alarm)
        timer = signal.setitimer(signal.ITIMER_REAL, seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, *timer)  # the calling program may have had one
            signal.signal(signal.SIGALRM, handler)
    else:
        yield
    if seconds and time.monotonic() - started > seconds:
        raise TooSlow


def _on_alarm(*_: object) -> None:
    raise TooSlow


def _is_chance(value: object) -> bool:
    return isinstance(value, Real) and not value < 0 and value <= 1 + _TOLERANCE
