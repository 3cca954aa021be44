"""The lessons teach what the books play."""

import pytest

from dicecup import Round, Rules
from dicecup.api import QUESTIONS
from dicecup.coach.explorer import explore
from dicecup.study.lessons import SCRIPTS
from dicecup.words import LANGUAGES, Message

LATER = [key for key in SCRIPTS if key[1] != "first"]


def shares(round_):
    found = explore(round_.bidding, round_.hands[round_.bidding.turn])
    assert found.source == "book"
    return {str(each.call): each.share for each in found.calls}


@pytest.mark.parametrize(("game", "topic"), LATER)
def test_every_call_and_figure_is_the_books(game, topic):
    script = SCRIPTS[game, topic]
    round_ = Round.start(Rules.preset(game), script.hands, script.opener)
    for step in script.steps:
        for call in step.replies:
            assert shares(round_)[call] > 0.03
            round_ = round_.play(call)
        if step.task:
            assert next(iter(shares(round_))) == step.task
        if step.share:
            assert step.share == round(100 * shares(round_)[step.task])
        if step.holds:
            made = round_.play(step.about) if step.about == step.task else round_
            assert step.holds == pytest.approx(explore(made.bidding).reading.held_after, abs=0.051)
        round_ = round_.play(step.task) if step.task else round_
    assert round_.outcome.loser == 1


@pytest.mark.parametrize(("game", "topic"), LATER)
def test_the_sentences_fit_the_cups(game, topic):
    lesson = QUESTIONS["/lesson"]({"rules": game, "topic": topic, "names": ["A", "B", "C"]})
    texts = [step["text"] for step in lesson["steps"]]
    for text in (*texts, lesson["moral"]):
        assert all(Message.from_json(text).say(language) for language in LANGUAGES)
    challenged, hand = texts[-1]["params"], lesson["steps"][0]["spot"]["hand"]
    if topic == "bluffing":
        assert 1 not in hand and max(map(hand.count, hand)) == 2
        assert challenged["held"] == min(map(hand.count, range(2, 7)))
    else:
        assert challenged["held"] == 0
    if topic == "wilds":
        assert lesson["moral"]["params"]["if_wild"] >= challenged["number"]


def test_the_book_opens_one_raven_as_the_lesson_says():
    opened = Round.start(Rules.preset("raven"), [(1,) * 6] * 2).play("1x1")
    reading = explore(opened.bidding).reading
    assert reading.share > 0.5 and reading.groups[0][1] > 0.75
