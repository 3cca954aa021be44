"""Solving a two-player round, and measuring how far a bot is from perfect play."""

from dicecup.words import Refusal


def require_numba() -> None:
    """Refuse to go on without the `solver` extra, which the compiled parts need."""
    try:
        import numba  # noqa: F401
    except ImportError as error:
        raise Refusal("solver_extra") from error
