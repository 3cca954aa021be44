"""`dicecup solve`: solve a two-player round, and write a book."""

import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from dicecup.cli import options
from dicecup.solver import require_numba
from dicecup.words import Message, Refusal

if TYPE_CHECKING:
    from dicecup.solver.training import Bounds, Training


def solve(
    preset: options.Preset = "raven",
    settings: options.Settings = None,
    cups: options.Cups = None,
    target: Annotated[
        float | None,
        Option(
            help="Stop at this exploitability. Default: 0.001 for one die each, 0.005 for two, "
            "0.02 for more."
        ),
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Write the book here.")] = None,
    keep: Annotated[
        bool, Option("--keep", help="Add the book to your own, for master and the coach.")
    ] = False,
    minutes: Annotated[float, Option(help="Stop training after this long, or on Ctrl-C.")] = 60,
    iterations: Annotated[
        int | None, Option(min=0, metavar="N", help="Stop training after this many.")
    ] = None,
    memory: Annotated[float, Option(metavar="GB", help="Use no more than this.")] = 4,
    checkpoint: Annotated[
        Path | None, Option(metavar="FILE", help="Save the training here, and resume from it.")
    ] = None,
    as_json: options.Json = False,
    lang: options.Lang = None,
) -> None:
    """Solve a two-player round. Needs the solver extra.

    \b
    Examples:
      dicecup solve --set dice=1
      dicecup solve --rules dahua --set dice=2 --out dahua2.npz
      dicecup solve --rules dudo --cups 5 2 --keep
      dicecup solve --target 0.02 --checkpoint raven.run --out raven.npz
    """
    lang, rules = options.language(lang), options.rules_from(preset, settings)
    if target is None:
        target = {1: 0.001, 2: 0.005}.get(max(cups or [rules.dice]), 0.02)
    _check_range("--target", target, 0.0001, 1)
    _check_range("--minutes", minutes, 0, 100_000)
    _check_range("--memory", memory, 0.5, 10_000)
    if out and checkpoint and os.path.realpath(out) == os.path.realpath(checkpoint):
        raise Refusal("solver_same_file")
    if cups and not rules.scorer.loses_dice:
        raise Refusal("solver_cups")
    require_numba()
    from dicecup.book import library
    from dicecup.solver import exploiting, files, solving

    outputs = [path for path in (out, keep and files.place_in_library(rules, cups)) if path]
    for path in filter(None, (*outputs, checkpoint)):
        files.check_writable(path)  # now, rather than after an hour's work
    started = time.monotonic()
    print(Message("solve.start").say(lang), file=sys.stderr)
    solution = solving.solve(
        rules,
        target,
        dice=cups,
        seconds=minutes * 60,
        iterations=iterations,
        memory=int(memory * 1e9),
        checkpoint=checkpoint,
        report=_ProgressPrinter(lang),
    )
    for path in outputs:
        with files.replacing(path) as file:
            solution.book.write(file)
    library.forget()
    bounds = solution.bounds
    report = {
        "value_low": bounds.low,
        "value_high": bounds.high,
        "exploitability": bounds.exploitability,
        "reached_target": bounds.exploitability <= target,
        "iterations": solution.iterations,
        "positions": len(solution.book.rung),
        "seconds": round(time.monotonic() - started, 1),
    }
    if as_json:
        options.print_json(**report)
        return
    lines = [
        Message("solve.value", low=f"{bounds.low:+.4f}", high=f"{bounds.high:+.4f}"),
        exploiting.verdict(rules, bounds.exploitability),
    ]
    if not report["reached_target"]:
        lines.append(Message("solve.short", target=f"{target:g}"))
    lines += [Message("solve.written", path=str(path)) for path in outputs]
    print("\n".join(line.say(lang) for line in lines))


def _check_range(option: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise Refusal("solver_range", option=option, low=f"{low:g}", high=f"{high:g}")


class _ProgressPrinter:
    """Prints a line of progress every few seconds, which suits a log as well as a terminal."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.started = self.shown = time.monotonic()

    def __call__(self, training: "Training", bounds: "Bounds") -> None:
        now = time.monotonic()
        if now < self.shown + 3:
            return
        self.shown = now
        line = Message(
            "solve.progress",
            time="{}:{:02}".format(*divmod(int(now - self.started), 60)),
            iterations=training.iterations,
            positions=training.positions,
            low=f"{bounds.low:+.4f}",
            high=f"{bounds.high:+.4f}",
            value=f"{bounds.exploitability:.4f}",
        )
        print(line.say(self.lang), file=sys.stderr)
