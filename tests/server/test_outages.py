"""No acknowledged move is lost or applied twice, whatever breaks."""

from contextlib import closing

import pytest

from tests.server.chaos import FLAGS, Chaos
from tests.server.harness import Clock, Person, until
from tests.server.router import Router


def test_play_on_sqlite_survives_kills_and_a_locked_file(launch, tmp_path):
    file = tmp_path / "tables.sqlite3"
    with Chaos([launch("--database", file, *FLAGS)], tables=3, seed=1) as chaos:
        chaos.kill_a_process()
        chaos.lock(file)
        chaos.kill_a_process()
    assert set(chaos.setbacks) == {"no connection", "try_again"}


@pytest.mark.slow
def test_play_behind_the_router_survives_every_fault(launch, postgres, needs, tmp_path):
    needs("nginx")
    database = postgres.new_database()
    # Started together on an empty database, so that they also race to migrate it.
    processes = [launch("--database", database, *FLAGS, wait=False) for _ in range(2)]
    until(lambda: all(process.healthy() for process in processes), seconds=60)
    router = Router([process.port for process in processes], tmp_path)
    with closing(router), Chaos(processes, tables=3, seed=1, router=router) as chaos:
        chaos.kill_a_process()
        chaos.change_routes(postgres)
        chaos.restart(postgres)
        chaos.cut_listeners(postgres)
        chaos.refuse_writes(postgres)
    assert "try_again" in chaos.setbacks
    assert not [event for p in processes for event in p.events() if event["level"] == "error"]


def test_a_killed_server_comes_back_with_the_same_dice_and_a_running_clock(launch, serve, database):
    killed = launch("--database", database)
    ann, _ = killed.table("Ann", "Bo")
    before = ann.do("options", clock=300)
    killed.kill()
    (clock := Clock()).advance(3600)
    ann.site = serve(clock=clock)
    after = ann.wait_for(lambda view: view["seconds_left"] > 200)
    assert (after["you"]["dice"], after["bids"]) == (before["you"]["dice"], [])
    ann.do("options", clock=10)
    clock.advance(11)
    assert ann.wait_for(lambda view: view["bids"])["bids"][0]["by"] == "clock"


@pytest.mark.slow
def test_health_follows_the_database(launch, postgres):
    server = launch("--database", postgres.new_database())
    code = server.host().code
    postgres.crash()
    try:
        assert server.http.get("/healthz").status_code == 503
        assert Person(server, code).get().json()["error"] == "try_again"
    finally:
        postgres.start()
    until(server.healthy)
    assert until(lambda: Person(server, code).get().json().get("phase")) == "lobby"
