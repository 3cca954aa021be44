"""A bot that is a program in any language: one line of JSON to it, and one line back."""

import json
import shlex
import subprocess
import sys
import threading
import weakref
from contextlib import suppress
from functools import lru_cache
from queue import Empty, SimpleQueue
from typing import Any

from dicecup.bots.process_tree import ProcessTree
from dicecup.game.bidding import Bidding
from dicecup.game.round import MEMORY, Round, View
from dicecup.words import excerpt

_LONGEST_ANSWER = 1_000_000  # bytes
_EXIT_GRACE = 1.0  # seconds, once its input has ended


class TooSlow(BaseException):
    """A bot ran out of time. Not an `Exception`, so that the bot's own handlers miss it."""


class ProtocolError(Exception):
    """A program broke the protocol. The referee adds its name, and reports `error.<code>`."""

    def __init__(self, code: str, **params: str | int) -> None:
        self.code, self.params = code, params


class Program:
    """A child process, started with no shell. It is stopped on a fault, or when dropped."""

    def __init__(self, command: str, time_limit: float) -> None:
        self._time_limit = time_limit or None
        arguments = command if sys.platform == "win32" else shlex.split(command)
        if not command.strip():
            raise ValueError("no command follows run:")
        tree = ProcessTree(arguments)
        self._process = tree.child
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # On a thread, because Windows cannot wait on a pipe for a limited time.
        pipes = (self._process, self._questions, self._answers)
        threading.Thread(target=_relay, args=pipes, daemon=True).start()
        self._stop = weakref.finalize(self, _stop, tree, self._questions)

    def policy(self, view: View) -> dict[Any, float]:
        """Ask the program, and return its policy, with the calls still as text."""
        try:
            self._questions.put(json.dumps(_view_to_json(view)).encode() + b"\n")
            return self._read(self._answers.get(timeout=self._time_limit), view)
        except BaseException as error:
            self._stop()  # or a late answer would be taken for the next question's
            if isinstance(error, Empty):
                raise TooSlow from None
            raise

    def _read(self, line: bytes, view: View) -> dict[Any, float]:
        if not line:
            self._stop()
            raise ProtocolError("bot_ended", status=self._process.returncode)
        match _parsed(line):
            case {"policy": dict(policy)}:
                return policy
            case {"call": str(call)}:
                return {call: 1.0}
            case {"call": None} if view.turn != view.seat:
                return {}
            case {"call": None}:
                raise ProtocolError("bot_silent")
        raise ProtocolError("bot_nonsense", line=excerpt(line.decode(errors="replace").strip(), 80))


def _view_to_json(view: View) -> dict[str, object]:
    bidding = view.bidding
    return {
        "seat": view.seat,
        "turn": view.turn,
        "hand": view.hand,
        "dice": bidding.dice,
        "moves": _moves(bidding),
        "legal": bidding.legal_texts(view.seat),
        "bid": bidding.bid and {"count": bidding.bid.count, "face": bidding.bid.face},
        "wild": view.wild,
        "palifico": bidding.palifico,
        "direction": bidding.direction,
        "stake": bidding.stake,
        "rules": view.rules.name,
        "settings": view.rules.settings,
        "past": list(map(_round_to_json, view.past[-MEMORY:])),
    }


def _moves(bidding: Bidding) -> list[dict[str, object]]:
    return [{"seat": seat, "call": str(call)} for seat, call in bidding.moves]


@lru_cache(maxsize=64)
def _round_to_json(round_: Round) -> dict[str, object]:
    penalties = round_.outcome and round_.outcome.penalties
    return {"hands": round_.hands, "moves": _moves(round_.bidding), "penalties": penalties}


def _parsed(line: bytes) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _relay(
    process: subprocess.Popen[bytes], questions: SimpleQueue[bytes], answers: SimpleQueue[bytes]
) -> None:
    assert process.stdin is not None and process.stdout is not None
    with suppress(OSError), process.stdout, process.stdin:
        for question in iter(questions.get, b""):
            process.stdin.write(question)
            process.stdin.flush()
            answers.put(process.stdout.readline(_LONGEST_ANSWER))
    answers.put(b"")


def _stop(tree: ProcessTree, questions: SimpleQueue[bytes]) -> None:
    questions.put(b"")
    with suppress(subprocess.TimeoutExpired):
        tree.child.wait(_EXIT_GRACE)
    tree.kill()
