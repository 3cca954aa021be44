"""What the rate limits charge for, and what they tell a caller who has used one up."""

import sqlite3
from contextlib import closing
from itertools import count
from types import SimpleNamespace

import pytest

from dicecup.server.http import limits as http_limits
from dicecup.server.storage import store
from dicecup.service import limits
from dicecup.service.limits import Limits
from tests.server.harness import Person
from tests.server.test_guards import refusal


@pytest.fixture(autouse=True)
def time(monkeypatch):
    """The limits' clock, which stands still until a test adds to `now`."""
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(limits, "time", clock)
    return clock


def ask(server, cost):
    """Send a heavy request, padded to cost so much."""
    body = {"rules": "raven", "seat": 0, "rounds": [], "pad": "x" * 200_000 * (cost - 1)}
    return server.http.post("/api/study/rounds", json=body)


def test_tables_and_commands_are_rate_limited(serve):
    server = serve(limits=Limits(tables_per_hour=1, commands_burst=2, commands_per_second=1))
    ann = server.host()
    answer = server.http.post("/api/tables", json={"name": "Ann", "rules": "raven"})
    assert (*refusal(answer), answer.headers["retry-after"]) == (429, "too_many_tables", "3600")
    assert [ann.send("ready").status_code for _ in range(3)] == [200, 200, 429]
    assert ann.invite("Bo").send("ready").status_code == 200


def test_guessing_codes_stops_but_those_seated_play_on(serve):
    server = serve(limits=Limits(wrong_codes_per_minute=2))
    ann = server.host()
    assert [Person(server, "BBBBBB").get().status_code for _ in range(3)] == [404, 404, 429]
    assert refusal(ann.spectator().get()) == (429, "too_many_wrong_codes")
    assert ann.get().status_code == 200


def test_a_request_over_the_limit_takes_nothing_and_is_told_when_to_return(serve, time):
    server = serve(limits=Limits(heavy_per_minute=6))
    assert ask(server, 6).status_code == 200
    for wait in (20, 17, 14, 11, 8, 5, 2):
        for _ in range(3):
            answer = ask(server, 2)
            assert (answer.status_code, answer.headers["retry-after"]) == (429, str(wait))
        time.now += 3
    assert [ask(server, 2).status_code for _ in range(2)] == [200, 429]


def test_a_request_that_costs_more_than_the_whole_limit_needs_only_a_full_one(serve, time):
    server = serve(limits=Limits(heavy_per_minute=2))
    assert ask(server, 4).status_code == 200
    time.now += int(ask(server, 4).headers["retry-after"])
    assert ask(server, 4).status_code == 200


def test_a_request_that_is_refused_for_another_reason_costs_nothing(serve):
    one_each = Limits(tables_per_hour=1, joins_per_minute=1, heavy_per_minute=1, commands_burst=1)
    server = serve(limits=one_each)
    assert server.http.post("/api/tables", json={"name": "", "rules": "raven"}).status_code == 422
    ann = server.host()
    for _ in range(2):
        assert refusal(ann.knock("Ann")) == (409, "name_taken")
        assert refusal(Person(server, "BBBBBB").knock("Bo")) == (404, "no_such_table")
        assert ann.get("/hint").status_code == 409
        assert ann.get("/record").status_code == 404
        assert ann.send("start").status_code == 422
        for path in ("review", "review/grades", "position"):
            assert server.http.post(f"/api/{path}", json={"record": "?"}).status_code == 422
    ann.invite("Bo")
    ann.do("start")
    assert [ann.get("/record").status_code for _ in range(2)] == [200, 429]


def test_slow_work_that_is_refused_cannot_go_on_without_end(server, monkeypatch, time):
    forty_seconds_each = count(step=40).__next__
    monkeypatch.setattr(http_limits, "time", SimpleNamespace(monotonic=forty_seconds_each))
    bad = [server.http.post("/api/review", json={"record": "?"}) for _ in range(2)]
    assert [answer.status_code for answer in bad] == [422, 429]
    time.now += int(bad[1].headers["retry-after"])
    assert ask(server, 1).status_code == 200


def test_health_checks_share_one_write_a_second(serve, database, time, monkeypatch):
    def check_and_read_uptime():
        assert server.http.get("/healthz").json() == {"status": "ok"}
        with closing(sqlite3.connect(database)) as db:
            return db.execute("SELECT hours FROM uptime").fetchone()

    monkeypatch.setattr(store, "time", time)
    server = serve()
    written = set()
    for _ in range(50):
        written.add(check_and_read_uptime())
        time.now += 0.125
    assert len(written) == 6
