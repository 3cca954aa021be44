"""Tables and rounds as the JSON that the database holds.

This is a stored format: a field may be added with a default, but renaming or dropping one needs
a migration.
"""

import json
from dataclasses import fields
from functools import cache
from typing import Any

from dicecup.game.calls import Bid, Double
from dicecup.game.game import Resignation
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.game.score import Score
from dicecup.table.highlights import Feat, Highlights
from dicecup.table.state import Deal, Options, Reaction, Reveal, Seat, Table
from dicecup.words import Message


def encode(value: Table | Round) -> str:
    return json.dumps(value, default=_plain, separators=(",", ":"))


def decode_table(stored: str) -> Table:
    data = json.loads(stored)
    rules = Rules.preset(data["rules"]["name"], **data["rules"]["settings"])
    reveal = data["reveal"]
    data.update(
        rules=rules,
        seats=tuple(Seat(**seat | {"recent": tuple(seat["recent"])}) for seat in data["seats"]),
        options=Options(**data["options"]),
        score=data["score"] and _score(rules, data["score"]),
        resignations=tuple(Resignation(*item) for item in data["resignations"]),
        deal=data["deal"] and _deal(rules, data["deal"]),
        claim=data["claim"] and _round(rules, data["claim"]),
        reveal=reveal
        and Reveal(
            _deal(rules, reveal["deal"]), _score(rules, reveal["score_before"]), reveal["corrected"]
        ),
        highlights=Highlights(**{k: _feat(feat) for k, feat in data["highlights"].items() if feat}),
        answered=frozenset(data["answered"]),
        news=tuple((id_, Message.from_json(message)) for id_, message in data["news"]),
        reactions=tuple(Reaction(**reaction) for reaction in data["reactions"]),
    )
    return Table(**data)


def decode_round(rules: Rules, stored: str) -> Round:
    return _round(rules, json.loads(stored))


def _plain(value: Any) -> Any:
    match value:
        case Round(hands=hands, bidding=bidding, aloud=aloud):
            return {
                "hands": hands,
                "opener": bidding.opener,
                "palifico": bidding.palifico,
                "moves": [(seat, str(call)) for seat, call in bidding.moves],
                "aloud": aloud,
                "wild": bidding.wild,
            }
        case Rules():
            return {"name": value.name, "settings": value.settings}
        case Score():  # its rules are the table's
            return {name: getattr(value, name) for name in _names(Score) if name != "rules"}
        case Message():
            return value.to_json()
        case frozenset():
            return sorted(value)
    return {name: getattr(value, name) for name in _names(value.__class__)}


@cache
def _names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


def _round(rules: Rules, data: dict[str, Any]) -> Round:
    round_ = Round.start(rules, data["hands"], data["opener"], data["palifico"])
    if data["aloud"]:
        (bidder, bid), (caller, call), *_ = moves = data["moves"]
        doubled = moves[-1][1] == str(Double())
        return round_.shout(bid, bidder, call, caller, wild=data["wild"], doubled=doubled)
    for seat, call in data["moves"]:
        round_ = round_.play(call, seat)
    return round_


def _deal(rules: Rules, data: dict[str, Any]) -> Deal:
    return Deal(_round(rules, data["round"]), tuple(data["salts"]), data["aloud"])


def _score(rules: Rules, data: dict[str, Any]) -> Score:
    data.update({name: tuple(data[name]) for name in ("points", "played")})
    data.update({name: frozenset(data[name]) for name in ("had_palifico", "resigned")})
    return Score(rules, **data)


def _feat(data: dict[str, Any]) -> Feat:
    data.update(bid=Bid(**data["bid"]))
    return Feat(**data)
