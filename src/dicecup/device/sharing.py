"""The routes with which a host's page shares a table. No guest can reach them."""

from dataclasses import dataclass
from typing import TypedDict

from dicecup import bots
from dicecup.api import Handler
from dicecup.service.history import History
from dicecup.service.requests import Request
from dicecup.service.routes import Route
from dicecup.service.tables import TableService
from dicecup.service.tokens import key_of, new_token
from dicecup.table import Table, actions
from dicecup.table.model.commands import SetOptions
from dicecup.table.model.phases import Lobby
from dicecup.table.model.state import Seat
from dicecup.table.transitions.seating import character_called
from dicecup.table.transitions.waiting import time_allowed
from dicecup.table.views.schemas import OptionsView, PrivateView, PublicView
from dicecup.table.views.table import private_view, public_view
from dicecup.words import Refusal

_LOOK_AGAIN = 0.25

SERVE = Route("POST", "/tables/{code}/serve", Handler(f"{__name__}:serve"))
CARRY_ON = Route(
    "POST", "/tables/{code}/carry-on", Handler(f"{__name__}:carry_on"), max_bytes="record"
)


@dataclass(frozen=True)
class Audience:
    tokens: list[str]  # of the seats whose devices are connected
    gone: list[str]  # the tokens that were connected last time, and are not now
    reachable_for: float  # seconds since guests were last cut off from the table; 0 while they are
    quiet_for: float  # seconds since a guest was last heard; 0 if there are none


class Views(TypedDict):
    public: PublicView
    spectator: PrivateView
    private: list[PrivateView]  # for each token; one that holds no seat gets a spectator's
    wait: float | None  # seconds until something is due


@dataclass(frozen=True)
class OldSeat:
    name: str
    bot: str | None
    sitting_out: bool
    resigned: bool
    left: bool


@dataclass(frozen=True)
class OldTable:
    """A table as a guest last saw it."""

    seats: list[OldSeat]
    options: OptionsView
    owner: str  # the name of the guest who carries it on
    record: str | None  # of the finished rounds, if a game was under way


def serve(service: TableService, request: Request, body: Audience) -> Views:
    """Do whatever is due at the table, and return the view of everyone who is connected."""
    now = service.context.now
    if _clock_ran_in_outage(service.table, now, body.reachable_for):
        service.apply(actions.RestartClock())
    service.apply(actions.Disconnect(frozenset(map(key_of, body.gone))))
    # An outage takes a few seconds to show, so time is up only once a guest is heard after it.
    due = service.table.due
    in_doubt = due is not None and now - body.quiet_for < due <= now
    if not in_doubt:
        service.tick()
    table, wake_at = service.table, now + _LOOK_AGAIN if in_doubt else service.wake_at
    return {
        "public": public_view(table),
        "spectator": private_view(table, None, now),
        "private": [private_view(table, key_of(token), now) for token in body.tokens],
        "wait": None if wake_at is None else max(wake_at - now, 0),
    }


def _clock_ran_in_outage(table: Table, now: float, reachable_for: float) -> bool:
    if table.due is None:
        return False
    if not reachable_for:
        return table.due <= now  # restart it only when it runs out: each restart is a new version
    return table.due - (time_allowed(table) or 0) < now - reachable_for


def carry_on(service: TableService, request: Request, body: OldTable) -> dict[str, str]:
    """Go on at a new table with a lost one's game, and return each person's token by name."""
    from dicecup.text import record  # slow to import, and seldom needed

    if not isinstance(service.table.phase, Lobby):
        raise Refusal("game_started")
    game = record.loads(body.record) if body.record else None
    tokens = {seat.name: new_token() for seat in body.seats if not (seat.bot or seat.left)}
    seats = tuple(_seat(seat, tokens.get(seat.name)) for seat in body.seats)
    service.apply(actions.Manage(SetOptions(id=0, type="options", **body.options)))
    service.apply(actions.CarryOn(seats, body.owner, game))
    rounds = enumerate(game.rounds if game else (), start=1)
    service.remember(History({(service.table.game, number): round_ for number, round_ in rounds}))
    return tokens


def _seat(old: OldSeat, token: str | None) -> Seat:
    if old.bot:
        bots.load(old.bot)  # refuses all but the built-in names
    return Seat(
        0,
        old.name,
        old.bot,
        character_called(old.name) if old.bot else None,
        key=token and key_of(token),
        sitting_out=old.sitting_out,
        resigning=old.resigned,
        left=old.left,
    )
