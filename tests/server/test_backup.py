"""`dicecup backup` and `dicecup restore`."""

import shutil
import threading
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from dicecup.server.storage import backup
from dicecup.server.storage.database import find_database, open_database
from dicecup.text import record
from tests.cli.running import run
from tests.promises.test_stored import FACTS, STORED
from tests.server.harness import Person, on_both, on_postgres, play_round


@pytest.fixture
def file(tmp_path):
    return tmp_path / "copies" / "friday #1?.sqlite3"


@pytest.fixture
def dicecup(database, monkeypatch):
    monkeypatch.setattr(backup, "_STOPPING_SECONDS", 1.0)
    return lambda *arguments, **more: run(*arguments, "--database", database, **more).strip()


def sql(database, statement):
    with closing(find_database(str(database)).connect()) as db:
        return db.execute(statement).fetchall()


def codes(database):
    return {code for (code,) in sql(database, "SELECT code FROM tables")}


def kept_in(printed):
    return Path(printed.partition(" is kept in ")[2].removesuffix("."))


@on_both
def test_a_game_carries_on_from_its_backup_and_what_was_replaced_is_kept(
    serve, database, dicecup, file
):
    server = serve()
    ann, _ = people = server.table("小美", "Bo")
    play_round(people)
    for person in people:
        person.do("ready")
    dice = ann.view()["you"]["dice"]
    assert "(game tables: 1)" in dicecup("backup", file)
    play_round(people)
    later = server.host()
    assert "Stop it first" in dicecup("restore", file, status=2)
    assert later.view()["phase"] == "lobby"
    server.stop()

    kept = kept_in(dicecup("restore", file))
    assert [path.stat().st_mode & 0o777 for path in (file, kept)] == [0o600] * 2
    ann.site = later.site = server = serve()
    assert (ann.view()["round"], ann.view()["you"]["dice"]) == (2, dice)
    assert len(record.loads(ann.get("/record").text).rounds) == 1
    assert later.get().status_code == 404
    server.stop()

    dicecup("restore", kept)
    assert codes(database) == {ann.code, later.code}


@on_both
def test_a_backup_is_of_one_moment_while_people_play(server, dicecup, tmp_path):
    people, enough = server.table("Ann", "Bo", rules="dahua"), threading.Event()

    def play():
        while not enough.is_set():
            for person in people:
                person.do("ready")
            play_round(people)

    (playing := threading.Thread(target=play)).start()
    try:
        for number in range(5):
            dicecup("backup", copy := tmp_path / f"{number}.copy")
            played = "SELECT json_extract(state, '$.phase.sheet.score.rounds') FROM tables"
            assert sql(copy, "SELECT count(*) FROM rounds") == sql(copy, played)
    finally:
        enough.set()
        playing.join()


def test_the_database_is_found_as_serve_finds_it_and_none_is_invented(tmp_path, file, monkeypatch):
    monkeypatch.chdir(tmp_path)
    usual, other = tmp_path / "data" / "tables.sqlite3", tmp_path / "other.sqlite3"
    assert f"no Dicecup database at {usual}" in run("backup", file, status=2)
    assert list(tmp_path.iterdir()) == []
    for database in (usual, other):
        open_database(str(database))
    assert f"up {usual} " in run("backup", "one")
    assert f"up {other} " in run("backup", "two", DICECUP_DATABASE=str(other))
    assert "no Dicecup database" in run("backup", file, "--database", "~nobody-here/x", status=2)
    assert "never replaces" in run("backup", usual, status=2)


