"""The first lessons. Each is a scripted round, and every number in it comes from the engine."""

from collections.abc import Sequence
from typing import NamedTuple

from dicecup.api import schemas
from dicecup.api.spots import spot
from dicecup.game.calls import Bid, call_in_words
from dicecup.game.counting import count_cups
from dicecup.game.names import clean_name
from dicecup.game.reading import read_call
from dicecup.game.round import Round, View
from dicecup.game.rules import Rules
from dicecup.odds.chances import held
from dicecup.serialization import text
from dicecup.table.views.rounds import counting, reveal
from dicecup.table.views.table import rules_view
from dicecup.words import Message, Param


class _Step(NamedTuple):
    topic: str  # its sentence is `lesson.<game>.<topic>`
    replies: tuple[str, ...] = ()  # what the others call first
    about: str | None = None  # the bid to explain
    task: str | None = None  # the learner's call


_HANDS = {
    "raven": ((1, 2, 4, 4, 4, 6), (1, 1, 1, 4, 5, 5)),
    "dahua": ((1, 5, 5, 5, 5), (2, 3, 6, 6, 6), (1, 1, 3, 5, 6)),
}
_STEPS = {
    "raven": (
        _Step("cups"),
        _Step("bids", about="3x4"),
        _Step("open", about="3x4", task="3x4"),
        _Step("ravens", ("4x1",), about="4x1"),
        _Step("raise", about="4x4", task="4x4"),
        _Step("challenge", ("5x5",), about="5x5", task="challenge"),
    ),
    "dahua": (
        _Step("cups"),
        _Step("bids", about="4x5"),
        _Step("minimum", about="4x5"),
        _Step("open", about="4x5", task="4x5"),
        _Step("ladder", ("4x6", "5x3")),
        _Step("zhai", about="5x5z", task="5x5z"),
        _Step("ones", ("5x1z",), about="5x1z"),
        _Step("challenge", ("6x6z",), about="6x6z", task="challenge 2"),
    ),
}


def lesson(body: schemas.LessonQuery) -> schemas.Lesson:
    """Return a first lesson's steps and its reveal. The learner has the first seat."""
    game, names = body["rules"], [clean_name(name) for name in body["names"]]
    rules = Rules.preset(game)
    round_ = Round.start(rules, _HANDS[game])
    steps = []
    for step in _STEPS[game]:
        for call in step.replies:
            round_ = round_.play(call)
        steps.append(_explained(step, round_.view(0), names))
        if step.task:
            round_ = round_.play(step.task, 0)
    outcome = round_.outcome
    assert outcome is not None
    if_wild = count_cups(rules, round_.hands, outcome.bid.face, wild=True)
    moral = Message(
        f"lesson.{game}.moral", if_wild=if_wild, target=str(rules.target), draw=rules.target - 1
    )
    return {
        "rules": rules_view(rules),
        "steps": steps,
        "reveal": reveal(round_, 1, names),
        "moral": text(moral),
    }


def _explained(step: _Step, view: View, names: Sequence[str]) -> schemas.LessonStep:
    rules, bidding = view.rules, view.bidding
    facts: dict[str, Param] = {
        "dice": rules.dice,
        "total": bidding.dice_in_play,
        "hidden": bidding.dice_in_play - len(view.hand),
    }
    if step.topic == "minimum":
        openings = [call for call in view.legal_calls() if isinstance(call, Bid)]
        facts["players"] = len(bidding.dice)
        facts["wild"] = min(bid.count for bid in openings if not bid.zhai)
        facts["zhai"] = min(bid.count for bid in openings if bid.zhai)
    if bidding.bidder is not None:
        facts["name"] = names[bidding.bidder]
    counts = None
    if step.about and isinstance(bid := read_call(step.about), Bid):
        counts = counting(rules, view.hand, bid.face, bidding.wild_after(bid))
        own = held(view, bid)
        facts |= {"held": own, "need": bid.count - own, "number": bid.count, "face": bid.face}
        facts["bid"] = call_in_words(bid, ravens=rules.ravens)
    return {
        "text": text(Message(f"lesson.{rules.name}.{step.topic}", **facts)),
        "spot": spot(view),
        "bid": step.about,
        "counts": counts,
        "task": step.task,
    }
