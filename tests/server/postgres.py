"""A throwaway PostgreSQL on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from glob import glob
from itertools import count
from pathlib import Path

import psycopg


def find_programs():
    """The folder that holds initdb, if PostgreSQL is installed. Debian keeps it off the PATH."""
    folders = [*glob("/usr/lib/postgresql/*/bin"), os.environ["PATH"]]  # noqa: PTH207
    initdb = shutil.which("initdb", path=os.pathsep.join(folders))
    return Path(initdb).resolve().parent if initdb else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, *, fsync=False):
        self._folder = Path(tempfile.mkdtemp(prefix="dicecup-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._numbers = count()
        self.port = free_port()
        self._run("initdb", "--no-sync", "--auth=trust", "--username=dicecup", "--encoding=UTF8")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port={self.port}\nlisten_addresses='127.0.0.1'\n")
            settings.write(f"unix_socket_directories=''\nfsync={'on' if fsync else 'off'}\n")
        self.start()

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log")

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def new_database(self):
        name = f"tables{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name}")
        return self._url(name)

    def sql(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as db:
            cursor = db.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def cut_listeners(self):
        """Returns how many there were."""
        listeners = "pg_stat_activity WHERE application_name = 'dicecup listener'"
        return len(self.sql(f"SELECT pg_terminate_backend(pid) FROM {listeners}"))

    def refuse_writes(self, refuse):
        self.sql(f"ALTER SYSTEM SET default_transaction_read_only = {refuse}")
        self.sql("SELECT pg_reload_conf()")

    def _url(self, name):
        return f"postgresql://dicecup@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [find_programs() / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, capture_output=True)
