"""Checking for the `solver` extra, which the compiled parts need."""

from dicecup.words import Refusal


def require_numba() -> None:
    try:
        import numba  # noqa: F401
    except ImportError as error:
        raise Refusal("solver_extra") from error
