"""Several processes on one database, and what an operator relies on."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psutil
import psycopg
import pytest
from websockets import ConnectionClosed

from dicecup.server.storage.store import Store
from dicecup.service.limits import Limits
from dicecup.table.transitions import presence
from tests.server.harness import (
    Clock,
    Person,
    Site,
    hear,
    on_both,
    on_postgres,
    play_round,
    say,
    until,
)
from tests.server.router import Router


def listening(postgres, database, count):
    """The listeners' ids, once there are that many."""
    name = database.rpartition("/")[2]
    query = f"SELECT pid FROM pg_stat_activity WHERE datname = '{name}' AND query LIKE 'LISTEN%'"
    until(lambda: len(postgres.sql(query)) == count)
    return [pid for (pid,) in postgres.sql(query)]


def followers(database, code):
    with psycopg.connect(database) as db:
        return (
            db.execute("SELECT listeners FROM tables WHERE code = %s", [code]).fetchone()[0] or []
        )


@on_both
def test_a_move_reaches_another_process_even_after_a_cut(serve, database, request):
    here, there = serve(), serve()
    ann = here.host("Ann", "dahua")
    with Person(there, ann.code).socket() as socket:
        say(socket)
        hear(socket)
        for seats, name in enumerate(["Bo", "Cy", "Di"], start=2):
            ann.invite(name)
            assert hear(socket)["seats"][seats - 1]["name"] == name
            if database.startswith("postgres"):
                until(request.getfixturevalue("postgres").cut_listeners)


@on_postgres
def test_a_table_in_one_process_needs_no_notice_and_no_read(serve, postgres, database, monkeypatch):
    server = serve()
    (listener,) = listening(postgres, database, 1)
    ann, reads = server.host(), []
    with ann.socket() as socket, psycopg.connect(database, autocommit=True) as db:
        say(socket, token=ann.token)
        until(lambda: followers(database, ann.code) == [listener])
        db.execute(f"LISTEN dicecup_{listener}")
        load = Store.load
        monkeypatch.setattr(Store, "load", lambda *which: reads.append(which) or load(*which))
        for unit in "abc":
            say(socket, id=unit, type="options", unit=unit)
            assert hear(socket, lambda message: "phase" not in message) == {"done": unit}
        db.execute(f"NOTIFY dicecup_{listener}, 'the end'")
        assert next(db.notifies(timeout=20)).payload == "the end"
    assert reads == []


@on_postgres
def test_a_process_is_told_of_a_table_only_while_it_lives_and_watches(serve, postgres, database):
    first = serve()
    (dead,) = listening(postgres, database, 1)
    ann = first.host()
    with ann.spectator().socket() as socket:
        say(socket)
        until(lambda: followers(database, ann.code) == [dead])
        first.stop()
    listening(postgres, database, 0)
    ann.site = second = serve()
    alive = listening(postgres, database, 1)
    with ann.spectator().socket() as socket:
        say(socket)
        until(lambda: followers(database, ann.code) == alive)
    second.clock.advance(presence.SOCKET_LEASE)
    assert until(lambda: followers(database, ann.code) == [])


@on_both
def test_a_seat_is_present_while_any_process_holds_its_socket(serve):
    (clock := Clock()).stop()
    here, there = serve(clock=clock), serve(clock=clock)
    ann = here.host()
    watcher = Person(there, ann.code)
    with watcher.socket() as new:
        with ann.socket() as old:
            for socket in (old, new):
                say(socket, token=ann.token)
                version = hear(socket)["version"]
            closed_at = there.rooms[ann.code].stored.revision + 1
        until(lambda: there.rooms[ann.code].stored.revision > closed_at)
        clock.advance(presence.AFTER_REQUEST + 3)
        view = ann.view()
        assert (view["version"], view["seats"][0]["present"]) == (version, True)


@on_both
def test_joins_through_two_processes_do_not_overwrite_each_other(serve):
    sites = [serve(), serve()]
    code = sites[0].host("Ann", "dahua").code
    with ThreadPoolExecutor(11) as pool:
        list(pool.map(lambda n: Person(sites[n % 2], code).invite(f"Guest {n}"), range(11)))
    assert len(Person(sites[1], code).view()["seats"]) == 12