@on_both
def test_a_bad_backup_changes_nothing(serve, database, dicecup, file, tmp_path):
    (server := serve()).host()
    dicecup("backup", file)
    before = {server.host().code} | codes(file)
    server.stop()
    sound = file.read_bytes()
    [(page,)] = sql(file, "SELECT rootpage FROM sqlite_master WHERE name = 'ix_tables_used_hour'")
    sql(foreign := tmp_path / "foreign", "CREATE TABLE tables (code)")
    for contents, words in [
        (b"", "not a backup"),
        (b"PGDMP" * 99, "cannot be read as a backup"),
        (foreign.read_bytes(), "not a backup"),
        (sound[: len(sound) // 2], "cannot be read as a backup"),
        (sound[: page * 4096 - 9] + bytes(9) + sound[page * 4096 :], "damaged"),
    ]:
        file.write_bytes(contents)
        assert words in dicecup("restore", file, status=2)
    file.write_bytes(sound)
    sql(file, "DROP TABLE rounds")
    assert "damaged" in dicecup("restore", file, status=2)
    sql(file, "UPDATE alembic_version SET version_num = 'future'")
    assert "newer Dicecup" in dicecup("restore", file, status=2)
    assert "no such file" in dicecup("restore", tmp_path / "missing", status=2)
    assert codes(database) == before
    assert not list(tmp_path.rglob("replaced-*"))


def test_a_damaged_database_is_not_backed_up_and_is_replaced_once_its_server_stops(
    launch, database, dicecup, file, tmp_path
):
    server = launch("--database", database)
    code = server.host().code
    dicecup("backup", file)
    sql(database, "PRAGMA wal_checkpoint(FULL)")
    with Path(database).open("r+b") as damaged:
        damaged.write(b"\xff" * 4096)
    assert "Restore a backup" in dicecup("backup", tmp_path / "useless", status=2)
    assert not (tmp_path / "useless").exists()
    assert "Stop it first" in dicecup("restore", file, status=2)
    server.kill()
    inode, kept = Path(database).stat().st_ino, kept_in(dicecup("restore", file))
    assert (kept.read_bytes()[:1], kept.stat().st_mode & 0o777) == (b"\xff", 0o600)
    assert Path(database).stat().st_ino == inode  # and so it has the same owner
    server.start()
    assert Person(server, code).view()["phase"] == "lobby"


@on_both
def test_the_first_releases_backup_stays_at_its_version_and_can_be_upgraded(
    serve, database, dicecup, file, tmp_path
):
    old = shutil.copy(STORED / "tables-1.sqlite3", tmp_path / "old")
    open_database(database)
    dicecup("restore", old)
    dicecup("backup", file)
    for each in (database, file):
        assert sql(each, "SELECT * FROM alembic_version") == [("1",)]
        for table in ("tables", "games", "rounds"):
            rows = f"SELECT * FROM {table}"
            assert sorted(sql(each, rows)) == sorted(sql(old, rows))
    facts = FACTS["bidding"]
    downloaded = Person(serve(), facts["code"], facts["token"]).get("/record")
    assert record.loads(downloaded.text).rounds


@on_postgres
def test_a_table_that_pg_restore_left_behind_goes_with_a_restore(database, dicecup, file, tmp_path):
    assert "no Dicecup database" in dicecup("backup", file, status=2)
    assert "kept" not in dicecup("restore", shutil.copy(STORED / "tables-1.sqlite3", tmp_path))
    with closing(find_database(database).connect()) as db:
        db.execute("CREATE TABLE uptime (hours float)")
    dicecup("backup", file)
    dicecup("restore", file)
    open_database(database)
    assert sql(database, "SELECT hours FROM uptime") == [(0,)]


@on_postgres
def test_another_programs_tables_and_locks_stop_a_restore(database, dicecup, tmp_path):
    old = shutil.copy(STORED / "tables-1.sqlite3", tmp_path)
    with psycopg.connect(database, autocommit=True) as other:
        other.execute("CREATE TABLE games AS SELECT 'chess'")
        assert "already exists" in dicecup("restore", old, status=2)
        assert sql(database, "SELECT * FROM games") == [("chess",)]
        other.execute("DROP TABLE games")
        dicecup("restore", old)
        other.execute("BEGIN; SELECT * FROM tables")
        assert "Close the other program" in dicecup("restore", old, status=2)
