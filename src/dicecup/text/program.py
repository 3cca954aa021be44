"""What the user types to run Dicecup, so that advice names a command that they have."""

import os
import shutil
import sys
from pathlib import Path


def program() -> str:
    """Return the command, such as `dicecup`, `.venv/bin/dicecup` or `py -m dicecup`."""
    if launcher := os.environ.get("DICECUP_PROGRAM"):  # scripts/run names itself
        return _quoted(launcher)
    script = Path(sys.argv[0] if sys.argv else "")
    if script.parts[-2:] == ("dicecup", "__main__.py"):
        return f"{_python()} -m dicecup"
    if script.stem == "dicecup" and not _is_on_path("dicecup", script):
        return _quoted(sys.argv[0])
    return "dicecup"


def _python() -> str:
    python = Path(sys.executable)
    for name in (Path(sys.orig_argv[0]).name.removesuffix(".exe"), "python3", "python"):
        if _is_on_path(name, python):
            return name
    # Windows installs its launcher on the PATH, and by default nothing else.
    if sys.platform == "win32" and sys.prefix == sys.base_prefix and shutil.which("py"):
        return "py"
    return _quoted(sys.orig_argv[0])


def _is_on_path(name: str, file: Path) -> bool:
    """Return whether `name` runs `file`. It compares folders: every venv links to one Python."""
    found = shutil.which(name)
    return found is not None and Path(found).parent.resolve() == file.parent.resolve()


def _quoted(path: str) -> str:
    return f'"{path}"' if " " in path else path
