"""A real server on loopback, and people who talk to it over HTTP."""

import json
import os
import subprocess
import sys
import threading
import time
import uuid
from random import Random

import httpx
import pytest
from websockets.sync.client import connect

from dicecup.server.config import Config
from dicecup.server.process import network, run
from tests.server.programs import free_port, until

_POSTGRES = pytest.param("postgres", marks=pytest.mark.slow)
on_postgres = pytest.mark.parametrize("database", [_POSTGRES], indirect=True)
on_both = pytest.mark.parametrize("database", ["sqlite", _POSTGRES], indirect=True)

_UNLIMITED = ("sockets", "tables_per_hour", "joins_per_minute", "commands_per_second")
NO_LIMITS = {"DICECUP_LIMIT": " ".join(f"{name}=99999" for name in _UNLIMITED)}


class Site:
    """A server as its clients see it."""

    def __init__(self, port):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, timeout=40, trust_env=False, verify=False)

    def host(self, name="Ann", rules="raven", **settings):
        answer = self.http.post(
            "/api/tables", json={"name": name, "rules": rules, "settings": settings}
        )
        assert answer.status_code == 201, answer.text
        return Person(self, **answer.json())

    def table(self, *names, rules="raven", **settings):
        """A started game. Returns its people, the host first."""
        host = self.host(names[0], rules, **settings)
        people = [host, *(host.invite(name) for name in names[1:])]
        host.do("start")
        return people


class Clock:
    """A server's time. It runs until it is stopped, and a test can move it."""

    def __init__(self):
        self._ahead, self._stopped_at = 0.0, None

    def __call__(self):
        return (self._stopped_at or time.time()) + self._ahead

    def stop(self):
        self._stopped_at = time.time()

    def advance(self, seconds):
        self._ahead += seconds


class Server(Site):
    """Runs in a thread of the test's process, with seeded dice and bots that do not dawdle."""

    def __init__(self, database, *, seed=1, port=0, bot_pace=0.0, lan_url=None, **config):
        if lan_url:
            config["lan_addresses"] = lambda: [network.Address(lan_url)]
        self.clock = config.setdefault("clock", Clock())
        config.setdefault("job_process", False)  # it would add a second to each test that reviews
        self.config = Config(str(database), bot_pace=bot_pace, rng=Random(seed), **config)
        listener = network.listen("127.0.0.1", port)
        super().__init__(listener.getsockname()[1])
        self._server = run.Server(self.config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        until(lambda: self._server.started or not self._thread.is_alive())
        assert self._server.started

    @property
    def rooms(self):
        """The tables in memory, for a test that must know when the server has got somewhere."""
        return self._server.config.app.state.server.hub.rooms

    def watchers(self, code):
        return len(room.watchers) if (room := self.rooms.get(code)) else 0

    def stop(self):
        self.http.close()
        self._server.should_exit = True
        self._thread.join()


class Process(Site):
    """The real command, in a process that can be killed and started again on the same port."""

    def __init__(self, *flags, log, env=None, wait=True):
        super().__init__(free_port())
        self.log = log
        self._command = [sys.executable, "-m", "dicecup", "serve", "--no-browser"]
        self._command += ["--port", str(self.port), *map(str, flags)]
        self._env = os.environ | (env or {})
        self.start(wait=wait)

    def start(self, wait=True):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, env=self._env, stdout=subprocess.DEVNULL, stderr=log
            )
        if wait:
            try:
                until(self.healthy, seconds=180)
            except BaseException:
                self.kill()
                raise

    def healthy(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def kill(self):
        self.process.kill()
        self.process.wait()

    def events(self):
        return [json.loads(line) for line in self.log.read_text().splitlines()]


class Person:
    """A seat's holder or, with no token, a spectator."""

    def __init__(self, site, code, token=None):
        self.site, self.code, self.token = site, code, token
        self.path = f"/api/tables/{code}"

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def get(self, path="", **params):
        return self.site.http.get(self.path + path, headers=self.headers, params=params)

    def view(self, **params):
        answer = self.get(**params)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def send(self, type, **fields):
        body = {"id": uuid.uuid4().hex, "type": type, **fields}
        return self.site.http.post(f"{self.path}/commands", headers=self.headers, json=body)

    def do(self, type, **fields):
        answer = self.send(type, **fields)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def call(self, call):
        return self.do("call", call=call, step=self.view()["step"])

    def knock(self, name, **fields):
        return self.site.http.post(f"{self.path}/seats", json={"name": name, **fields})

    def invite(self, name, **fields):
        answer = self.knock(name, **fields)
        assert answer.status_code == 201, answer.text
        return Person(self.site, self.code, answer.json()["token"])

    def spectator(self):
        return Person(self.site, self.code)

    def wait_for(self, condition):
        return until(lambda: view if condition(view := self.view()) else None)

    def socket(self, **options):
        """An open socket that has not yet said who it is."""
        options.setdefault("max_queue", None)  # or closing it would wait behind the unread views
        return connect(f"ws://127.0.0.1:{self.site.port}{self.path}/socket", proxy=None, **options)


def say(socket, **message):
    socket.send(json.dumps(message))


def hear(socket, condition=lambda message: True):
    """The next message that meets `condition`."""
    while not condition(message := json.loads(socket.recv(timeout=20))):
        pass
    return message


def on_turn(people):
    return next(person for person in people if (v := person.view())["turn"] == v["you"]["seat"])


def play_round(people):
    """The lowest opening bid, challenged at once. Returns the reveal's view."""
    opener = on_turn(people)
    opener.call(opener.view()["legal"][0])
    return on_turn(people).call("challenge")
