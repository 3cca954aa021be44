"""Liar's Dice: one rules engine for the Raven match, Chinese bar dice, Dudo and classic."""

__version__ = "0.2.0"

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from dicecup.engine import *  # noqa: F403
else:
    # The engine loads on first use, so that the command can take charge of Ctrl-C before that.
    def _names() -> dict[str, object]:
        from importlib import import_module

        engine = import_module("dicecup.engine")
        globals().update({name: getattr(engine, name) for name in ("__all__", *engine.__all__)})
        return globals()

    def __dir__() -> list[str]:
        return list(_names())

    def __getattr__(name: str) -> object:
        if name not in _names():
            raise AttributeError(f"module 'dicecup' has no attribute {name!r}")
        return globals()[name]
