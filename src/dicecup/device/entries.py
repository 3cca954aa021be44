"""Convert a table and its history to and from the named texts that a device stores."""

import json
from collections.abc import Mapping

from dicecup.service.history import History
from dicecup.service.tokens import key_of
from dicecup.table import Table
from dicecup.table.storage import codec


def encode(table: Table, history: History) -> dict[str, str]:
    rounds = history.rounds.items()
    return {
        "table": codec.encode_table(table),
        **{f"game {game}": codec.encode_table(ended) for game, ended in history.games.items()},
        **{f"round {game} {n}": codec.encode_round(round_) for (game, n), round_ in rounds},
    }


def decode(entries: Mapping[str, str]) -> tuple[Table, History]:
    with codec.refusing_damage():
        table, games, rounds = codec.decode_table(_with_keys(entries["table"])), {}, {}
        for name in sorted(entries):  # games before rounds, which need their game's rules
            match name.split():
                case ["game", game]:
                    games[int(game)] = codec.decode_table(entries[name])
                case ["round", game, number]:
                    rules = games.get(int(game), table).rules
                    rounds[int(game), int(number)] = codec.decode_round(rules, entries[name])
    return table, History(rounds, games)


def _with_keys(stored: str) -> str:
    """Hash the tokens, which a device stored as they were in table format 2."""
    data = json.loads(stored)
    if data["format"] > 2:
        return stored
    seats = [
        seat | {"key": key_of(seat["key"])} if "key" in seat else seat for seat in data["seats"]
    ]
    return json.dumps(data | {"seats": seats, "departed": list(map(key_of, data["departed"]))})
