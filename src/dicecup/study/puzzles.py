"""Puzzles: positions as JSON, with only what the player to call may know."""

from collections.abc import Iterable
from typing import TypedDict

from dicecup import coach
from dicecup.game.calls import Call
from dicecup.game.round import View
from dicecup.game.rules import Rules
from dicecup.study.decisions import StudiedRound
from dicecup.text.judging import cup_text, own_view, seat_letters
from dicecup.words import Refusal

MOST_CALLS = 120  # before the one to find; as many as a review on the page grades


class Puzzle(TypedDict):
    """A position as `dicecup odds` takes it. The player is seat A, and is on turn."""

    rules: str
    settings: dict[str, bool | int | str | None]
    hand: list[int]
    others: list[int]  # the sizes of the other cups, clockwise
    calls: list[str]  # each names its seat, as "B: 6x4"
    palifico: bool


def puzzle_of(view: View) -> Puzzle:
    dice = view.bidding.dice
    seats = [seat for seat in (*range(view.seat, len(dice)), *range(view.seat)) if dice[seat]]
    letters = dict(zip(seats, seat_letters(len(seats)), strict=True))
    return {
        "rules": view.rules.name,
        "settings": dict(view.rules.house_rules),
        "hand": list(view.hand),
        "others": [dice[seat] for seat in seats[1:]],
        "calls": [f"{letters[seat]}: {call}" for seat, call in view.moves],
        "palifico": view.bidding.palifico,
    }


def view_of(puzzle: Puzzle) -> View:
    """Return a puzzle's view. It may come from a client, so the rules check it again."""
    if len(puzzle["calls"]) > MOST_CALLS or not all(size > 0 for size in puzzle["others"]):
        raise Refusal("not_a_puzzle")
    rules = Rules.preset(puzzle["rules"], **puzzle["settings"])
    hand = cup_text(puzzle["hand"])
    view = own_view(rules, hand, puzzle["others"], puzzle["calls"], puzzle["palifico"])
    if view.turn != view.seat:
        raise Refusal("not_a_puzzle")
    return view


def is_right(grade: coach.Grade) -> bool:
    """Return whether an answer counts as right: any call that a review would not flag does."""
    return not grade.flagged


def clearly_wrong(view: View, call: Call) -> bool:
    return coach.grade(view, call).verdict in ("mistake", "blunder")


def mistakes(rounds: Iterable[StudiedRound]) -> list[Puzzle]:
    """Return puzzles for the player's flagged calls on turn.

    A puzzle has no past. That only ever excuses a call, so the puzzle flags the same call.
    """
    return [
        puzzle_of(each.view)
        for studied in rounds
        for each in studied.decisions
        if each.flagged and each.view.turn == each.view.seat and len(each.view.moves) <= MOST_CALLS
    ]
