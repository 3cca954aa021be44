"""Options that several commands share."""

import json
import os
from typing import Annotated

import typer

from dicecup.game.rules import Rules
from dicecup.words import language_of

RulesOption = Annotated[
    str, typer.Option("--rules", metavar="PRESET", help="raven, dahua, dudo or classic.")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a setting. Repeatable."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
LangOption = Annotated[
    str | None, typer.Option("--lang", metavar="LANG", help="en, zh-Hans or zh-Hant.")
]


def rules_from(preset: str, settings: list[str] | None) -> Rules:
    return Rules.preset(preset, **dict(item.partition("=")[::2] for item in settings or ()))


def language(asked: str | None = None) -> str:
    return language_of(asked or os.environ.get("LANG", "")) or "en"


def print_json(report: object) -> None:
    print(json.dumps(report, indent=2))
