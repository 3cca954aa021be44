"""A player's decisions, each with the cost of every call that they could have made."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from dicecup import bots, coach
from dicecup.bots.base import Policy
from dicecup.game.calls import Call
from dicecup.game.round import MEMORY, Round, View

_SOUND_SHARE = 0.1  # a call that strong play makes this often is taken to be sound


@dataclass(frozen=True, slots=True)
class Decision:
    before: Round
    view: View
    call: Call
    best: Call
    costs: Mapping[Call, float]  # the margin that each legal call gives away
    strong: Policy  # Hard's policy here

    @property
    def cost(self) -> float:
        return self.costs[self.call]


def decisions(rounds: Iterable[Round], seat: int, past: Iterable[Round] = ()) -> Iterator[Decision]:
    """Yield the seat's own unhinted calls on turn, where it had a choice.

    Cutting in is left out: a record does not show the times that the seat stayed silent.
    """
    seen = deque(past, MEMORY)
    for round_ in rounds:
        for (before, move), by in zip(round_.replay(), round_.made_by, strict=False):
            if move.seat == seat == before.turn and by == "player":
                view = before.view(seat, seen)
                if len(view.legal_calls()) > 1:
                    yield _priced(before, view, move.call)
        seen.append(round_)


def _priced(before: Round, view: View, call: Call) -> Decision:
    no_past = replace(view, past=())
    costs = _costs(no_past)
    best = next(iter(costs))
    if view.past:  # neither playing safe nor acting on a read is a fault
        costs = {each: min(cost, costs[each]) for each, cost in _costs(view).items()}
    # Good play mixes its calls to stay unread, which a price for one position cannot see.
    hard, master = (bots.load(level).policy(no_past) for level in ("hard", "master"))
    for each in {*hard, *master}:
        costs[each] *= max(1 - max(hard.get(each, 0), master.get(each, 0)) / _SOUND_SHARE, 0)
    return Decision(before, view, call, best, costs, hard)


def _costs(view: View) -> dict[Call, float]:
    """Return the margin that each legal call gives away, best first."""
    advice = coach.advise(view)
    return {entry.call: max(advice[0].margin - entry.margin, 0.0) for entry in advice}
