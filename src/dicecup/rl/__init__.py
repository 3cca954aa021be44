"""A PettingZoo environment over the rules engine. It needs the `rl` extra."""

try:
    import pettingzoo  # noqa: F401
except ImportError as error:
    raise ImportError(
        'dicecup.rl needs PettingZoo. In a clone of Dicecup, run: pip install ".[rl]"'
    ) from error

from dicecup.rl.encoding import Encoding
from dicecup.rl.environment import RoundEnv, env

__all__ = ["Encoding", "RoundEnv", "env"]
