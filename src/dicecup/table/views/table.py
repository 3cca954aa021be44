"""Build each viewer's view, by listing what may be shown and never by removing secrets."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeAlias

from dicecup.game.bidding import Bidding
from dicecup.game.dealing import Cup
from dicecup.game.round import Round, View
from dicecup.game.rules import Rules
from dicecup.game.score import Score
from dicecup.odds.chances import proved
from dicecup.serialization import Text, text, to_json
from dicecup.table.model.phases import (
    Calling,
    Confirming,
    InRound,
    Lobby,
    Over,
    Reveal,
    Revealing,
    Shouting,
    Voting,
)
from dicecup.table.model.seals import seal
from dicecup.table.model.state import GameResult, Options, Seat, Table
from dicecup.table.transitions import aloud, hints, hosting, play, seating, waiting
from dicecup.table.views import rounds, schemas
from dicecup.text.reveal import result_in_words
from dicecup.words import Message, Param

_SaltedCups: TypeAlias = tuple[tuple[Cup, str | None], ...]

_PHASES: Mapping[type, schemas.PhaseName] = {
    Lobby: "lobby",
    Calling: "bidding",
    Shouting: "bidding",
    Confirming: "bidding",
    Revealing: "reveal",
    Voting: "tiebreak",
    Over: "over",
}


def view(table: Table, key: str | None, now: float) -> schemas.TableView:
    """Return all that the holder of `key` may see, or with no key a spectator's view."""
    return {**public_view(table), **private_view(table, key, now)}


def public_view(table: Table) -> schemas.PublicView:
    """Return the part of the view that is the same for everyone."""
    phase, sheet, options, deal = table.phase, table.sheet, table.options, play.on_show(table)
    bidding = deal.round.bidding if deal else None
    spoken = isinstance(phase, Shouting | Confirming)
    cups = tuple(zip(deal.round.hands, deal.salts, strict=True)) if deal else ()
    last = sheet and sheet.last
    result = play.last_result(table)
    return {
        "code": table.code,
        "version": table.version,
        "step": table.step,
        "phase": _PHASES[type(phase)],
        "game": table.game,
        "round": sheet.score.rounds + isinstance(phase, InRound) if sheet else 0,
        "deal": deal.id if deal else None,
        "dealt_as": "redeal" if deal and deal.redeal else "first",
        "rules": rules_view(table.rules),
        "options": _options(options),
        "seats": _seats(
            table.seats, table.owner, sheet and sheet.score, cups, table.deal is not None
        ),
        "host": table.host,
        "joinable": seating.joinable(table),
        "requests": [{"id": request.id, "player": request.player} for request in table.requests],
        "turn": bidding.turn if bidding and not spoken else None,
        "opener": bidding.opener if bidding else None,
        "bids": rounds.moves(deal.round.bidding, deal.round.helped) if deal else [],
        "bid": _standing(bidding) if bidding else None,
        "direction": bidding.direction if bidding else table.rules.first_direction,
        "stake": bidding.stake if bidding else 1,
        "dice_in_play": bidding.dice_in_play if bidding else 0,
        "wild": bidding.wild if bidding else table.rules.wilds != "never",
        "ones_end_wilds": bidding is not None and rounds.ones_end_wilds(bidding),
        "palifico": bool(bidding and bidding.palifico),
        "aloud": spoken or deal.round.aloud if deal else options.aloud,
        "claim": _ending(phase.claim) if isinstance(phase, Confirming) else None,
        "draft": _ending(phase.draft) if isinstance(phase, Shouting) else None,
        "waiting_for": sorted(waiting.waiting_for(table)),
        "correctors": aloud.correctors(table),
        "nudged": table.nudged,
        "short_of_players": waiting.short_of_players(table),
        "reveal": _reveal(last, table.labels, options.unit, _lifeless(table)) if last else None,
        "tiebreak": sheet is not None and sheet.score.in_tiebreak,
        "summary": _summary(play.result(table, phase.sheet)) if isinstance(phase, Over) else None,
        "last_game": _last_game(result) if result else None,
        "news": [{"id": id_, "text": text(message)} for id_, message in table.news],
        "reactions": _reactions(table),
    }


def private_view(table: Table, key: str | None, now: float) -> schemas.PrivateView:
    """Return what the holder of `key` sees besides the public view."""
    seat = None if key is None else table.seat_with_key(key)
    # Not before the last change, or a clock that was set back would add to the time left.
    now = max(now, table.bookkeeping.changed_at)
    left = None if table.due is None else round(max(0.0, table.due - now), 1)
    if seat is None:
        return {"seconds_left": left, "you": None, "legal": [], "stakes": {}}
    own = _own_view(table, seat)
    memory = table.memory_of(table.seats[seat]) if table.has_master else None
    over = isinstance(table.phase, Over)
    read = memory.in_words() if over and memory and memory.ledger.rounds else None
    may_call = isinstance(table.phase, Calling) and not table.seats[seat].automatic
    you: schemas.You = {
        "seat": seat,
        "dice": list(own.hand) if own else [],
        "proves": own is not None and proved(own),
        "hints": hints.allowed(table),
        "may_confirm": aloud.may_confirm(table, seat),
        "may_correct": seat in aloud.correctors(table),
        "may_withdraw": aloud.may_withdraw(table, seat),
        "may_nudge": waiting.may_nudge(table, seat),
        "memory": to_json(memory),
        "read": text(read) if read else None,
    }
    legal = list(own.bidding.legal_texts(seat)) if own and may_call else []
    stakes = rounds.stakes(own.bidding, seat) if own and legal else {}
    return {"seconds_left": left, "you": you, "legal": legal, "stakes": stakes}


