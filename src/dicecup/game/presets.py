"""The four games, as data. A preset takes the settings that it lists, and no others."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from dicecup.game.settings import Value

# What the loser of a round pays: a point to the other player, penalties, or a die.
Scoring: TypeAlias = Literal["match", "tally", "dice"]


@dataclass(frozen=True, slots=True)
class Preset:
    scoring: Scoring
    max_players: int
    settings: Mapping[str, Value]
    ravens: bool = False  # the one-face is a Raven


PRESETS: Mapping[str, Preset] = {
    "raven": Preset(
        "match",
        max_players=2,
        ravens=True,
        settings={
            "dice": 6,
            "wilds": "until_bid",
            "ones_rank": "low",
            "opening": "any",
            "next_opener": "loser",
            "target": 5,
            "tiebreak": "ask",
        },
    ),
    "dahua": Preset(
        "tally",
        max_players=12,
        settings={
            "dice": 5,
            "wilds": "zhai",
            "ones_rank": "high",
            "opening": "one_and_half",
            "next_opener": "loser",
            "max_stake": 3,
            "round_limit": None,
            "penalty_limit": None,
            "zhai_entry": "same",
            "fei": "off",
            "cut_in": False,
            "redouble": False,
            "five_alike": False,
            "all_different": "count",
        },
    ),
    "dudo": Preset(
        "dice",
        max_players=8,
        settings={
            "dice": 5,
            "wilds": "dudo",
            "opening": "any",
            "next_opener": "loser",
            "cut_in": False,
            "palifico": True,
            "exact": False,
        },
    ),
    "classic": Preset(
        "dice",
        max_players=8,
        settings={
            "dice": 5,
            "wilds": "never",
            "ones_rank": "low",
            "opening": "any",
            "next_opener": "loser",
            "cut_in": False,
            "exact": False,
        },
    ),
}

ALIASES: Mapping[str, str] = {"perudo": "dudo"}