@pytest.mark.slow
def test_the_manuals_router_sends_all_of_a_table_to_one_process(serve, needs, tmp_path):
    needs("nginx")
    servers = [serve() for _ in range(3)]
    with closing(Router([server.port for server in servers], tmp_path)) as router:
        site = Site(router.port)
        for _ in range(20):
            ann, _ = site.table("Ann", "Bo")
            with ann.socket() as socket:
                say(socket, token=ann.token)
                hear(socket)
                assert sum(ann.code in server.rooms for server in servers) == 1
    assert sum(bool(server.rooms) for server in servers) > 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--workers", "2"], "needs PostgreSQL"),
        (["--database", "mysql://localhost/dice"], "SQLite file"),
        (["--database", __file__], "not a database"),
        (["--limit", "socket=5"], "Did you mean sockets?"),
        (["--trusted-proxy", "*"], "an address or a network"),
    ],
)
def test_bad_flags_are_usage_errors(flags, cause):
    command = [sys.executable, "-m", "dicecup", "serve", "--no-browser", "--lang", "en", *flags]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert cause in done.stderr


@pytest.mark.parametrize(("proxies", "second"), [((), 429), (("127.0.0.0/8",), 201)])
def test_forwarded_addresses_count_only_from_a_named_proxy(serve, proxies, second):
    server = serve(limits=Limits(tables_per_hour=1), trusted_proxies=proxies)
    table = {"name": "Ann", "rules": "raven"}
    answers = [
        server.http.post("/api/tables", json=table, headers={"X-Forwarded-For": claimed})
        for claimed in ("203.0.113.1", "203.0.113.2")
    ]
    assert [answer.status_code for answer in answers] == [201, second]


def test_metrics_are_off_unless_asked_for(server):
    assert server.http.get("/metrics").status_code == 404


def test_sigterm_is_a_clean_stop_and_the_log_holds_no_secrets(launch, tmp_path):
    env = {"DICECUP_DATABASE": str(tmp_path / "named.sqlite3"), "DICECUP_LOG_LEVEL": "debug"}
    server = launch(env=env)
    ann, bo = server.table("Ann", "Bo")
    with ThreadPoolExecutor(1) as pool, ann.socket() as socket:
        polled = pool.submit(bo.view, after=10**6)
        say(socket, token=ann.token)
        hear(socket)
        until(lambda: len(psutil.Process(server.process.pid).net_connections()) >= 3)
        ann.view()
        server.process.terminate()
        assert polled.result()["phase"] == "bidding"
        with pytest.raises(ConnectionClosed, match="1012"):
            hear(socket, lambda _: False)
    assert server.process.wait(timeout=30) == 0
    assert (tmp_path / "named.sqlite3").exists()
    events = server.events()
    assert [e["event"] for e in events] == ["started", "table created", "command", "stopped"]
    allowed = {"time", "level", "process", "event", "table", "rules", "command"}
    assert all(set(event) <= allowed for event in events)


@pytest.mark.slow
def test_workers_share_a_port_and_metrics_and_are_replaced(launch, postgres):
    flags = ["--database", postgres.new_database(), "--workers", 2, "--metrics"]
    server = launch(*flags, "--log-level", "info")

    def started(count):
        pids = [event["process"] for event in server.events() if event["event"] == "started"]
        return pids if len(pids) == count else None

    first, _ = until(lambda: started(2), seconds=60)
    server.http.headers["Connection"] = "close"
    codes = [server.host().code for _ in range(8)]
    psutil.Process(first).kill()
    workers = [psutil.Process(pid) for pid in until(lambda: started(3), seconds=60)[1:]]
    assert all(Person(server, code).view()["phase"] == "lobby" for code in codes)
    assert "dicecup_tables_created_total 8.0" in server.http.get("/metrics").text
    server.process.terminate()
    assert server.process.wait(timeout=30) == 0
    assert not any(worker.is_running() for worker in workers)
    with pytest.raises(httpx.ConnectError):
        server.http.get("/healthz")


def test_reviews_run_in_a_process_that_is_replaced_and_dies_with_its_server(launch, database):
    server = launch("--database", database)
    ann, _ = people = server.table("Ann", "Bo")
    play_round(people)

    def job_processes():
        children = psutil.Process(server.process.pid).children()
        return [child for child in children if "spawn_main" in " ".join(child.cmdline())]

    game = ann.get("/review").json()
    page = {"rules": "raven", "names": game["names"], "rounds": game["pages"][0]}
    assert len(server.http.post("/api/review/grades", json=page).json()["rounds"]) == 1
    refused = server.http.post("/api/review", json={"record": "poker"})
    assert (refused.status_code, "poker" in refused.json()["message"]) == (422, True)
    nested = '{"record": "poker", "unknown": %s}' % ("[" * 600 + "]" * 600)
    headers = {"content-type": "application/json"}
    assert server.http.post("/api/review", content=nested, headers=headers).status_code == 422
    (first,) = job_processes()
    first.kill()
    until(lambda: ann.get("/review").is_success)
    (second,) = job_processes()
    server.kill()
    assert until(lambda: not second.is_running() or second.status() == psutil.STATUS_ZOMBIE)
