"""`dicecup train`: train the network that Hard, Master and the coach use."""

from pathlib import Path
from typing import Annotated

from typer import Option

from dicecup.cli import options
from dicecup.cli.progress import progress_bar
from dicecup.training import require_training
from dicecup.words import Message, Refusal, excerpt


def train(
    out: Annotated[Path, Option(metavar="FILE", help="Where the weights go.")] = Path(
        "weights.npz"
    ),
    steps: Annotated[int, Option(min=1, help="Rounds to play at every table.")] = 7000,
    tables: Annotated[int, Option(min=16, max=65536, help="Tables played at once.")] = 3072,
    seed: Annotated[int, Option(min=0, max=2**32, help="Makes the run repeatable.")] = 0,
    as_json: options.Json = False,
    lang: options.Lang = None,
) -> None:
    """Train the bots' network by self-play.

    The defaults make the weights that are shipped. A run that is stopped goes on from
    FILE.checkpoint when the same command is given again.

    \b
    Examples:
      dicecup train
      dicecup train --steps 100 --tables 1024 --out quick.npz
    """
    from hashlib import sha256

    lang, checkpoint = options.language(lang), Path(f"{out}.checkpoint")
    require_training()
    if out.is_dir() or not out.parent.is_dir():
        raise Refusal("weights_nowhere", file=excerpt(out, 80))
    from dicecup.training import run

    decisions = 0
    with progress_bar(Message("train.training").say(lang), total=steps) as update:

        def progress(step: int, decisions_so_far: int) -> None:
            nonlocal decisions
            decisions = decisions_so_far
            update(completed=step)

        try:
            run.train(run.Plan(seed, steps, tables), checkpoint, progress).save(out)
        except OSError as error:
            cause = error.strerror or str(error)
            raise Refusal("weights_unwritable", file=excerpt(out, 80), cause=cause) from None
    checkpoint.unlink(missing_ok=True)
    checksum = sha256(out.read_bytes()).hexdigest()
    if as_json:
        options.print_json(file=str(out), steps=steps, decisions=decisions, sha256=checksum)
    else:
        done = Message("train.done", file=str(out), decisions=f"{decisions:,}", checksum=checksum)
        print(done.say(lang))
