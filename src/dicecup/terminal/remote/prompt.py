"""A prompt that stays at the bottom of the screen while the table's news scrolls by above it."""

import os
import threading
from collections.abc import Callable, Generator
from contextlib import suppress
from queue import Empty, SimpleQueue

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.patch_stdout import patch_stdout


class LivePrompt:
    """One prompt that stays open from line to line, since closing it would garble other output."""

    def __init__(self, words: Callable[[], str]) -> None:
        # Asking where the cursor is stalls all output on terminals that do not answer.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        session: PromptSession[str] = PromptSession(lambda: f"{words()} > ", erase_when_done=True)
        session.default_buffer.accept_handler = self._accept
        self._app = session.app
        self._typed: SimpleQueue[str] = SimpleQueue()
        self._open = threading.Event()

    def refresh(self) -> None:
        """Ask for the prompt's words again. Any thread may call this."""
        self._app.invalidate()

    def lines(self, opened: Callable[[], None], over: threading.Event) -> Generator[str]:
        """Yield what is typed, until Ctrl-C, the end of input, or `over`."""
        thread = threading.Thread(target=self._run, daemon=True)
        thread.start()
        try:
            self._open.wait()
            with patch_stdout(raw=True):
                opened()
                while (thread.is_alive() or not self._typed.empty()) and not over.is_set():
                    with suppress(Empty):
                        yield self._typed.get(timeout=0.1)
        finally:
            if loop := self._app.loop:
                with suppress(RuntimeError):  # it has just closed by itself
                    loop.call_soon_threadsafe(self._close)
            thread.join()

    def _run(self) -> None:
        try:
            with suppress(KeyboardInterrupt, EOFError):
                self._app.run(pre_run=self._open.set, handle_sigint=False)
        finally:
            self._open.set()

    def _accept(self, buffer: Buffer) -> bool:
        self._typed.put(buffer.text.strip())
        return False  # clear the line

    def _close(self) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit()
