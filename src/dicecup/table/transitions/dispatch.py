"""Apply an action to a table. Every change to a table goes through `apply`."""

from hashlib import sha256

from dicecup.table.model import actions, commands
from dicecup.table.model.actions import Action, Context
from dicecup.table.model.events import Event
from dicecup.table.model.phases import Revealing
from dicecup.table.model.state import Table
from dicecup.table.transitions import (
    aloud,
    autoplay,
    hints,
    hosting,
    play,
    presence,
    reactions,
    remembering,
    resuming,
    seating,
    waiting,
)
from dicecup.words import Refusal

MAX_ID = 100
_IDS_KEPT = 32
_CLOCK_SKEW = 2.0  # seconds between the clocks of two machines that are both right


def apply(table: Table, action: Action, context: Context) -> tuple[Table, tuple[Event, ...]]:
    """Return the table after `action` and all that follows from it, and the events on the way.

    If nothing changes, this returns the same table object. Raises a `Refusal`.
    """
    before, now = table, context.now
    table = presence.note_sockets(_follow_clock_back(table, now), context.connected, now)
    # Again, since the action may have seated one of the connected keys.
    table = presence.note_sockets(_act(table, action, context), context.connected, now)
    table = waiting.proceed(presence.update(table, now), context)
    if table is before:
        return before, ()
    table = _set_deadlines(before, reactions.bots_react(table, context), context)
    if table._replace(bookkeeping=before.bookkeeping) != before:
        table = table._replace(version=before.version + 1)
    # `active_at` never goes back, so a clock that is set back cannot make the table expire early.
    active_at = max(before.bookkeeping.active_at, 0.0 if table.paused else now)
    holders = {seat.key: table.holder(seat.key) for seat in table.seats if seat.key}
    done = table.with_bookkeeping(holders=holders, changed_at=now, active_at=active_at, events=())
    return done, table.bookkeeping.events


def wake_at(table: Table, now: float) -> float | None:
    """Return when the table next needs a `Tick`, or None if it needs none."""
    times = (table.due, table.bookkeeping.bots_due, presence.next_departure(table))
    first = min((time for time in times if time is not None), default=None)
    return now if first is not None and _clock_went_back(table, now) else first


def _clock_went_back(table: Table, now: float) -> bool:
    return now < table.bookkeeping.changed_at - _CLOCK_SKEW


def _follow_clock_back(table: Table, now: float) -> Table:
    """If the clock has been set back, move every deadline back with it."""
    if not _clock_went_back(table, now):
        return table
    back, bots_due = table.bookkeeping.changed_at - now, table.bookkeeping.bots_due
    for key, holder in table.bookkeeping.holders.items():
        table = table.with_holder(
            key, request_until=holder.request_until - back, socket_until=holder.socket_until - back
        )
    return table.with_bookkeeping(bots_due=bots_due and bots_due - back)._replace(
        due=table.due and table.due - back,
        reactions=tuple(reaction._replace(at=reaction.at - back) for reaction in table.reactions),
    )


def _set_deadlines(before: Table, table: Table, context: Context) -> Table:
    """Start, keep or stop the timers for the current wait and for the bots."""
    moved = table.step != before.step
    due, bots_due = table.due, table.bookkeeping.bots_due
    if (allowed := waiting.time_allowed(table)) is None:
        due = None
    elif moved or due is None or allowed != waiting.time_allowed(before):
        due = context.now + allowed
    if not autoplay.bots_to_ask(table):
        bots_due = None
    elif moved or bots_due is None:
        bots_due = context.now + autoplay.thinking_time(table, context)
    return table._replace(due=due).with_bookkeeping(bots_due=bots_due)


