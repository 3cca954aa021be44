"""No acknowledged move is lost or applied twice, whatever breaks."""

from tests.server.chaos import FLAGS, Chaos
from tests.server.harness import Person, until


def test_play_on_sqlite_survives_kills_and_a_locked_file(launch, tmp_path):
    file = tmp_path / "tables.sqlite3"
    with Chaos([launch("--database", file, *FLAGS)], tables=3, seed=1) as chaos:
        chaos.kill_a_process()
        chaos.lock(file)
        chaos.kill_a_process()
    assert set(chaos.setbacks) == {"no connection", "try_again"}


def test_play_on_postgres_survives_every_fault(launch, postgres):
    database = postgres.new_database()
    # Started together on an empty database, so that they also race to migrate it.
    processes = [launch("--database", database, *FLAGS, wait=False) for _ in range(2)]
    until(lambda: all(process.healthy() for process in processes), seconds=60)
    with Chaos(processes, tables=3, seed=1) as chaos:
        chaos.kill_a_process()
        chaos.restart(postgres)
        chaos.cut_listeners(postgres)
        chaos.refuse_writes(postgres)
    assert set(chaos.setbacks) == {"no connection", "try_again"}
    assert not [event for p in processes for event in p.events() if event["level"] == "error"]


def test_a_killed_server_comes_back_with_the_same_dice_and_a_running_clock(launch, database):
    server = launch("--database", database)
    ann, _ = server.table("Ann", "Bo")
    before = ann.do("options", clock=5)
    server.kill()
    server.start()
    after = ann.wait_for(lambda view: view["bids"])
    assert (after["you"]["dice"], after["seats"]) == (before["you"]["dice"], before["seats"])
    assert after["news"][-1]["text"]["code"] == "news.timed_out"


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
    assert Person(server, code).view()["phase"] == "lobby"
