"""The check for the `train` extra, which must run before PyTorch or Numba is imported."""

from importlib.util import find_spec

from dicecup.words import Refusal


def require_training() -> None:
    if not (find_spec("torch") and find_spec("numba")):
        raise Refusal("train_extra")