@lru_cache(maxsize=256)
def rules_view(rules: Rules) -> schemas.RulesView:
    return {
        "name": rules.name,
        "settings": rules.settings,
        "house_rules": list(rules.house_rules),
        "allows": {"drop_in": rules.scorer.drop_in, "resign": rules.scorer.may_resign},
        "loses_dice": rules.scorer.loses_dice,
        "ravens": rules.ravens,
        "max_players": rules.max_players,
    }


def _own_view(table: Table, seat: int) -> View | None:
    """Return a seat's view of the round on the table, if it holds a cup that it may look at."""
    if isinstance(table.phase, Revealing):
        deal = play.last_deal(table)
    else:
        deal = None if table.seats[seat].blind else table.deal
    return deal.round.view(seat) if deal and seat < len(deal.round.hands) else None


def _standing(bidding: Bidding) -> schemas.MoveView | None:
    return None if bidding.bidder is None else {"seat": bidding.bidder, "call": str(bidding.bid)}


def _ending(round_: Round | None) -> Any:
    return round_ and to_json(rounds.ending(round_))


# The seats look the same for most of a round.
@lru_cache(maxsize=4096)
def _seats(
    seats: tuple[Seat, ...], owner: int, score: Score | None, cups: _SaltedCups, in_round: bool
) -> list[schemas.SeatView]:
    score = score and play.with_newcomers(score, len(seats))
    standings = {standing.seat: standing for standing in score.standings()} if score else {}
    views: list[schemas.SeatView] = []
    for index, seat in enumerate(seats):
        cup, salt = cups[index] if index < len(cups) else ((), None)
        standing = standings.get(index)
        views.append(
            {
                "id": seat.id,
                "name": seat.name,
                "label": _label(seat.label),
                "bot": seat.bot,
                "character": seat.character,
                "program": seat.program,
                "present": seat.present or bool(seat.bot and not seat.left),
                "idle": seat.idle,
                "stand_in": in_round and seat.automatic and not seat.bot,
                "offered": seat.offered,
                "sitting_out": seat.sitting_out,
                "left": seat.left,
                "removable": hosting.removable(seat, owner),
                "resigned": seat.resigning or (score is not None and index in score.resigned),
                "dice": len(cup),
                "seal": seal(cup, salt) if salt else None,
                "points": standing.points if standing else 0,
                "played": standing.played if standing else 0,
                "rank": standing.rank if standing else 1,
            }
        )
    return views


def _label(label: Param) -> Text | None:
    return text(label) if isinstance(label, Message) else None


def _options(options: Options) -> schemas.OptionsView:
    return {
        "locked": options.locked,
        "hints": options.hints,
        "aloud": options.aloud,
        "clock": options.clock,
        "unit": options.unit,
    }


def _reactions(table: Table) -> list[schemas.ReactionView]:
    positions = {seat.id: index for index, seat in enumerate(table.seats)}
    return [
        {"id": reaction.id, "seat": positions[reaction.player], "emote": reaction.emote}
        for reaction in table.reactions
        if reaction.player in positions
    ]


def _lifeless(table: Table) -> tuple[int, ...]:
    if not (table.rules.lives and table.sheet):
        return ()
    score = table.sheet.score
    return tuple(n for n, lives in enumerate(score.points) if not lives and n not in score.resigned)


# A reveal stays in every view of the next round, and is the costliest part to make.
@lru_cache(maxsize=4096)
def _reveal(last: Reveal, labels: tuple[Param, ...], unit: str, lifeless: tuple[int, ...]) -> Any:
    newcomers = len(labels) - len(last.deal.salts)
    salts = (*last.deal.salts, *[None] * newcomers)
    shown = rounds.reveal(
        last.deal.round, last.number, labels, salts=salts, unit=unit, lifeless=lifeless
    )
    times = last.corrections
    return to_json(replace(shown, deal=last.deal.id, corrected=times > 0, corrections=times))


def _summary(result: GameResult) -> schemas.GameSummary:
    score, labels = result.score, [seat.label for seat in result.seats]
    highlights: list[schemas.HighlightView] = [
        {
            "kind": kind,
            "seat": highlight.seat,
            "text": text(highlight.in_words(kind, labels, ravens=score.rules.ravens)),
        }
        for kind, highlight in result.highlights.items()
    ]
    unplayed = score.stopped and not score.rounds
    return {
        "winners": [] if unplayed else list(score.winners),
        "text": text(result_in_words(score, labels)),
        "highlights": highlights,
    }


def _last_game(result: GameResult) -> schemas.LastGame:
    score = result.score
    return {
        "game": result.game,
        "rounds": score.rounds,
        "rules": rules_view(score.rules),
        "summary": _summary(result),
        "standings": [
            {
                "seat": standing.seat,
                "id": (seat := result.seats[standing.seat]).id,
                "name": seat.name,
                "label": _label(seat.label),
                "bot": seat.bot,
                "left": seat.left,
                "points": standing.points,
                "played": standing.played,
                "rank": standing.rank,
            }
            for standing in score.standings()
        ],
    }
