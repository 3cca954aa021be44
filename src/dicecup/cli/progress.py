"""A progress bar for the commands that run long."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial


@contextmanager
def progress_bar(title: str, total: float | None = None) -> Iterator[Callable[..., None]]:
    """Show a bar if stderr is a terminal, and yield Rich's `Progress.update` for it."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        yield partial(bar.update, bar.add_task(title, total=total))
