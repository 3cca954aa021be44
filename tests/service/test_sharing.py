"""The routes with which a host's page serves a table, and carries on a lost one."""

from itertools import count

import pytest

from dicecup.text import record
from tests.service.worker import Worker


class Shared(Worker):
    def __init__(self, rules="dahua", names=("Mei", "Bo", "Cy")):
        super().__init__(shared=True)
        self.ids, self.names = count(), names
        opened = self.ask("/tables", {"name": names[0], "rules": rules})["body"]
        self.path, self.tokens = f"/tables/{opened['code']}", [opened["token"]]
        self.tokens += [self.at("/seats", {"name": name})["token"] for name in names[1:]]

    def at(self, what="", body=None, seat=None):
        token = None if seat is None else self.tokens[seat]
        return self.ask(self.path + what, body, token)["body"]

    def do(self, seat, type, **fields):
        view = self.at("/commands", {"id": next(self.ids), "type": type, **fields}, seat)
        assert "error" not in view, view
        return view

    def serve(self, after=0, reachable_for=1e6, quiet_for=0, gone=()):
        self.now += after
        tokens = [token for token in self.tokens if token not in gone]
        times = {"reachable_for": reachable_for, "quiet_for": quiet_for}
        views = self.at("/serve", {"tokens": tokens, "gone": gone, **times})
        return views["public"] | views["spectator"] | views

    def play_round(self):
        view = self.at()
        bid = [call for call in self.at(seat=view["turn"])["legal"] if "x" in call][-1]
        view = self.do(view["turn"], "call", call=bid, step=view["step"])
        self.do(view["turn"], "call", call="challenge", step=view["step"])
        return self.do(0, "move_on")

    def carry_on(self, owner="Bo", **changes):
        """Return a new device's table, and its reply to carrying this one on."""
        view, new = self.at(), Shared(self.at()["rules"]["name"], [owner])
        text = self.at("/record") if view["reveal"] else None
        body = {"seats": view["seats"], "options": view["options"], "owner": owner, "record": text}
        tokens = new.at("/carry-on", body | changes)
        new.tokens = [tokens.get(seat["name"]) for seat in new.at()["seats"]]
        return new, tokens


def timed():
    table = Shared()
    table.do(0, "options", clock=30)
    table.do(0, "start")
    return table


def test_serving_gives_each_token_its_own_view():
    table = timed()
    table.tokens.append("a stranger's")
    served = table.serve()
    for seat in range(3):
        assert served["public"] | served["private"][seat] == table.at(seat=seat)
    assert served["private"][3] == served["spectator"]
    assert served["public"] | served["spectator"] == table.at()


def test_only_serving_lets_a_shared_tables_time_pass():
    table = timed()
    version = table.serve()["version"]
    table.now += 31
    assert table.at(f"?after={version}", seat=0)["bids"] == []
    assert table.serve()["bids"][0]["by"] == "clock"


@pytest.mark.parametrize("outage", [10, 29, 31, 60, 86_400])
def test_a_clock_starts_again_after_an_outage(outage):
    table = timed()
    served = table.serve(after=outage, reachable_for=0.5)
    assert (served["bids"], served["seconds_left"]) == ([], 30)
    assert all(seat["present"] for seat in served["seats"])
    assert table.serve(after=10, reachable_for=10.5)["seconds_left"] == 20
    assert len(table.serve(after=20, reachable_for=30.5)["bids"]) == 1


def test_no_clock_runs_out_during_an_outage():
    table = timed()
    version = table.serve(reachable_for=0)["version"]
    assert table.serve(after=10, reachable_for=0)["version"] == version
    assert [table.serve(after=20, reachable_for=0)["bids"] for _ in range(4)] == [[]] * 4


def test_time_is_up_only_once_a_guest_has_been_heard_since():
    table = timed()
    assert table.serve(after=31, quiet_for=4)["bids"] == []
    assert len(table.serve(after=1, quiet_for=1)["bids"]) == 1


def test_a_guest_who_has_gone_is_soon_away():
    table = timed()
    table.serve(after=40)
    table.serve(gone=table.tokens[2:])
    table.tokens.pop()
    assert [seat["present"] for seat in table.serve(after=5)["seats"]] == [True, True, False]


@pytest.mark.parametrize("route", ["/serve", "/carry-on"])
def test_a_guest_has_neither_route(route):
    table = Shared()
    table.sender = {"guest": "a key"}
    assert table.at(route, {})["error"] == "no_such_route"


def test_an_evening_is_carried_on_with_all_who_came_and_went():
    old = Shared(names=("Mei", "Bo", "Cy", "Di"))
    old.do(0, "start")
    old.play_round()
    old.do(2, "sit_out")
    old.play_round()
    old.do(3, "leave")
    old.do(0, "add_bot", bot="odds")
    old.at("/seats", {"name": "Ed"})
    before = old.do(0, "options", unit="sips", locked=True)
    new, tokens = old.carry_on()
    after = new.at(seat=1)
    assert sorted(tokens) == ["Bo", "Cy", "Ed", "Mei"]
    for field in ("name", "bot", "character", "points", "played", "sitting_out", "left"):
        assert [seat[field] for seat in after["seats"]] == [seat[field] for seat in before["seats"]]
    assert [seat["dice"] for seat in after["seats"]] == [5, 5, 0, 0, 5, 5]
    assert (after["round"], after["host"], after["options"]) == (3, 1, before["options"])
    assert record.loads(new.at("/record")).rounds == record.loads(old.at("/record")).rounds
    assert new.ask(new.path, None, old.tokens[0])["status"] == 401


@pytest.mark.parametrize("rules", ["raven", "dudo", "classic"])
def test_a_game_that_is_carried_on_is_played_to_its_end(rules):
    old = Shared(rules, ("Mei", "Bo"))
    old.do(0, "start")
    before = old.play_round()
    new, _ = old.carry_on("Mei")
    view = new.at(seat=0)
    assert [(seat["points"], seat["dice"]) for seat in view["seats"]] == [
        (seat["points"], seat["dice"]) for seat in before["seats"]
    ]
    while view["phase"] == "bidding":
        view = new.play_round()
    assert len(record.loads(new.at("/record")).rounds) == view["round"] > 1


def test_someone_who_left_in_the_unfinished_round_stays_out():
    old = Shared("dudo")
    old.do(0, "start")
    old.play_round()
    old.do(2, "leave")
    new, _ = old.carry_on()
    assert [bool(seat["dice"]) for seat in new.at()["seats"]] == [True, True, False]


def test_with_no_finished_round_the_players_are_carried_to_a_lobby():
    new, _ = timed().carry_on()
    assert [seat["name"] for seat in new.do(1, "start")["seats"]] == ["Mei", "Bo", "Cy"]


def seat(name, bot=None):
    return {"name": name, "bot": bot, "sitting_out": False, "resigned": False, "left": False}


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"record": "poker"}, "file_not_toml"),
        ({"seats": [seat("Bo"), seat("bo")]}, "name_taken"),
        ({"seats": [seat("Bo"), seat("Eve", "os:system")]}, "unknown_bot"),
        ({"seats": [seat("Mei"), seat("Cy")]}, "no_such_player"),
    ],
)
def test_what_a_false_host_sent_is_refused(changes, error):
    assert Shared().carry_on(**changes)[1]["error"] == error
