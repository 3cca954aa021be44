"""Training the network, and adversaries that test a bot. Needs the `train` extra.

- Tables are drawn from the mix in `mix.py`, and played on the simulator. Over 60% seat
  two, where a weakness costs most.
- Opponents change every 20 to 60 rounds: the network itself; scripted players, or *habits*, with 20
  random traits, many with only a few set; or a turncoat, who shows a habit, then drops it and
  exploits what the others now believe. Without memory it meets habits less often than with it, and
  at two seats mostly itself, which keeps it hard to exploit. Late in the run, one of those habits
  only counts the odds, as Medium does.
- Learning is a policy gradient on the margin, with an entropy bonus that keeps self-play from
  cycling. The chances and cups are learnt from the opened cups, and the prices from results; 3% of
  calls are random, so that poor calls are priced too. Hidden layers step by Muon
  (`muon.py`), and the outputs by Adam.
- Settling. The learning rate falls through the second half of the run, and the result is the mean
  of the weights over its last twentieth. The weights of any one step still swing about the
  equilibrium, and an adversary takes about twice as much from them at the full rate.
"""

from importlib.util import find_spec

from dicecup.words import Refusal


def require_training() -> None:
    """Refuse to go on without the extra. Call it before importing anything else from here."""
    if not (find_spec("torch") and find_spec("numba")):
        raise Refusal("train_extra")
