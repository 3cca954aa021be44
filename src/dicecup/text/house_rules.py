"""A table's house rules, kept in a small TOML file."""

from collections.abc import Mapping
from pathlib import Path

from dicecup.game.errors import BadRules
from dicecup.game.rules import Rules
from dicecup.game.settings import SETTINGS
from dicecup.text.files import check_keys, expect, parse, read_bytes, within

MAX_HOUSE_RULES_BYTES = 64_000


def load(path: Path, changes: Mapping[str, object] | None = None) -> Rules:
    """Read a file of `rules = "dahua"` and settings. `changes` override the file's."""
    with within(path):
        table = parse(read_bytes(path, MAX_HOUSE_RULES_BYTES), MAX_HOUSE_RULES_BYTES)
        # A record's first lines can be pasted in, so its [settings] heading is accepted.
        for key, value in expect(table.pop("settings", {}), dict, "settings").items():
            if table.setdefault(key, value) != value:
                raise BadRules("key_twice", key=key)
        if "preset" in table and "rules" not in table:
            table["rules"] = table.pop("preset")
        if "rules" not in table:
            check_keys(table, ["rules", "preset", *SETTINGS])
            raise BadRules("no_preset")
        preset = expect(table.pop("rules"), str, "rules")
        rules = Rules.preset(preset, **table)
    return Rules.preset(preset, **{**table, **changes}) if changes else rules