def _act(table: Table, action: Action, context: Context) -> Table:
    now = context.now
    match action:
        case actions.Send(key, command, visit):
            table = presence.note_request(table, key, now) if visit else table
            return _send(presence.update(table, now), key, command, context)
        case actions.Tick(decision):
            return _tick(presence.update(table, now), decision, context)
        case actions.Join(key, name, player, program):
            return presence.note_request(seating.join(table, name, key, player, program), key, now)
        case actions.AskForSeat(key, player):
            if player is None:
                return seating.withdraw_request(table, key)
            return seating.ask_for_seat(table, key, player)
        case actions.GrantSeat(request):
            return seating.answer_request(table, None, request, agree=True)
        case actions.Manage(command):
            return hosting.run(table, command, context)
        case actions.JoinBot(name, bot):
            return seating.join_bot(table, name, bot)
        case actions.Sit(player, out):
            return seating.sit(table, seating.find(table, player), out=out)
        case actions.Resume(game):
            return resuming.resume(table, game, context)
        case actions.CarryOn(seats, owner, game):
            return resuming.carry_on(table, seats, owner, game, context)
        case actions.Visit(key):
            return presence.note_request(table, key, now)
        case actions.TakeHint(key):
            return hints.take(table, key)
        case actions.Renew():
            return table
        case actions.Disconnect(keys):
            return presence.note_closed(table, keys, now)
        case actions.RestartClock():
            return table._replace(due=None)


def _tick(table: Table, decision: actions.BotDecision | None, context: Context) -> Table:
    if table.paused or waiting.missed_in_outage(table, context.now):
        return table if table.due is None else table._replace(due=None)  # the time starts again
    if decision is not None:
        return autoplay.act(table, decision, context)
    return waiting.time_out(table, context) if waiting.time_is_up(table, context.now) else table


def _send(table: Table, key: str, command: commands.Command, context: Context) -> Table:
    if command.type == "leave" and key in table.departed and table.seat_with_key(key) is None:
        return table  # a retry
    seat = table.seat_of(key)
    if not 1 <= len(id_ := str(command.id)) <= MAX_ID:
        raise Refusal("bad_id", low=1, high=MAX_ID)
    digest = sha256(id_.encode(errors="surrogatepass")).hexdigest()[:12]
    recent = table.holder(key).recent
    if digest in recent:
        return table  # a retry
    _check_in_time(table, command)
    table = table.with_holder(key, recent=(*recent, digest)[-_IDS_KEPT:])
    table = waiting.clear_host_nudge(presence.welcome_back(table, seat), seat)
    return _carry_out(table, seat, command, context)


def _check_in_time(table: Table, command: commands.Command) -> None:
    """Refuse a command if the table has moved on from the step or deal that its sender saw."""
    step, deal = getattr(command, "step", None), getattr(command, "deal", None)
    if deal is not None:
        about = play.last_deal(table) if command.type == "correct" else play.on_show(table)
        if about is None or about.id != deal:
            raise Refusal("too_late")
    elif step is None and isinstance(command, commands.Shout):
        raise Refusal("needs_step_or_deal")
    if step not in (None, table.step):
        raise Refusal("stale_step")


def _carry_out(table: Table, seat: int, command: commands.Command, context: Context) -> Table:
    match command:
        case commands.MakeCall():
            return play.own_call(table, seat, command.call)
        case commands.Ready():
            looking = isinstance(table.phase, Revealing)
            return table._replace(answered=table.answered | {seat}) if looking else table
        case commands.Vote(type="confirm"):
            return aloud.confirm(table, seat, command.agree)
        case commands.Vote():
            return play.vote(table, seat, command.agree, context)
        case commands.Shout(type="shout"):
            return aloud.shout(table, seat, command)
        case commands.Shout():
            return aloud.correct(table, seat, command)
        case commands.Withdraw():
            return aloud.withdraw(table, seat)
        case commands.Nudge():
            return waiting.nudge(table, seat)
        case commands.ForMyself():
            return _for_myself(table, seat, command.type)
        case commands.React():
            return reactions.react(table, seat, command.emote, context.now)
        case commands.Remember():
            return remembering.replace(table, seat, command.memory)
        case commands.AnswerRequest():
            return seating.answer_request(table, seat, command.request, command.agree)
        case _ if seat != table.host:
            raise Refusal("host_only")
        case _:
            return hosting.run(table, command, context)


def _for_myself(table: Table, seat: int, what: str) -> Table:
    name = table.seats[seat].name
    match what:
        case "leave":
            return seating.leave(table, seat).with_notice("left", name=name)
        case "resign":
            return play.resign(table, seat).with_notice("resigned", name=name)
        case "here":
            return table
        case _:
            return seating.sit(table, seat, out=what == "sit_out")
