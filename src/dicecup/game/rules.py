"""The rules of one table: a preset and its settings."""

import unicodedata
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any

from dicecup.game.errors import BadRules, nearest
from dicecup.game.presets import ALIASES, PRESETS
from dicecup.game.scoring import Lives, Scorer, Scoring
from dicecup.game.settings import SETTINGS, Setting, Settings, Value
from dicecup.words import Message, excerpt

MIN_PLAYERS = 2


@dataclass(frozen=True, slots=True, repr=False)
class Rules(Settings):
    """A preset and the value of every setting. Make one with `Rules.preset`."""

    name: str
    scorer: Scorer = field(init=False, compare=False)  # the match, tally or elimination

    def __post_init__(self) -> None:
        kind = Lives if self.lives else PRESETS[self.name].scorer
        # Its fields are the settings that concern it.
        scorer = kind(*[getattr(self, setting.name) for setting in fields(kind)])
        object.__setattr__(self, "scorer", scorer)

    @staticmethod
    def preset(name: str, /, **settings: object) -> "Rules":
        """Return a preset with some settings changed. A value may be text: `cut_in="true"`."""
        name = _preset_name(name)
        given = {key: _setting(name, key).read(value) for key, value in settings.items()}
        values: dict[str, Any] = {**PRESETS[name].settings, **given}
        for key, value in list(values.items()):
            setting = SETTINGS[key]
            if not setting.allows(value, values):
                if key in given:
                    needs = Message(f"needs.{setting.requirement}")
                    raise BadRules("setting_needs", setting=setting.mention, needs=needs)
                values[key] = setting.default  # the preset's own value no longer applies
        rules = _shared(name, **values)
        if rules.zhai_entry == "half" and rules.fei == "plus_two":
            raise BadRules("endless_bidding")
        return rules

    @property
    def scoring(self) -> Scoring:
        """How the game is scored: "match", "tally", "dice" or "lives"."""
        return self.scorer.name

    @property
    def first_direction(self) -> int:
        """The direction in which each round starts and the opener moves on: 1 is clockwise."""
        return -1 if self.direction == "anticlockwise" else 1

    @property
    def max_doubles(self) -> int:
        """How many times a challenge may be doubled."""
        return self.redoubles if self.redouble else 0

    @property
    def stake_is_as_named(self) -> bool:
        """Whether a lost bid always costs just what the challenger named."""
        raised = self.bounce or self.cut_in_double or self.redouble or self.wide_miss
        return not (raised or self.surrender)

    @property
    def max_players(self) -> int:
        return PRESETS[self.name].max_players

    @property
    def ravens(self) -> bool:
        """Whether the one-face is called a Raven."""
        return PRESETS[self.name].ravens

    @property
    def settings(self) -> dict[str, Value]:
        """Every setting that the preset takes. `Rules.preset(name, **settings)` is these rules."""
        return {key: getattr(self, key) for key in PRESETS[self.name].settings}

    @property
    def house_rules(self) -> dict[str, Value]:
        """The settings that differ from the preset."""
        usual = PRESETS[self.name].settings
        return {key: value for key, value in self.settings.items() if value != usual[key]}

    def __repr__(self) -> str:
        changes = "".join(f", {key}={value!r}" for key, value in self.house_rules.items())
        return f"Rules.preset({self.name!r}{changes})"


# Equal rules are one object, so the caches that are keyed by them need not compare each setting.
_shared = lru_cache(maxsize=256)(Rules)


def _preset_name(given: str) -> str:
    name = unicodedata.normalize("NFKC", str(given)).strip().lower()
    name = ALIASES.get(name, name)
    if name not in PRESETS:
        advice = nearest(name, [*PRESETS, *ALIASES])
        raise BadRules("unknown_preset", name=excerpt(given), advice=advice)
    return name


def _setting(preset: str, key: str) -> Setting:
    taken = PRESETS[preset].settings
    if key not in SETTINGS:
        raise BadRules("unknown_setting", setting=excerpt(key), advice=nearest(key, taken))
    if key not in taken:
        owners = ", ".join(SETTINGS[key].presets)
        raise BadRules("foreign_setting", setting=key, preset=preset, owners=owners)
    return SETTINGS[key]
