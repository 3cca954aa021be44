"""Who the other players are taken to be.

The readers' weights are the likeliest ones given `expert`'s own calls, the bluffer's those given
`master`'s, and the paces are least-squares fits to who lost. A change to `expert` moves what the
coach is calibrated against: run both benchmarks/bots.py and benchmarks/calibration.py after one.
"""

from dataclasses import dataclass, replace

from dicecup.bots.model.relay import Pace
from dicecup.bots.model.styles import Style


@dataclass(frozen=True, slots=True, eq=False)
class Company:
    duel: tuple[Style, ...]  # at a table of two
    modesty: float  # there, how much of the edge foreseen for a second raise is written off
    crowd: tuple[Style, ...]  # at a bigger table, where a raise passes the danger on
    pace: Pace

    def styles(self, players: int) -> tuple[Style, ...]:
        return self.duel if players == 2 else self.crowd


def _mix(*shares: tuple[float, Style]) -> tuple[Style, ...]:
    return tuple(replace(style, share=share) for share, style in shares)


# Makes the likeliest call, going by its own cup alone.
_COUNTER = Style(trust=0, odds=12, doubt=1, proof=2, rank=1)
# Half listens, and raises by small steps.
_CASUAL = Style(trust=0.3, truth=6.5, jump=-1.6, doubt=1.8, wary=8)
# Goes by the bids.
_DUEL_READER = Style(trust=1, truth=3.5, jump=-0.85, doubt=-2, wary=8.5, odds=0.25)
_CROWD_READER = Style(trust=0.8, truth=14, jump=-0.25, doubt=-6, wary=14, odds=0.55, poise=0.8)
# Bids what it holds, and expects the same. Allowing for one is what makes `expert` hide its cup.
_HONEST = Style(trust=1, truth=5, jump=0.1, doubt=1, wary=5, odds=0.6, poise=-0.6)
# Gives little away.
_BLUFFER = Style(trust=0.6, jump=-0.2, doubt=0.2, wary=3, odds=0.55, poise=-0.2)

# `expert` is ready for anyone.
STRANGERS = Company(
    duel=_mix((0.1, _COUNTER), (0.5, _HONEST), (0.4, _BLUFFER)),
    modesty=0.3,
    crowd=_mix((0.5, _COUNTER), (0.25, _CASUAL), (0.25, _CROWD_READER)),
    pace=Pace(trust=0, even_doubt=0.15, sharpness=4, step=0.5),
)

# The coach's chances are meant to hold against `expert`.
EXPERTS = Company(
    duel=_mix((0.02, _COUNTER), (0.18, _BLUFFER), (0.8, _DUEL_READER)),
    modesty=0.8,
    crowd=_mix((0.02, _COUNTER), (0.05, _CASUAL), (0.93, _CROWD_READER)),
    pace=Pace(trust=0.35, even_doubt=-0.65, sharpness=4, step=0.19),
)
