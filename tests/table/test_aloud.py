"""Rounds bid out loud."""

import pytest

from dicecup import Refusal
from tests.table.party import Party, started

SHOUT = {"bid": "15x6", "bidder": 0, "caller": 1, "call": "challenge 2"}


@pytest.fixture
def party():
    return started("Ann", "Bo", "Cy", aloud=True)


def test_the_cups_open_only_when_both_confirm(party):
    assert party.view("Ann")["legal"] == []
    assert party.do("Cy", "shout", **SHOUT)["waiting_for"] == [0, 1]
    with pytest.raises(Refusal, match="nothing for you"):
        party.do("Cy", "confirm", agree=True)
    assert party.do("Ann", "confirm", agree=True)["reveal"] is None
    assert party.do("Bo", "confirm", agree=True)["reveal"]["loser"] == 0
    assert party.column("points") == [2, 0, 0]


def test_nobody_opens_the_cups_alone_even_if_the_others_are_away(party):
    party.drop("Bo")
    party.drop("Cy")
    party.do("Ann", "shout", **SHOUT | {"bidder": 2})
    party.do("Ann", "confirm", agree=True)
    with pytest.raises(Refusal):
        party.do("Ann", "confirm", agree=True)
    party.wait(60)
    assert (party.view()["claim"], party.view()["reveal"]) == (None, None)


def test_a_third_person_confirms_for_one_who_is_away(party):
    party.drop("Bo")
    party.do("Ann", "shout", **SHOUT)
    assert party.view("Cy")["you"]["may_confirm"]
    assert party.do("Cy", "confirm", agree=True)["phase"] == "reveal"


def test_a_rejected_entry_leaves_the_round_as_it_was(party):
    dice = party.view("Bo")["you"]["dice"]
    party.do("Ann", "shout", **SHOUT)
    view = party.do("Bo", "confirm", agree=False)
    assert (view["claim"], view["phase"], view["you"]["dice"]) == (None, "bidding", dice)


@pytest.mark.parametrize("wild", [True, False])
def test_the_count_follows_whether_ones_were_wild(party, wild):
    party.do("Ann", "shout", **SHOUT, wild=wild)
    reveal = party.do("Bo", "confirm", agree=True)["reveal"]
    dice = [die for cup in reveal["cups"] for die in cup["dice"]]
    assert 1 in dice
    assert reveal["count"] == dice.count(6) + wild * dice.count(1)


def test_a_slip_is_corrected_in_the_next_round_without_touching_its_cups(party):
    party.do("Ann", "shout", **SHOUT)
    party.do("Bo", "confirm", agree=True)
    party.all_ready()
    dice = party.view("Cy")["you"]["dice"]
    with pytest.raises(Refusal, match="two players or the host"):
        party.do("Cy", "correct", **SHOUT)
    with pytest.raises(Refusal, match="Only the host"):
        party.do("Bo", "correct", **SHOUT | {"bidder": 2})
    party.do("Bo", "correct", **SHOUT | {"call": "challenge"})
    assert party.column("points") == [1, 0, 0]
    party.do("Ann", "correct", **SHOUT | {"bidder": 2, "call": "challenge 3"})
    view = party.view("Cy")
    assert (party.column("points"), view["opener"], view["you"]["dice"]) == ([0, 0, 3], 2, dice)
    assert view["reveal"]["corrected"]


def test_a_correction_can_reopen_a_game_that_the_slip_ended():
    party = started("Ann", "Bo", "Cy", aloud=True, penalty_limit=2)
    party.do("Ann", "shout", **SHOUT)
    party.do("Bo", "confirm", agree=True)
    assert party.all_ready()["phase"] == "over"
    party.do("Ann", "correct", **SHOUT | {"call": "challenge"})
    assert party.all_ready()["phase"] == "bidding"


def test_bots_and_shouting_do_not_mix():
    party = Party("Ann")
    party.do("Ann", "add_bot", bot="odds")
    with pytest.raises(Refusal, match="cannot hear"):
        party.do("Ann", "options", aloud=True)


def test_a_correction_cannot_wipe_out_a_round_that_is_being_tapped(party):
    party.do("Ann", "shout", **SHOUT)
    party.do("Bo", "confirm", agree=True)
    party.do("Ann", "options", aloud=False)
    party.all_ready()
    with pytest.raises(Refusal, match="can be corrected"):
        party.do("Ann", "correct", **SHOUT | {"call": "challenge"})


def test_whoever_left_is_not_brought_back_by_a_correction_or_a_redeal():
    shout = {"bid": "12x6", "bidder": 0, "caller": 1}
    match = started("Ann", "Bo", rules="raven", aloud=True, target=2)
    for _ in range(2):
        match.do("Ann", "shout", **shout)
        match.do("Bo", "confirm", agree=True)
        match.all_ready()
    match.do("Bo", "leave")
    assert not match.view("Ann")["you"]["may_correct"]
    dudo = started("Ann", "Bo", "Cy", rules="dudo", aloud=True)
    dudo.do("Cy", "leave")
    dudo.do("Ann", "move_on")
    assert dudo.column("dice") == [5, 5, 0]


def test_the_last_one_left_in_a_shouted_round_is_told_why_it_cannot_end():
    party = started("Ann", "Bo", aloud=True)
    party.do("Bo", "leave")
    assert party.view()["short_of_players"]
