"""The options that several commands share, and how their values are read."""

import json
import locale
import os
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from dicecup.bots.registry import TIME_LIMIT as TIME_LIMIT
from dicecup.game.errors import BadRules, nearest
from dicecup.game.presets import ALIASES, PRESETS
from dicecup.game.rules import Rules
from dicecup.words import LANGUAGES, Message, Refusal, excerpt, language_of

# In a command's `ctx.meta`: the names of its parameters in the order typed, repeats included.
ORDER = "dicecup.option_order"

Preset = Annotated[
    str,
    Option("--rules", metavar="PRESET", help="raven, dahua, dudo, classic, or a house-rule file."),
]
Settings = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change a setting. Repeatable.")
]
Cups = Annotated[
    tuple[int, int] | None,
    Option(metavar="N N", help="The opener's dice, and the second player's. Default: full cups."),
]
Json = Annotated[bool, Option("--json", help="Print JSON, for programs.")]
Lang = Annotated[
    str | None,
    Option("--lang", metavar="LANG", help="en, zh-Hans or zh-Hant. Default: your locale's."),
]
Ascii = Annotated[bool, Option("--ascii", help="Draw with plain ASCII only.")]
TimeLimit = Annotated[
    float, Option(metavar="SECONDS", help="How long a bot may take over a call; 0 for no limit.")
]
Record = Annotated[
    Path, Argument(metavar="FILE", help='A record, or "last" for your latest saved game.')
]
Records = Annotated[
    list[Path] | None,
    Argument(metavar="FOLDER", help="Folders or records. Default: your saved games."),
]
Player = Annotated[
    str | None, Option(metavar="NAME", help="Default: the person who is in most games.")
]
Database = Annotated[
    str | None,
    Option(
        envvar="DICECUP_DATABASE",
        show_envvar=False,
        metavar="PATH_OR_URL",
        help="A SQLite file or postgresql://... Default: DICECUP_DATABASE, or the data folder's.",
    ),
]


def database(named: str | None) -> str:
    """Return the server's database: the one named, or else the one in the data folder."""
    from dicecup.text.folders import data_folder

    return named or str(data_folder() / "tables.sqlite3")


def rules_from(preset: str, settings: list[str] | None) -> Rules:
    """Return the rules that `--rules` and `--set` name."""
    changes = {}
    for item in settings or ():
        key, equals, value = item.partition("=")
        if not equals:
            raise BadRules("set_needs_value", text=excerpt(item))
        changes[key.strip().lower().replace("-", "_")] = value
    built_in = preset.strip().lower() in (*PRESETS, *ALIASES)
    if built_in or not (os.path.isfile(preset) or {".", "/", os.sep} & set(preset)):  # noqa: PTH113
        return Rules.preset(preset, **changes)
    from dicecup.text import house_rules

    return house_rules.load(Path(preset), changes)


def language(asked: str | None = None) -> str:
    """Return the language asked for, or the locale's, or English if stdout cannot encode it."""
    if asked is None:
        chosen = next(filter(None, map(language_of, _locale_tags())), "en")
    elif (found := language_of(asked)) is None:
        raise Refusal("unknown_language", name=excerpt(asked), advice=nearest(asked, LANGUAGES))
    else:
        chosen = found
    if chosen != "en":
        try:
            Message("preset.dahua").say(chosen).encode(sys.stdout.encoding or "utf-8")
        except UnicodeEncodeError:
            return "en"
    return chosen


def _locale_tags() -> list[str]:
    """Return the user's language tags in order of preference, by gettext's rules."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if chosen in ("C", "POSIX"):
        return []
    if chosen is None and sys.platform == "win32":
        import ctypes

        chosen = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    return [*os.environ.get("LANGUAGE", "").split(":"), chosen or ""]


def print_json(**report: object) -> None:
    print(json.dumps(report, indent=2))
