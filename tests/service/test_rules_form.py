"""The questions behind the house-rules form."""

import pytest

from dicecup import BadRules
from dicecup.api import QUESTIONS
from dicecup.game.presets import RULE_SETS
from dicecup.words import Message


def ask(**settings):
    return QUESTIONS["/rules"]({"rules": "dahua", "settings": settings, "mend": True})


@pytest.mark.parametrize("settings", RULE_SETS["dahua"].values())
def test_a_ready_made_set_needs_no_mending_in_any_order(settings):
    answer = ask(**dict(reversed(settings.items())))
    assert (set(answer["rules"]["house_rules"]), answer["left_out"]) == (set(settings), [])


def test_what_cannot_be_used_is_left_out_and_named_in_the_readers_language():
    answer = ask(redoubles=2, max_stake=99, bounce=True)
    assert answer["rules"]["house_rules"] == ["bounce"]
    assert {item["setting"]: item["lapsed"] for item in answer["left_out"]} == {
        "max_stake": False,
        "redoubles": True,
    }
    assert "max_stake" not in Message.from_json(answer["left_out"][0]["text"]).say("zh-Hans")


def test_unless_asked_to_mend_it_refuses():
    with pytest.raises(BadRules, match="max_stake"):
        QUESTIONS["/rules"]({"rules": "dahua", "settings": {"max_stake": 99}})
