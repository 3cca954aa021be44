"""The four games, as data. settings.py says which settings each one takes."""

from collections.abc import Mapping
from dataclasses import dataclass

from dicecup.game.scoring import Elimination, Match, Scorer, Tally
from dicecup.game.settings import SETTINGS, Value


@dataclass(frozen=True, slots=True)
class Preset:
    scorer: type[Scorer]
    max_players: int
    settings: Mapping[str, Value]
    ravens: bool = False  # the one-face is a Raven


def _defaults(preset: str, **own: Value) -> Mapping[str, Value]:
    """Return every setting that a preset takes, at its `own` value or else the usual default."""
    taken = [setting for setting in SETTINGS.values() if preset in setting.presets]
    return {setting.name: setting.default for setting in taken} | own


PRESETS: Mapping[str, Preset] = {
    "raven": Preset(Match, 2, _defaults("raven", dice=6, wilds="until_bid"), ravens=True),
    "dahua": Preset(
        Tally,
        12,
        _defaults("dahua", wilds="zhai", ones_rank="high", opening="one_and_half", max_stake=3),
    ),
    "dudo": Preset(Elimination, 8, _defaults("dudo", wilds="dudo", palifico=True)),
    "classic": Preset(Elimination, 8, _defaults("classic")),
}

# Ready-made house rules for a preset, titled `rule_set.<name>` and `rule_set.<name>.about`.
RULE_SETS: Mapping[str, Mapping[str, Mapping[str, Value]]] = {
    "dahua": {
        "sheet": {},
        "common": {"zhai_entry": "minus_one", "fei": "double"},
        "everything": {
            "zhai_entry": "minus_one",
            "fei": "double",
            "cut_in": True,
            "redouble": True,
            "five_alike": True,
            "all_different": "zero",
            "serial": True,
            "bounce": True,
            "direction": "opener",
            "redoubles": 3,
            "surrender": True,
            "cut_in_double": True,
            "wide_miss": True,
        },
    },
    "classic": {
        "plain": {},
        "two_lives": {"lives": 2},
        "spot_on": {"exact": True, "exact_wins": "others_lose"},
    },
}

ALIASES: Mapping[str, str] = {"perudo": "dudo"}
