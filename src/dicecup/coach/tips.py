"""Tips: where an opponent's habit makes another call better than strong play's."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from dicecup.coach.advice import Analysis
from dicecup.coach.habits import Habit, call_sums, habits
from dicecup.coach.strong import strong_mix
from dicecup.coach.wording import in_words, percent
from dicecup.coach.yardstick import FAULT, Yardstick
from dicecup.game.calls import Bid, Call, Challenge
from dicecup.game.round import BY_THEMSELVES, MEMORY, Helped, Round, View
from dicecup.words import Message

# The leanings that make a player's bids false or true, or make them quick or slow to challenge.
_LEANINGS = {
    "false": ("bluff.more", "longest.less", "high.more", "late.more"),
    "true": ("bluff.less", "longest.more"),
    "quick": ("soon.more",),
    "slow": ("soon.less", "late.more"),
}


@dataclass(frozen=True, slots=True)
class Tip:
    call: Call
    seat: int  # who has the habit
    habit: str  # its name and its leaning, as "bluff.more"
    text: Message


def tip(yardstick: Yardstick) -> Tip | None:
    """Return a call that clearly gains by the table's past, if a proven habit explains the gain."""
    view, read, usual = yardstick.view, yardstick.with_past, yardstick.analysis.best
    if read is None or usual is None or view.turn != view.seat or view.bidding.challenged:
        return None
    calls = list(read.policy)
    gains, blind = (yardstick.gains(each, calls) for each in (read, yardstick.analysis.network))
    # A gain counts only as far as it comes from the past.
    leads = {call: gain - max(b, 0) for call, gain, b in zip(calls, gains, blind, strict=True)}
    if leads[call := max(calls, key=leads.__getitem__)] < FAULT:
        return None
    found = [
        (habit, seat, lesson)
        for seat, lesson in _causes(yardstick.analysis, call, usual.call)
        for habit in _habits_of(view, seat)
        if f"{habit['name']}.{habit['leaning']}" in _LEANINGS[lesson]
    ]
    if not found:
        return None
    habit, seat, lesson = max(found, key=lambda each: abs(each[0]["share"] - each[0]["strong"]))
    name = f"{habit['name']}.{habit['leaning']}"
    who = "bidder" if seat == view.bidding.bidder else "next"
    text = Message(
        "coach.tip",
        who=Message(f"coach.who.{'opponent' if view.bidding.ladder.players == 2 else who}"),
        habit=Message(f"coach.does.{name}"),
        share=percent(habit["share"]),
        strong=percent(habit["strong"]),
        lesson=Message(f"coach.lesson.{lesson}"),
        call=in_words(view, call),
    )
    return Tip(call, seat, name, text)


def _causes(analysis: Analysis, call: Call, usual: Call) -> list[tuple[int, str]]:
    """Return the seats, each with the kind of leaning that would make `call` beat `usual`."""
    bidding, of_bidder, of_next = analysis.view.bidding, "", ""
    if isinstance(call, Challenge):
        of_bidder = "true" if isinstance(usual, Challenge) and call.stake < usual.stake else "false"
    elif isinstance(call, Bid) and isinstance(usual, Bid):
        of_next = "quick" if analysis.chance_true(call) > analysis.chance_true(usual) else "slow"
        if bidding.bid and call.face != usual.face:
            of_bidder = {call.face: "true", usual.face: "false"}.get(bidding.bid.face, "")
    elif isinstance(call, Bid):
        of_bidder, of_next = "true", "slow"
    causes = [(bidding.bidder, of_bidder), (bidding.play(call).turn, of_next)]
    return [(seat, kind) for seat, kind in causes if seat is not None and kind]


def _habits_of(view: View, seat: int) -> list[Habit]:
    total: Counter[str] = Counter()
    for round_ in view.past[-MEMORY:]:
        total.update(_round_sums(round_, round_.helped, seat))
    return habits(total)


@lru_cache(maxsize=4096)
def _round_sums(round_: Round, helped: Helped, seat: int) -> Counter[str]:
    """Return a seat's habit sums. `helped` is for the cache: `Round`'s equality ignores it."""
    total: Counter[str] = Counter()
    for (before, move), by in zip(round_.replay(), round_.made_by, strict=False):
        if move.seat == seat == before.turn and by in BY_THEMSELVES:
            view = before.view(seat)
            total.update(call_sums(view, move.call, strong_mix(view), cost=0))
    return total
