"""A player's calls, each with its cost by the coach's yardstick."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from dicecup.coach.yardstick import Yardstick
from dicecup.game.calls import Call
from dicecup.game.round import BY_THEMSELVES, MEMORY, Round, View


@dataclass(frozen=True, slots=True)
class Decision:
    view: View
    call: Call
    hinted: bool
    mix: Mapping[Call, float]  # strong play's
    cost: float  # the margin that the call gave away, as its grade has it
    flagged: bool
    chance_gained: float  # the call's winning chance, less that of strong play's mix


@dataclass(frozen=True, slots=True)
class StudiedRound:
    round: Round
    seat: int
    decisions: tuple[Decision, ...]  # the player's own: none by a stand-in or the clock


def study(rounds: Iterable[Round], seat: int, past: Iterable[Round] = ()) -> Iterator[StudiedRound]:
    """Yield the rounds that the seat played in, but for those bid out loud."""
    seen = deque(past, MEMORY)
    for round_ in rounds:
        if not round_.aloud and any(round_.hands[seat : seat + 1]):
            decisions = [
                _decision(before.view(seat, seen), move.call, hinted=by == "hint")
                for (before, move), by in zip(round_.replay(), round_.made_by, strict=True)
                if move.seat == seat and by in BY_THEMSELVES
            ]
            yield StudiedRound(round_, seat, tuple(decisions))
        seen.append(round_)


def _decision(view: View, call: Call, *, hinted: bool) -> Decision:
    yardstick = Yardstick(view)
    analysis = yardstick.analysis
    usual = sum(share * analysis.prices[each].win_chance for each, share in analysis.mix.items())
    if analysis.silence:
        usual += (1 - sum(analysis.mix.values())) * analysis.silence.win_chance
    gained = 0.0 if yardstick.excuse(call) == "read" else analysis.prices[call].win_chance - usual
    cost, flagged = yardstick.cost(call), yardstick.is_fault(call)
    return Decision(view, call, hinted, analysis.mix, cost, flagged, gained)
