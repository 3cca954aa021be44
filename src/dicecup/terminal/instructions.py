"""Turn a typed line into an instruction for the table."""

import re
from typing import NamedTuple

from dicecup.game.calls import Answer
from dicecup.game.reading import read_call
from dicecup.terminal.keywords import detail, keyword
from dicecup.terminal.snapshot import Snapshot
from dicecup.text.speakers import Speakers
from dicecup.words import Refusal

DEFAULT_BOT = "hard"

_FOR_A_SEAT = {"out": "sit_out", "in": "sit_in", "resign": "resign", "leave": "leave"}
_FOR_THE_TABLE = ("start", "rematch", "end", "nudge", "here", "withdraw")


class Instruction(NamedTuple):
    """One of the table's commands, or `join`, for a seat."""

    seat: int  # whose it is
    kind: str
    fields: dict[str, object]


def instruction_for(line: str, table: Snapshot, seat: int | None) -> Instruction | None:
    """Return what a line asks for, or None if there is nothing to send.

    `seat` is the person being asked, if it is anyone in particular.
    """
    word, name = keyword(line)
    if word and seat is not None and seat == table.caller and _is_answer(line, table):
        word = None  # 认输 surrenders to a challenge, and at any other time resigns
    if not table.held:
        if line:
            raise Refusal("only_watching")
        return None
    anyone = next(iter(table.held)) if seat is None else seat
    step: dict[str, object] = {"step": table.view["step"]}
    if table.phase == "reveal" and anyone in table.awaited and (not line or word == "next"):
        return Instruction(anyone, "ready", step)
    if not line:
        return Instruction(anyone, "here", {}) if table.must_show_presence(anyone) else None
    if word == "next" and not (table.phase == "tiebreak" and table.awaited):
        return Instruction(anyone, "move_on", step)
    if word in ("yes", "no") and table.voting:
        kind = "tiebreak" if table.phase == "tiebreak" else "confirm"
        return Instruction(anyone, kind, {"agree": word == "yes", **step})
    if word in ("allow", "deny"):
        answer: dict[str, object] = {"request": _request(table, name), "agree": word == "allow"}
        return Instruction(anyone, "answer_request", answer)
    if word == "bot":
        return Instruction(anyone, "add_bot", {"bot": name or DEFAULT_BOT})
    if word == "join":
        return Instruction(anyone, "join", {"name": name})
    if word == "forget":
        return Instruction(person(table, name, seat), "remember", {"memory": None})
    if word in _FOR_THE_TABLE:
        return Instruction(anyone, word, {})
    if word in _FOR_A_SEAT:
        return Instruction(person(table, name, seat), _FOR_A_SEAT[word], {})
    if table.voting:
        raise Refusal("yes_or_no")
    if table.phase == "reveal":
        raise Refusal("between_rounds")
    if table.view["aloud"] and table.phase == "bidding":
        return Instruction(anyone, "shout", {**_shout(line, table), "caller": anyone, **step})
    seat, said = _speaker(line, table, seat)
    return Instruction(seat, "call", {"call": said, **step})


def _is_answer(line: str, table: Snapshot) -> bool:
    """Return whether a challenge awaits an answer, and the line is one."""
    try:
        return table.biddings[-1].challenged and isinstance(read_call(line), Answer)
    except Refusal:
        return False


def person(table: Snapshot, name: str, seat: int | None) -> int:
    """Return the seat that is named, or else the one being asked, or else the only one."""
    if name:
        return Speakers(table.names).seat(name)
    if seat is None and len(table.people) != 1:
        raise Refusal("which_person")
    return table.people[0] if seat is None else seat


def with_a_cup(table: Snapshot, seat: int) -> int:
    if seat not in table.cups:
        raise Refusal("not_at_keyboard", name=table.names[seat])
    return seat


def _speaker(line: str, table: Snapshot, seat: int | None) -> tuple[int, str]:
    """Return who makes a call, and its text. People who share a keyboard cut in by name."""
    if table.rules.cut_in and len(table.cups) > 1:
        named, line = Speakers(table.names).split(line)
        seat = seat if named is None else with_a_cup(table, named)
    if seat is None:
        others = [other for other in table.cups if other != table.view["turn"]]
        raise Refusal("who_cuts_in" if any(map(table.may_call, others)) else "look_first")
    return seat, line


def _request(table: Snapshot, name: str) -> int:
    requests = table.requests
    if len(requests) > 1 and not name:
        raise Refusal("which_person")
    seat = Speakers(table.names).seat(name) if name else next(iter(requests), None)
    if seat not in requests:
        raise Refusal("nobody_asks")
    return requests[seat]


def _shout(line: str, table: Snapshot) -> dict[str, object]:
    """Return the fields of `shout` for a line such as "Ann: 8 fours; Bo: 7 twos; kill 2"."""
    speakers, players = Speakers(table.names), table.biddings[0].ladder.players
    bids: list[dict[str, object]] = []
    details, answers, fields = [], [], dict[str, object]()
    for part in filter(None, map(str.strip, re.split("[;；]", line))):
        bidder, said = speakers.split(part)
        if bidder is not None:
            bids.append({"seat": bidder, "call": said})
        elif not bids:
            break
        elif known := detail(said):
            details.append(known)
        elif isinstance(call := read_call(said, players=players, openable=len(bids)), Answer):
            answers.append(str(call))
        else:
            fields["call"] = str(call)
    if not bids:
        raise Refusal("shout_needs_bidder")
    return fields | {
        "bid": bids[0]["call"],
        "bidder": bids[0]["seat"],
        "earlier": bids[:0:-1],
        "answers": answers,
        "wild": "no_wilds" not in details,
        "bounces": details.count("bounce"),
        "cut_in": "cut_in" in details,
    }
