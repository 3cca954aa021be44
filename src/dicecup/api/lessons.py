"""The lessons' handler: it plays a script through the engine."""

from collections.abc import Sequence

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
from dicecup.study.lessons import SCRIPTS, Step
from dicecup.table.views.rounds import counting, reveal
from dicecup.table.views.table import rules_view
from dicecup.words import Message, Param


def lesson(body: schemas.LessonQuery) -> schemas.Lesson:
    """Return a lesson's steps and its reveal. The learner has the first seat."""
    rules, names = Rules.preset(body["rules"]), [clean_name(name) for name in body["names"]]
    script = SCRIPTS[rules.name, body.get("topic", "first")]
    round_ = Round.start(rules, script.hands, script.opener)
    steps = []
    for step in script.steps:
        for call in step.replies:
            round_ = round_.play(call)
        steps.append(_explained(step, round_.view(0), names))
        if step.task:
            round_ = round_.play(step.task, 0)
    outcome = round_.outcome
    assert outcome is not None
    if_wild = count_cups(rules, round_.hands, outcome.bid.face, wild=True)
    moral = Message(
        f"lesson.{script.moral}", if_wild=if_wild, target=str(rules.target), draw=rules.target - 1
    )
    return {
        "rules": rules_view(rules),
        "steps": steps,
        "reveal": reveal(round_, 1, names),
        "moral": text(moral),
    }


def _explained(step: Step, view: View, names: Sequence[str]) -> schemas.LessonStep:
    rules, bidding = view.rules, view.bidding
    facts: dict[str, Param] = {
        "dice": rules.dice,
        "total": bidding.dice_in_play,
        "hidden": bidding.dice_in_play - len(view.hand),
    }
    if step.text == "dahua.minimum":
        openings = [call for call in view.legal_calls() if isinstance(call, Bid)]
        facts["players"] = len(bidding.dice)
        facts["wild"] = min(bid.count for bid in openings if not bid.zhai)
        facts["zhai"] = min(bid.count for bid in openings if bid.zhai)
    if step.holds:
        facts |= {"holds": str(step.holds), "usual": f"{rules.dice / 3:.1f}"}
    if step.share:
        facts["share"] = step.share
    if bidding.bidder is not None:
        facts["name"] = names[bidding.bidder]
    counts = None
    if step.about and isinstance(bid := read_call(step.about), Bid):
        counts = counting(rules, view.hand, bid.face, bidding.wild_after(bid))
        own = held(view, bid)
        facts |= {"held": own, "need": bid.count - own, "number": bid.count, "face": bid.face}
        facts["bid"] = call_in_words(bid, ravens=rules.ravens)
    return {
        "text": text(Message(f"lesson.{step.text}", **facts)),
        "spot": spot(view),
        "bid": step.about,
        "counts": counts,
        "task": step.task,
    }
