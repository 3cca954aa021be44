"""No wait can be held for ever, and nothing happens at an empty table."""

import pytest

from dicecup import Refusal
from tests.table.party import Party, started


def test_a_reveal_lasts_until_all_present_are_ready():
    party = started("Ann", "Bo", "Cy")
    party.play_round()
    party.wait(120)
    party.drop("Cy")
    assert party.do("Ann", "ready")["waiting_for"] == [1]
    assert party.do("Bo", "ready")["round"] == 2


def test_an_idle_player_holds_a_reveal_for_twenty_seconds():
    party = started("Ann", "Bo")
    party.play_round()
    assert party.do("Bo", "ready")["seconds_left"] == 20
    party.wait(19)
    assert party.view()["phase"] == "reveal"
    party.wait(1)
    assert party.view()["phase"] == "bidding"


def test_the_host_can_move_a_reveal_on_but_not_a_turn():
    party = started("Ann", "Bo")
    party.play_round()
    assert party.do("Ann", "move_on")["round"] == 2
    with pytest.raises(Refusal, match="Nudge"):
        party.do("Ann", "move_on")


def level_match():
    party = started("Ann", "Bo", rules="raven")
    for loser in ["Ann", "Bo"] * 4:
        party.play_round(loser)
        party.all_ready()
    assert (party.view()["phase"], party.column("points")) == ("tiebreak", [4, 4])
    return party


def test_a_tiebreak_needs_both_and_then_a_lead_of_two():
    party = level_match()
    assert party.do("Ann", "tiebreak", agree=True)["waiting_for"] == [1]
    assert party.do("Bo", "tiebreak", agree=True)["tiebreak"]
    party.play_round("Bo")
    assert party.all_ready()["phase"] == "bidding"
    party.play_round("Bo")
    assert party.all_ready()["summary"]["winners"] == [0]


@pytest.mark.parametrize("silent", [True, False])
def test_a_no_or_a_silence_is_a_draw(silent):
    party = level_match()
    party.do("Ann", "tiebreak", agree=True)
    party.wait(60) if silent else party.do("Bo", "tiebreak", agree=False)
    assert party.view()["summary"]["winners"] == [0, 1]


def test_the_turn_clock_calls_for_a_slow_player_and_is_off_by_default():
    party = started("Ann", "Bo")
    party.wait(400)
    assert party.view()["bids"] == []
    party.do("Ann", "options", clock=10)
    party.wait(9)
    assert party.view()["bids"] == []
    party.wait(1)
    assert len(party.view()["bids"]) == 1
    assert party.view()["news"][-1]["text"]["code"] == "news.timed_out"


def test_with_nobody_present_bots_and_clocks_pause():
    party = Party("Ann")
    for _ in range(2):
        party.do("Ann", "add_bot", bot="odds")
    party.do("Ann", "options", clock=5)
    party.do("Ann", "start")
    party.drop("Ann")
    party.wait(100)
    assert party.view()["bids"] == []
    party.come_back("Ann")
    party.wait(1)
    assert party.view()["bids"] == []  # the clock starts again, and bots take a human's time
    party.wait(5)
    assert party.view()["bids"]


def test_bots_play_on_for_a_person_who_only_watches():
    party = Party("Ann", round_limit=2)
    for _ in range(2):
        party.do("Ann", "add_bot", bot="odds")
    party.do("Ann", "sit_out")
    party.do("Ann", "start")
    party.wait(200)
    assert (party.view()["phase"], party.column("played")) == ("over", [0, 2, 2])


def test_staying_present_changes_no_version():
    party = started("Ann", "Bo")
    version = party.view()["version"]
    party.wait(200)
    assert party.view()["version"] == version
    party.drop("Bo")
    assert party.view()["version"] == version + 1


def test_an_idle_host_cannot_keep_a_newcomer_waiting():
    party = started("Ann", "Bo")
    party.play_round()
    party.join("Cy")
    party.wait(20)
    assert party.column("dice") == [5, 5, 5]


@pytest.mark.parametrize("still_here", [True, False])
def test_time_that_the_server_was_down_counts_against_nobody(still_here):
    timed, voting = started("Ann", "Bo"), level_match()
    timed.do("Ann", "options", clock=30)
    voting.do("Ann", "tiebreak", agree=True)
    for party in (timed, voting):
        if not still_here:
            party.connected.clear()
        party.now += 600
        party.wait(2)
    assert (timed.view()["bids"], voting.view()["phase"]) == ([], "tiebreak")
    assert timed.view()["seconds_left"] == (29 if still_here else None)


def test_an_idle_player_on_turn_can_be_nudged_by_anyone_and_stays_on_the_clock():
    party = started("Ann", "Bo", "Cy")
    slow = party.on_turn
    other = next(name for name in ("Bo", "Cy") if name != slow)
    assert not party.view(slow)["you"]["may_nudge"]
    assert party.do(other, "nudge")["seconds_left"] == 30
    party.do(slow, "here")  # is no move, and buys no time
    party.wait(30)
    view = party.view()
    assert (view["bids"][0]["by"], view["seats"][view["opener"]]["idle"]) == ("clock", True)
    assert (view["nudged"], view["seconds_left"]) == (False, None)
    party.bid()
    party.bid()
    assert party.view()["seconds_left"] == 30
    assert party.do(slow, "here")["seconds_left"] is None


@pytest.mark.parametrize("answers", [True, False])
def test_a_host_who_ignores_a_nudge_hands_over_until_they_stir(answers):
    party = Party("Ann", "Bo")
    party.do("Bo", "nudge")
    if answers:
        party.do("Ann", "here")
    party.wait(30)
    assert party.view()["host"] == (0 if answers else 1)
    assert party.do("Ann", "react", emote="think")["host"] == 0


def test_a_clock_that_is_set_back_delays_nothing():
    party = started("Ann", "Bo")
    party.do("Ann", "options", clock=30)
    party.do("Ann", "react", emote="clap")
    active_at = party.table.bookkeeping.active_at
    party.now -= 3600
    assert (party.view()["seconds_left"], party.wake_at) == (30, party.now)
    party.wait(3)
    party.do("Ann", "react", emote="clap")
    party.wait(28)
    assert (len(party.view()["bids"]), party.table.bookkeeping.active_at) == (1, active_at)


def test_an_idle_host_cannot_hold_a_game_that_is_short_of_players():
    party = started("Ann", "Bo")
    party.play_round()
    party.do("Ann", "sit_out")
    assert party.do("Bo", "ready")["you"]["may_nudge"]
    assert party.do("Bo", "nudge")["seconds_left"] == 30
    party.wait(30)
    assert party.do("Bo", "end")["phase"] == "over"
