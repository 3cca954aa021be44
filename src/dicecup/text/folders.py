"""Where the user's games and tables are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Return `DICECUP_DATA` if set, else the platform's usual place. It may not exist yet."""
    return Path(os.environ.get("DICECUP_DATA") or user_data_path("dicecup", appauthor=False))
