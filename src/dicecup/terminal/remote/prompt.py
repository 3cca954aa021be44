"""A prompt that stays at the bottom of the screen while the table's news scrolls by above it."""

import asyncio
import os
from collections.abc import Callable, Generator

from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout


class LivePrompt:
    def __init__(self, words: Callable[[], str], over: Callable[[], bool]) -> None:
        """`words` and `over` are asked again at each `refresh`."""
        # Asking where the cursor is stalls all output on terminals that do not answer.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        self._over = over
        self._session: PromptSession[str] = PromptSession(
            lambda: f"{words()} > ", erase_when_done=True
        )
        self._session.app.before_render += self._stop_if_over

    def refresh(self) -> None:
        """Any thread may call this."""
        self._session.app.invalidate()

    def lines(self) -> Generator[str, None, None]:
        """What is typed, until Ctrl-C, the end of input, or `over`."""
        # One loop for all prompts: output that is queued on a loop is lost if that closes.
        with asyncio.Runner() as runner, patch_stdout(raw=True):
            while (line := runner.run(self._read())) is not None:
                yield line

    async def _read(self) -> str | None:
        try:
            return (await self._session.prompt_async()).strip()
        except (KeyboardInterrupt, EOFError):
            return None
        finally:
            await asyncio.sleep(0.01)  # for output that was queued as the prompt closed

    def _stop_if_over(self, _: object) -> None:
        app = self._session.app
        if self._over() and app.is_running and not app.is_done:
            app.exit(exception=EOFError)
