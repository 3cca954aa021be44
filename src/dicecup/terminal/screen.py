"""Print to and read from a terminal or a pipe, in one language and within its width."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from dicecup.terminal.wrapping import break_points
from dicecup.words import Message, catalogue

_WIDEST = 80  # longer lines are harder to read
_LONGEST_LINE = 1000
_ASCII = str.maketrans("╭╮╰╯│─●→·█░▁▂▃▄▅▆▇", "++++|-o>|#._.:-=+*")


class Screen:
    def __init__(self, language: str = "en", *, ascii_only: bool = False, pauses: bool = True):
        self.language = language
        self._console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
        self.interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self.is_terminal = sys.stdout.isatty()
        self._ascii = ascii_only or not _has_unicode()
        self._pauses = pauses and self.interactive

    @property
    def width(self) -> int:
        return max(20, min(self._console.width, _WIDEST))

    @property
    def can_hide(self) -> bool:
        """Whether `private` really leaves nothing behind."""
        console = self._console
        return self.is_terminal and not (console.is_dumb_terminal or console.legacy_windows)

    def words(self, message: Message) -> str:
        """Return a message in the screen's language."""
        return self._addressed(message).say(self.language)

    def _addressed(self, message: Message) -> Message:
        """Put a message about the player who gave no name into its "you" form."""
        params = {
            key: self._addressed(value) if isinstance(value, Message) else value
            for key, value in message.params.items()
        }
        about_you = params.get("name") in (self.you, Message("plain", text=self.you))
        you = f"you.{message.code}"
        code = you if about_you and you in catalogue(self.language) else message.code
        return Message(code, **params)

    @property
    def you(self) -> str:
        return Message("seat.you").say(self.language)

    def glyphs(self, drawing: str) -> str:
        """Return lines and pips in characters that this terminal can draw."""
        return drawing.translate(_ASCII) if self._ascii else drawing

    def say(self, what: Message | Text | str = "", style: str = "", *, hang: int = 0) -> None:
        """Print, wrapped to the width. Later lines are indented by `hang`."""
        if not isinstance(what, Text):
            what = Text(self.words(what) if isinstance(what, Message) else what, style)
        for number, line in enumerate(what.divide(break_points(what.plain, self.width, hang))):
            line.rstrip()
            self._console.print(Text(" " * hang) + line if number else line)

    def paragraph(self, what: Message | Text | str, style: str = "") -> None:
        """Print after an empty line."""
        self.say()
        self.say(what, style)

    def note(self, message: Message, style: str = "") -> None:
        """Print indented, as a remark on the line above."""
        self.say(f"  {self.words(message)}", style, hang=2)

    def verbatim(self, text: str, style: str = "") -> None:
        """Print unwrapped, so that a path or a command can be copied."""
        self._console.print(Text(text, style))

    def heading(self, title: Message | str) -> None:
        words = self.words(title) if isinstance(title, Message) else title
        bar = self.glyphs("─")
        rest = bar * (self.width - cell_len(words) - 4)
        self.paragraph(Text.assemble((bar * 2, "dim"), (f" {words} ", "bold"), (rest, "dim")))

    def pause(self, seconds: float) -> None:
        if self._pauses:
            time.sleep(seconds)

    def ask(self, prompt: Message) -> str:
        """Return a line of input. Raises EOFError at the end of input."""
        words = self.words(prompt)
        if cell_len(words) > self.width - 8:
            self.say(words)
            words = ""
        words = f"{words} > ".lstrip()
        if self.interactive:
            _enable_line_editing()
            return input(words).strip()
        print(words, end="", flush=True)
        line = self.read_line()
        print()  # nothing echoed the end of the line
        return line

    def forget_typing(self) -> None:
        """Drop the keys that were pressed before anything was asked."""
        if not self.interactive:
            return
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def read_line(self) -> str:
        """Return a line from a pipe, cut short if it is absurdly long."""
        line = rest = sys.stdin.readline(_LONGEST_LINE)
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_LINE)
        if not line:
            raise EOFError
        return line.lstrip("\ufeff").strip()

    @contextmanager
    def private(self) -> Iterator[None]:
        """Print on the alternate screen, so that nothing stays behind, even in the scrollback."""
        if not self.can_hide:
            try:
                yield
            finally:
                if self.interactive:
                    print("\n" * self._console.height)  # at least scroll it out of sight
            return
        with _no_sudden_exit():
            try:
                self._console.set_alt_screen(True)
                self._console.clear()
                yield
            finally:
                self._console.clear()  # some terminals copy this screen to the scrollback
                self._console.set_alt_screen(False)


@contextmanager
def _no_sudden_exit() -> Iterator[None]:
    """Ignore Ctrl-Z, and treat SIGQUIT and SIGTERM as Ctrl-C, so that the screen is cleared."""
    leave = signal.default_int_handler
    wanted = {"SIGTSTP": signal.SIG_IGN, "SIGQUIT": leave, "SIGTERM": leave}
    with ExitStack() as restore:
        for name, handler in wanted.items():
            if number := getattr(signal, name, None):  # Windows has only the last
                restore.callback(signal.signal, number, signal.signal(number, handler))  # type: ignore[arg-type]
        yield


def _has_unicode() -> bool:
    # Python writes UTF-8 in the C locale, but the terminal behind it may not read that.
    chosen = os.environ.get("LC_ALL") or os.environ.get("LANG")
    utf = (sys.stdout.encoding or "").lower().startswith("utf")
    return utf and chosen not in ("C", "POSIX") and os.environ.get("TERM") != "dumb"


def _enable_line_editing() -> None:
    """Load readline. Without it, backspace leaves half of a Chinese character behind."""
    if sys.platform != "win32":
        with suppress(ImportError):
            import readline

            readline.set_auto_history(False)  # what one player tried is not the next one's business
