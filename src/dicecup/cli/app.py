"""The `dicecup` command: its subcommands, its help and its exit status."""

import errno
import io
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from dicecup import __version__
from dicecup.cli import options
from dicecup.text.program import program
from dicecup.words import Message, Refusal

# In the order of `--help`. Each is a function in the module of its name under commands/.
_COMMANDS = (
    *("play", "serve", "join", "rules", "judge", "replay", "odds", "explore", "review", "stats"),
    *("drill", "arena", "league", "solve", "exploit", "train", "backup", "restore"),
)

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Rich's help screen alone would double the start-up time
    context_settings={"help_option_names": ["-h", "--help"]},
)


class _Command(TyperCommand):
    """A subcommand that notes the order of its options, and exits 2 on bad input."""

    # The context's class is Click's or Typer's own copy of it, depending on Typer's version.
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, order = self.make_parser(ctx).parse_args(list(args))
        ctx.meta[options.ORDER] = [option.name for option in order]
        return super().parse_args(ctx, args)

    def format_help_text(self, ctx: Any, formatter: Any) -> None:
        self.help = _with_program_name(self.help)
        super().format_help_text(ctx, formatter)

    def invoke(self, ctx: Any) -> Any:
        lang = options.language()  # for the refusal of an unknown --lang
        try:
            lang = options.language(ctx.params.get("lang"))
            return super().invoke(ctx)
        except Refusal as refusal:
            print(refusal.message.say(lang), file=sys.stderr)
            raise typer.Exit(2) from None
        except OSError as error:
            if error.filename is None:
                raise
            fault = Message("join.place", place=str(error.filename), fault=str(error.strerror))
            print(fault.say(lang), file=sys.stderr)
            raise typer.Exit(2) from None
        finally:
            sys.stdout.flush()  # now, so that Typer handles a closed pipe without a traceback


def _with_program_name(text: str | None) -> str | None:
    """Return `text` with its examples naming the command as this user ran it."""
    return text and text.replace("  dicecup ", f"  {program()} ")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"dicecup {__version__}")
        raise typer.Exit


_HELP = """Liar's Dice: the Raven match, Chinese bar dice, Dudo and classic.

\b
Examples:
  dicecup play             a Raven match against the computer
  dicecup serve --lan      a table that friends join from their phones
  dicecup review last      what the coach makes of your last game
  dicecup play --help      more on any command
"""


@app.callback(help=_with_program_name(_HELP))
def dicecup(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


for _name in _COMMANDS:
    app.command(cls=_Command)(getattr(import_module(f"dicecup.cli.commands.{_name}"), _name))


def main() -> None:
    """Run the command line, after making the standard streams safe to use."""
    # The bots' matrices are too small to gain from more threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # the terminal may be unable to show a name
    try:
        app(prog_name=program())
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        sys.stdout = io.StringIO()  # or Python would try to flush it again on the way out
        sys.exit(f"dicecup: {error.strerror}")
