"""A prompt that stays at the bottom of the screen while the table's news scrolls by above it."""

import os
from collections.abc import Callable

from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout


class LivePrompt:
    def __init__(self, words: Callable[[], str], over: Callable[[], bool]) -> None:
        """`words` and `over` are asked again several times a second."""
        # Asking where the cursor is stalls all output on terminals that do not answer.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        self._over = over
        self._session: PromptSession[str] = PromptSession(
            lambda: f"{words()} > ", erase_when_done=True, refresh_interval=0.2
        )
        self._session.app.before_render += self._stop_if_over

    def read(self) -> str:
        """A line; EOFError at the end of input, or once `over`."""
        with patch_stdout(raw=True):
            return self._session.prompt().strip()

    def _stop_if_over(self, _: object) -> None:
        app = self._session.app
        if self._over() and app.is_running and not app.is_done:
            app.exit(exception=EOFError)
