"""The `dicecup` command: finds the subcommands, and turns refusals into usage errors."""

import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from dicecup import __version__
from dicecup.cli import commands
from dicecup.cli.options import language
from dicecup.words import Refusal

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Rich's help screen alone would double the start-up time
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"dicecup {__version__}")
        raise typer.Exit


@app.callback()
def dicecup(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Liar's Dice: the Raven match, Chinese bar dice, Dudo and classic."""


for _module in pkgutil.iter_modules(commands.__path__):
    app.command()(getattr(import_module(f"{commands.__name__}.{_module.name}"), _module.name))


def main() -> None:
    try:
        app(prog_name="dicecup")
    except Refusal as refusal:
        print(refusal.message.say(language()), file=sys.stderr)
        sys.exit(2)
