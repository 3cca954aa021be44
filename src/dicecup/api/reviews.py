"""Review a game a page at a time. Nothing is kept between pages, so the client sends the rounds."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from typing import Any

from dicecup import coach
from dicecup.api import schemas
from dicecup.api.spots import rules_of, spot
from dicecup.game.counting import count_cups
from dicecup.game.errors import BadDeal
from dicecup.game.game import Game
from dicecup.game.names import clean_name
from dicecup.game.round import MEMORY, Round
from dicecup.game.rules import Rules
from dicecup.game.score import MAX_SEATS
from dicecup.serialization import text
from dicecup.table.storage import round_json
from dicecup.table.storage.round_json import PlayedRound
from dicecup.table.views.rounds import counting, reveal
from dicecup.table.views.table import rules_view
from dicecup.text import record
from dicecup.words import Refusal

PAGE_MOVES = 40  # a round with more has a page to itself
ROUND_MOVES = 120  # a round with more is shown without grades

_LARGEST_TOTAL = 10**9


def played_game(game: Game) -> schemas.PlayedGame:
    """Return a game's finished rounds, in pages to be graded."""
    if not game.rounds:
        raise Refusal("no_finished_round")
    pages: list[list[PlayedRound]] = []
    room = 0
    for round_ in game.rounds:
        if len(round_.moves) > room:
            pages.append([])
            room = PAGE_MOVES
        pages[-1].append(round_json.encode(round_))
        room -= len(round_.moves)
    return {
        "rules": rules_view(game.rules),
        "names": list(game.names),
        "bots": [player.bot for player in game.players],
        "pages": pages,
    }


def review_record(body: schemas.Upload) -> schemas.PlayedGame:
    """Return a record's rounds, in pages to be graded."""
    return played_game(record.loads(body["record"]))


def grade_page(body: schemas.PageToGrade) -> schemas.GradedPage:
    """Grade one page of rounds, and add them to the summary of the pages before it."""
    rules, page = rules_of(body), body["rounds"]
    if len(page) > PAGE_MOVES or (len(page) > 1 and moves_in(page) > PAGE_MOVES):
        raise Refusal("page_too_long", limit=PAGE_MOVES)
    names = [clean_name(name) for name in body["names"][:MAX_SEATS]]
    if any(len(played["hands"]) > len(names) for played in page):
        raise Refusal("names_missing")
    _check_summary(summary := body.get("summary") or coach.Summary())
    if len(summary.seats) > len(names):
        raise Refusal("names_missing")
    past, graded = read_past(rules, body.get("past", ())), []
    for played in page:
        round_ = read_round(rules, played)
        # Like a round bid out loud, an endless one has its luck and its loser, but no grades.
        subject = replace(round_, aloud=True) if len(round_.moves) > ROUND_MOVES else round_
        reviewed = coach.review_round(subject, past)
        summary = summary.add(reviewed)
        graded.append(_graded(round_, reviewed, summary.rounds, names))
        past.append(round_)
    results: list[schemas.SeatResult] = [
        {"story": text(summary.story(seat.seat, rules, names)), "account": seat.account.in_tenths()}
        for seat in summary.seats
    ]
    return {"rounds": graded, "summary": summary, "results": results}


def retry(body: schemas.Retry) -> schemas.Attempt:
    """Return what the maker of a move knew and could have called, and the grade of any `call`."""
    rules, call = rules_of(body), body.get("call")
    view = coach.view_before(
        read_round(rules, body["round"]), body["move"], read_past(rules, body.get("past", ()))
    )
    grade = None if call is None else coach.grade(view, call)
    return {"spot": spot(view), "grade": grade}


def moves_in(rounds: Sequence[PlayedRound]) -> int:
    return sum(len(played["moves"]) for played in rounds)


def read_round(rules: Rules, played: PlayedRound) -> Round:
    """Return a round from its JSON, and refuse one that is not finished."""
    round_ = round_json.decode(rules, played)
    if round_.turn is not None:
        raise BadDeal("round_unfinished")
    return round_


def read_past(rules: Rules, past: Sequence[PlayedRound]) -> list[Round]:
    return [read_round(rules, played) for played in past[-MEMORY:]]


def _check_summary(summary: coach.Summary) -> None:
    """Refuse a summary that cannot be the one that went out with the page before."""
    in_order = [seat.seat for seat in summary.seats] == list(range(MAX_SEATS))[: len(summary.seats)]
    signed = all(s.account.own_calls <= 0 <= s.account.other_calls for s in summary.seats)
    if not (in_order and signed and summary.rounds >= 0 and _is_in_range(astuple(summary))):
        raise Refusal("foreign_summary")


def _is_in_range(value: Any) -> bool:
    return (
        all(map(_is_in_range, value)) if isinstance(value, tuple) else abs(value) < _LARGEST_TOTAL
    )


def _graded(
    round_: Round, reviewed: coach.RoundReview, number: int, names: Sequence[str]
) -> schemas.GradedRound:
    steps = round_.replay() if reviewed.grades else ()
    return {
        "grades": reviewed.grades,
        "truths": [_count_standing_bid(before.play(call, seat)) for before, (seat, call) in steps],
        "luck": reviewed.luck,
        "chart": reviewed.chart,
        "reveal": reveal(round_, number, names),
    }


def _count_standing_bid(round_: Round) -> schemas.BidCount:
    rules, bid, wild = round_.rules, round_.bidding.bid, round_.bidding.wild
    assert bid is not None
    return {
        "bid": str(bid),
        "count": count_cups(rules, round_.hands, bid.face, wild),
        "counts": [counting(rules, hand, bid.face, wild) for hand in round_.hands],
    }
