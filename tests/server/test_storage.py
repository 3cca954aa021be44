"""Databases as hosts really have them: old, full, damaged, oddly encoded or behind a pooler."""

import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command

from dicecup import Refusal
from dicecup.server.storage import database as databases
from dicecup.server.storage.database import Sqlite, open_database
from dicecup.text import record
from tests.promises.test_stored import FACTS, STORED
from tests.server.harness import Clock, Person, on_both, on_postgres, play_round
from tests.server.postgres import PgBouncer

TIMEOUTS = """
    SELECT current_setting('statement_timeout'),
    current_setting('idle_in_transaction_session_timeout')
"""


def sql(database, statement, *values):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(statement, values).fetchall()


def plays(server):
    ann, bo = people = server.table("小美", "Bo")
    play_round(people)
    bo.do("resign")
    ann.do("rematch")
    game = record.loads(ann.get("/record", game=1).text)
    return (game.names, len(game.rounds)) == (("小美", "Bo"), 1)


@on_both
def test_games_are_stored_and_read_back(server):
    assert plays(server)


@on_postgres
def test_the_first_releases_schema_is_migrated_with_its_tables(serve, database, monkeypatch):
    upgrade = command.upgrade
    with monkeypatch.context() as release:
        release.setattr(command, "upgrade", lambda config, _: upgrade(config, "1"))
        old = open_database(database)
    with closing(
        sqlite3.connect(f"file:{STORED / 'tables-1.sqlite3'}?immutable=1", uri=True)
    ) as src:
        with old.connect() as db:
            for name in ("tables", "games", "rounds"):
                for row in src.execute(f"SELECT * FROM {name}"):
                    db.execute(f"INSERT INTO {name} VALUES ({', '.join(['%s'] * len(row))})", row)
        (then,) = src.execute("SELECT max(active_at) FROM tables").fetchone()
    (clock := Clock()).advance(then - clock())
    facts = FACTS["bidding"]
    person = Person(serve(clock=clock), facts["code"], facts["token"])
    view = person.view()
    assert view["you"]["dice"] == facts["dice"]
    assert person.call(view["legal"][0])["step"] == view["step"] + 1
    assert len(record.loads(person.get("/record").text).rounds) == view["round"] - 1


@on_both
def test_a_database_from_a_newer_version_is_refused_untouched(database):
    with closing(open_database(database).connect()) as db:
        db.execute("UPDATE alembic_version SET version_num = 'future'")
        with pytest.raises(Refusal, match="newer Dicecup"):
            open_database(database)
        assert db.execute("SELECT * FROM alembic_version").fetchall() == [("future",)]


def test_a_refusal_to_start_names_the_file_and_a_remedy(tmp_path):
    (file := tmp_path / "notes.txt").write_text("No database, and long enough to tell. " * 9)
    for path, remedy in [(file, "Restore a backup"), (file / "db", "name another")]:
        with pytest.raises(Refusal) as refused:
            open_database(str(path))
        assert str(path) in str(refused.value)
        assert remedy in str(refused.value)


@pytest.mark.slow
def test_a_refusal_to_start_names_the_postgres_server_but_not_its_password(postgres):
    with pytest.raises(Refusal, match="Check that it is running") as refused:
        open_database(f"postgresql://dicecup:secret@127.0.0.1:{postgres.port}/missing")
    assert f"127.0.0.1:{postgres.port}/missing" in str(refused.value)
    assert "secret" not in str(refused.value)


def test_an_old_sqlite_is_named(database, monkeypatch):
    monkeypatch.setattr(databases.sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(Refusal, match=r"needs 3\.35 or newer"):
        open_database(database)


def test_a_commit_to_sqlite_waits_for_the_disk(database):
    with closing(open_database(database).connect()) as db:
        pragmas = [db.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")]
    assert pragmas == [(2,), (1,)]


def test_a_full_disk_is_named_and_fails_the_health_check(serve, monkeypatch, caplog):
    connect = Sqlite.connect

    def with_no_room(database):
        (db := connect(database)).execute("PRAGMA max_page_count = 30")
        return db

    monkeypatch.setattr(Sqlite, "connect", with_no_room)
    server = serve()
    ann, table = server.host(), {"name": "Ann", "rules": "raven"}
    while (answer := server.http.post("/api/tables", json=table)).is_success:
        pass
    for refused in (answer, server.http.get("/healthz")):
        assert refused.status_code == 503
        assert "disk is full" in refused.json()["message"]
    assert [(r.fault, "Free some space" in r.remedy) for r in caplog.records] == [
        ("SQLITE_FULL", True)
    ]
    assert ann.spectator().view()["phase"] == "lobby"


def test_a_damaged_page_is_named_and_fails_the_health_check(serve, database, caplog):
    first = serve()
    ann = first.host()
    first.stop()
    [(page,)] = sql(database, "SELECT rootpage FROM sqlite_master WHERE name = 'tables'")
    [(size,)] = sql(database, "PRAGMA page_size")
    sql(database, "PRAGMA wal_checkpoint(TRUNCATE)")
    with open(database, "r+b") as file:  # noqa: PTH123
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    ann.site = server = serve()
    for refused in (ann.send("start"), server.http.get("/healthz")):
        assert refused.status_code == 503
        assert "database is damaged" in refused.json()["message"]
    assert caplog.records[0].fault == "SQLITE_CORRUPT"


@pytest.mark.parametrize("garbled", ['{"format": 2', "[]", '{"format": 2}', b"\xff\xfe"])
def test_a_garbled_row_costs_only_its_own_table(serve, database, caplog, garbled):
    server = serve(lan_url="http://dice.test")
    ann, bo = server.host("Ann"), server.host("Bo")
    sql(database, "UPDATE tables SET state = CAST(? AS TEXT) WHERE code = ?", garbled, ann.code)
    for answer in (ann.get(), ann.get("/record"), ann.send("start")):
        assert (answer.status_code, answer.json()["error"]) == (410, "table_damaged")
    assert [table["code"] for table in server.http.get("/api/tables").json()] == [bo.code]
    assert {(r.message, r.table) for r in caplog.records} == {("damaged table", ann.code)}
    assert server.http.get("/healthz").status_code == 200


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
@pytest.mark.slow
def test_a_database_of_any_encoding_holds_any_name(serve_on, postgres, encoding):
    how = f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0"
    assert plays(serve_on(postgres.new_database(how)))


@on_postgres
def test_a_url_with_options_keeps_them_and_our_timeouts(database):
    url = sa.make_url(database).update_query_dict({"options": "-c statement_timeout=9s"})
    with open_database(url.render_as_string()).connect() as db:
        assert db.execute(TIMEOUTS).fetchone() == ("9s", "5s")


@on_postgres
def test_a_pooler_in_session_mode_lets_us_through(serve_on, needs, postgres, database):
    needs("pgbouncer")
    with closing(PgBouncer(postgres)) as pooler:
        pooled = database.replace(f":{postgres.port}/", f":{pooler.port}/")
        with open_database(pooled).connect() as db:
            assert db.execute(TIMEOUTS).fetchone() == ("5s", "5s")
        server = serve_on(pooled)
        assert plays(server)
        server.stop()
