"""Start the `dicecup` command. Ctrl-C ends it quietly from here on, even during an import."""

import signal
import sys


def main() -> None:
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a background job ignores it
        signal.signal(signal.SIGINT, interrupt)
    try:
        from dicecup.cli import app

        app.main()
    except (KeyboardInterrupt, Exception):  # an import may turn the interrupt into another error
        if not interrupted:
            raise
        sys.exit(130)


if __name__ == "__main__":
    main()
