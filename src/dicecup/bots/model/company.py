"""Who the other players are taken to be. Every fitted number of the model is here."""

from dataclasses import dataclass, replace

from dicecup.bots.model.relay import Pace
from dicecup.bots.model.styles import Style


@dataclass(frozen=True, slots=True, eq=False)
class Company:
    duel: tuple[Style, ...]  # at a table of two
    crowd: tuple[Style, ...]  # at a bigger one, where a raise passes the danger on
    pace: Pace
    modesty: float  # at a table of two, how far an edge foreseen after the reply is doubted

    def styles(self, players: int) -> tuple[Style, ...]:
        return self.duel if players == 2 else self.crowd


# A counter makes the likeliest call, going by its own cup. A loose player half listens. A reader
# goes by the bids: its weights are the likeliest ones given `expert`'s own calls.
_COUNTER = Style(trust=0, odds=12, doubt=1, proof=2, rank=1)
_DUEL = (
    _COUNTER,
    Style(trust=0.3, truth=5, jump=-1.3, doubt=-1, wary=8),
    Style(trust=1, truth=4.7, jump=-0.9, doubt=-1.8, wary=9, odds=0.15),
)
_CROWD = (
    _COUNTER,
    Style(trust=0.3, truth=6.5, jump=-1.6, doubt=1.8, wary=8),
    Style(trust=1, truth=17, jump=0.5, doubt=-4.6, wary=25, poise=0.7),
)


def _mix(styles: tuple[Style, ...], *shares: float) -> tuple[Style, ...]:
    return tuple(replace(style, share=share) for style, share in zip(styles, shares, strict=True))


# `expert` is ready for anyone.
STRANGERS = Company(
    _mix(_DUEL, 0.15, 0.45, 0.4),
    _mix(_CROWD, 0.5, 0.25, 0.25),
    Pace(trust=0, even_doubt=0.15, sharpness=4, step=0.5),
    modesty=0,
)

# The coach does not count on weak opponents, so that its chances hold against `expert`.
EXPERTS = Company(
    _mix(_DUEL, 0.05, 0.15, 0.8),
    _mix(_CROWD, 0.05, 0.1, 0.85),
    Pace(trust=1, even_doubt=-0.5, sharpness=2, step=0.5),
    modesty=0.5,
)
