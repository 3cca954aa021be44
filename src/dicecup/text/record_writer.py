"""Writing a record. No TOML library is used, because the file has comments."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import zip_longest

from dicecup.game.game import Game
from dicecup.game.round import Round
from dicecup.game.settings import Value
from dicecup.text.cups import write_cup

FORMAT = 1
BOT_NAME = re.compile(r"[A-Za-z0-9_-]{1,40}")  # no path and no module


def write_heading(game: Game) -> str:
    return "\n".join(_heading(game)) + "\n"


def write_rounds(game: Game, start: int = 0, stop: int | None = None) -> str:
    """Return the text of the rounds, or of a slice of them."""
    lines, names = [], game.names
    for number, round_ in enumerate(game.rounds[start:stop], start=start + 1):
        lines += ["", f"[[round]]  # {number}", *_round(round_, names)]
    return "".join(line + "\n" for line in lines)


def _heading(game: Game) -> Iterator[str]:
    score, names = game.score, game.names
    yield "# A game of Liar's Dice. Check and show it with: dicecup replay FILE"
    yield f"format = {FORMAT}"
    yield f"rules = {_value(game.rules.name)}"
    if game.date is not None:
        yield f"date = {game.date:%Y-%m-%d}"
    yield "players = ["
    for seat in range(len(names)):
        yield f"    {_player(game, seat)},"
    yield "]"
    opener = game.rounds[0].bidding.opener if game.rounds else score.opener
    yield f"opener = {_value(names[opener])}"
    if score.tiebreak is not None:
        yield f"tiebreak_agreed = {_value(score.tiebreak)}"
    if game.resignations:
        yield "resignations = ["
        for seat, after_round in game.resignations:
            yield f"    {_table(player=names[seat], after_round=after_round)},"
        yield "]"
    if score.stopped:
        yield "stopped = true"
    yield ""
    yield "[settings]"
    for key, value in game.rules.settings.items():
        yield f"{key} = {_value(value)}"


def _player(game: Game, seat: int) -> str:
    player = game.players[seat]
    details: dict[str, Value] = {}
    if player.bot is not None:
        details["bot"] = player.bot if BOT_NAME.fullmatch(player.bot) else "custom"
    if missed := bisect_right(game.rounds, seat, key=lambda round_: len(round_.hands)):
        details["joined_after"] = missed
    return _table(name=player.name, **details) if details else _value(player.name)


def _round(round_: Round, names: tuple[str, ...]) -> Iterator[str]:
    ravens = round_.rules.ravens
    for name, cup in zip(names, round_.hands, strict=False):  # latecomers have no hand yet
        if cup:
            yield f"cups.{_key(name)} = {_value(write_cup(cup, ravens=ravens))}"
    if shouted := round_.shouted:
        yield "aloud = true"
        if round_.rules.wilds == "until_bid":
            yield f"wild = {_value(shouted.wild)}"
        if shouted.bounces:
            yield f"bounces = {shouted.bounces}"
        if shouted.cut_in:
            yield "cut_in = true"
    yield "calls = ["
    turns = [before.turn for before, _ in round_.replay()]
    for turn, (seat, call) in zip_longest(turns, round_.moves):
        if seat == turn:
            yield f"    {_value(str(call)) + ',':<14} # {names[seat]}"
        else:
            yield f"    {_value(f'{names[seat]}: {call}')},"
    yield "]"
    if round_.helped:
        yield f"made_by = {_table(**{str(index + 1): by for index, by in round_.helped})}"


def _table(**entries: Value) -> str:
    return "{ " + ", ".join(f"{key} = {_value(value)}" for key, value in entries.items()) + " }"


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _value(name)


def _value(value: Value) -> str:
    # For numbers, booleans and text without control characters, JSON is also TOML.
    return json.dumps("none" if value is None else value, ensure_ascii=False)
