"""Make the calls that bots choose: for their own seats, as stand-ins, and for the turn clock."""

from collections.abc import Callable, Sequence
from random import Random

from dicecup import bots
from dicecup.bots.characters import in_character
from dicecup.bots.master import Master
from dicecup.game.calls import Challenge, Exact, Move
from dicecup.game.round import Round
from dicecup.table.model.actions import BotDecision, Context
from dicecup.table.model.phases import Calling
from dicecup.table.model.state import Seat, Table
from dicecup.table.transitions import play, waiting

STAND_IN = "expert"

_THINKING_SECONDS = (1.2, 2.4)
_ROLLING_SECONDS = 0.7  # before the first bid, while the dice tumble


def bot_for(seat: Seat) -> bots.Bot:
    return in_character(seat.bot or STAND_IN, seat.character)


def bots_to_ask(table: Table) -> list[int]:
    """Return the seats whose bots may call now, in the order in which they are asked."""
    if not isinstance(phase := table.phase, Calling) or table.paused:
        return []
    bidding = phase.deal.round.bidding
    # Cutting in is a risk that only a seat's own player should choose to take.
    return [
        index
        for index in bidding.callers()
        if (
            table.seats[index].automatic
            if index == bidding.turn
            else table.seats[index].bot and not table.bookkeeping.bots_asked
        )
    ]


def thinking_time(table: Table, context: Context) -> float:
    """Return how long a bot seems to think. It is random, so it gives nothing away."""
    rolling = _ROLLING_SECONDS if table.deal and not table.deal.round.moves else 0.0
    return (rolling + context.rng.uniform(*_THINKING_SECONDS)) * context.bot_pace


def decision_is_due(table: Table, now: float) -> bool:
    return bool(_due_to_call(table, now))


def decide(
    table: Table,
    now: float,
    rng: Random,
    past: Sequence[Round] = (),
    bot_for: Callable[[Seat], bots.Bot] = bot_for,
) -> BotDecision:
    """Ask the bots that are due for a call. `past` is the game's latest finished rounds.

    This is the slow part of a `Tick`. It is separate so that a server can run it on another thread.
    """
    if deal := table.deal:
        for seat in _due_to_call(table, now):
            if isinstance(bot := bot_for(table.seats[seat]), Master):
                bot = bot.remembering(list(map(table.memory_of, table.seats)))
            if (call := bots.choose(bot, deal.round.view(seat, past=past), rng)) is not None:
                # An exact call could put all the others out, and hand the game to someone who left.
                risky = isinstance(call, Exact) and table.seats[seat].resigning
                return BotDecision(table.step, Move(seat, Challenge() if risky else call))
    return BotDecision(table.step, None)


def act(table: Table, decision: BotDecision, context: Context) -> Table:
    """Carry out a bot's decision, unless the table has moved on meanwhile."""
    if decision.step != table.step or not isinstance(phase := table.phase, Calling):
        return table
    if decision.move is None:
        return table.with_bookkeeping(bots_asked=True)
    index, call = decision.move
    if index not in _due_to_call(table, context.now):
        return table
    seat = table.seats[index]
    if seat.automatic:
        return play.call(table, phase, index, call, "player" if seat.bot else "stand_in")
    table = table.with_seat(index, idle=seat.idle or table.nudged)
    return play.call(table.with_notice("timed_out", name=seat.name), phase, index, call, "clock")


def _due_to_call(table: Table, now: float) -> list[int]:
    """Return the seats that a bot should call for now, because of its delay or the turn clock."""
    if not isinstance(phase := table.phase, Calling) or (turn := phase.deal.round.turn) is None:
        return []
    bots_due = table.bookkeeping.bots_due
    seats = bots_to_ask(table) if bots_due is not None and bots_due <= now else []
    return [*seats, turn] if waiting.time_is_up(table, now) else seats
