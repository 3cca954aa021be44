"""Writing a record. It is laid out here, not by a TOML library, for the sake of its comments."""

import json
import re
from collections.abc import Iterator

from dicecup.game.calls import Bid
from dicecup.game.game import Game
from dicecup.game.round import Round
from dicecup.game.settings import Value
from dicecup.text.cups import write_cup

FORMAT = 1
BOT_NAME = re.compile(r"[A-Za-z0-9_-]{1,40}")  # no path and no module


def write_game(game: Game) -> str:
    lines = list(_heading(game))
    for number, round_ in enumerate(game.rounds, start=1):
        lines += ["", f"[[round]]  # {number}", *_round(round_, game.names)]
    return "\n".join(lines) + "\n"


def _heading(game: Game) -> Iterator[str]:
    score, names = game.score, game.names
    yield "# A game of Liar's Dice. Check and show it with: dicecup replay FILE"
    yield f"format = {FORMAT}"
    yield f"rules = {_value(game.rules.name)}"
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
    if missed := sum(len(round_.hands) <= seat for round_ in game.rounds):
        details["joined_after"] = missed
    return _table(name=player.name, **details) if details else _value(player.name)


def _round(round_: Round, names: tuple[str, ...]) -> Iterator[str]:
    bidding, ravens = round_.bidding, round_.rules.ravens
    for name, cup in zip(names, round_.hands, strict=False):  # latecomers have no hand yet
        if cup:
            yield f"cups.{_key(name)} = {_value(write_cup(cup, ravens=ravens))}"
    if round_.aloud:
        yield "aloud = true"
        if round_.rules.wilds == "until_bid":
            yield f"wild = {_value(bidding.wild)}"
    yield "calls = ["
    turn = bidding.opener
    for seat, call in round_.moves:
        if seat == turn and not round_.aloud:
            yield f"    {_value(str(call)) + ',':<14} # {names[seat]}"
        else:
            yield f"    {_value(f'{names[seat]}: {call}')},"
        turn = bidding.seat_after(seat) if isinstance(call, Bid) else bidding.bidder or 0
    yield "]"


def _table(**entries: Value) -> str:
    return "{ " + ", ".join(f"{key} = {_value(value)}" for key, value in entries.items()) + " }"


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _value(name)


def _value(value: Value) -> str:
    # For numbers, booleans and text without control characters, JSON is also TOML.
    return json.dumps("none" if value is None else value, ensure_ascii=False)
