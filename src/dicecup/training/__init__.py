"""Training the network, and adversaries that test a bot. Needs the `train` extra."""

from importlib.util import find_spec

from dicecup.words import Refusal


def require_training() -> None:
    """Refuse to go on without the extra. Call it before importing anything else from here."""
    if not (find_spec("torch") and find_spec("numba")):
        raise Refusal("train_extra")
