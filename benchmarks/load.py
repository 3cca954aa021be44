"""How many tables one server holds.

    python -m benchmarks.load [--tables 1000] [--bots 2] [--http] [--postgres --workers 2]

Four-seat dahua tables play real games against `dicecup serve` on loopback, as the page does: each
person holds a socket, sends commands on it, and pings it when it is silent. With --http, commands
go over an HTTP connection of each person's own. The figure is the time from sending a call
until every seat has its update.
"""

import argparse
import asyncio
import gc
import json
import re
import resource
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from random import Random

import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from tests.server.harness import Process
from tests.server.postgres import Postgres

SEATS = 4
CALL_SECONDS = 5.0
HEARTBEAT_SECONDS = 8.0  # of silence
BOT_PACE = CALL_SECONDS / 1.8  # a bot thinks for 1.8 s on average
NO_LIMITS = ["sockets=99999", "tables_per_hour=99999", "joins_per_minute=99999"]

_STEP = re.compile(r'"step":(\d+)')
_LENGTH = re.compile(rb"content-length: (\d+)")
_ids = count()


class Browser:
    """One person's HTTP connection. By hand, since a library would cost more than the server."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.token: str | None = None
        self.socket: ClientConnection | None = None  # set if commands go that way
        self.answers: asyncio.Queue[str] = asyncio.Queue()
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: object) -> bytes:
        if self.streams is None or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        content = json.dumps(body)
        bearer = f"authorization: Bearer {self.token}\r\n" if self.token else ""
        request = (
            f"POST {path} HTTP/1.1\r\nhost: dice.test\r\n{bearer}content-type: application/json\r\n"
            f"content-length: {len(content)}\r\n\r\n{content}"
        )
        writer.write(request.encode())
        head = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        answer = await reader.readexactly(int(length[1]) if length else 0)
        if not head.startswith(b"HTTP/1.1 20"):
            raise ConnectionError(answer)
        return answer

    async def command(self, path: str, body: object) -> None:
        if self.socket is None:
            await self.post(path, body)
            return
        await self.socket.send(json.dumps(body))
        if not (answer := await self.answers.get()).startswith('{"done"'):
            raise ConnectionError(answer)


class Table:
    def __init__(self, port: int, bots: int, http: bool, seed: int) -> None:
        self.port, self.bots, self.http, self.rng = port, bots, http, Random(seed)
        self.people: dict[int, Browser] = {}
        self.views: dict[int, str] = {}
        self.steps: dict[int, int] = {}
        self.changed = asyncio.Event()
        self.tasks: list[asyncio.Task[None]] = []
        self.delays: list[tuple[float, float]] = []  # when each call was sent, and how long it took
        self.failures = 0

    async def set_up(self) -> None:
        host = self.people[0] = Browser(self.port)
        hosted = json.loads(await host.post("/api/tables", {"name": "0", "rules": "dahua"}))
        self.path, host.token = f"/api/tables/{hosted['code']}", hosted["token"]
        for seat in range(1, SEATS):
            if seat % 2 and seat // 2 < self.bots:
                await self.command(0, type="add_bot", bot="expert")
            else:
                guest = self.people[seat] = Browser(self.port)
                joined = await guest.post(f"{self.path}/seats", {"name": str(seat)})
                guest.token = json.loads(joined)["token"]
        for seat, person in self.people.items():
            url = f"ws://127.0.0.1:{self.port}{self.path}/socket"
            socket = await connect(url, ping_interval=None, proxy=None, open_timeout=60)
            await socket.send(json.dumps({"token": person.token}))
            self.steps[seat] = -1
            person.socket = None if self.http else socket
            self.tasks += map(asyncio.create_task, (self.read(seat, socket), self.beat(socket)))

    async def read(self, seat: int, socket: ClientConnection) -> None:
        async for message in socket:
            if step := _STEP.search(str(message), 0, 80):
                self.views[seat], self.steps[seat] = str(message), int(step[1])
                self.changed.set()
            elif message != '{"type":"pong"}':
                self.people[seat].answers.put_nowait(str(message))

    async def beat(self, socket: ClientConnection) -> None:
        while True:
            heard = self.views.get(0)
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if self.views.get(0) is heard:
                await socket.send('{"type":"ping"}')

    async def command(self, seat: int, **fields: object) -> None:
        body = {"id": str(next(_ids)), **fields}
        await self.people[seat].command(f"{self.path}/commands", body)

    async def all_past(self, step: int) -> None:
        while min(self.steps.values()) <= step:
            self.changed.clear()
            await self.changed.wait()

    async def play(self) -> None:
        await asyncio.sleep(self.rng.uniform(0, CALL_SECONDS))
        await self.command(0, type="start")
        await self.all_past(0)
        next_call = time.monotonic()
        while True:
            view = json.loads(self.views[0])
            try:
                if view["phase"] == "reveal":
                    for seat in self.people:
                        await asyncio.sleep(self.rng.uniform(0, 1))
                        await self.command(seat, type="ready")
                    await self.all_past(view["step"])
                elif view["turn"] in self.people:
                    next_call += CALL_SECONDS * self.rng.uniform(0.8, 1.2)
                    await asyncio.sleep(next_call - time.monotonic())
                    await self.call(view["turn"])
                else:
                    await self.all_past(view["step"])
                    next_call = time.monotonic()
            except (OSError, EOFError):
                self.failures += 1
                await asyncio.sleep(1)

    async def call(self, seat: int) -> None:
        view = json.loads(self.views[seat])
        legal = view["legal"]
        call = (
            "challenge" if view["bid"] and self.rng.random() < 0.25 else self.rng.choice(legal[:8])
        )
        sent = time.monotonic()
        sending = asyncio.create_task(self.command(seat, type="call", call=call, step=view["step"]))
        arriving = asyncio.create_task(self.all_past(view["step"]))
        arriving.add_done_callback(lambda _: self.delays.append((sent, time.monotonic() - sent)))
        await sending
        await arriving


async def measure(server: Process, options: argparse.Namespace) -> dict[str, float]:
    tables, seconds = options.tables, options.seconds
    playing = [Table(server.port, options.bots, options.http, seed) for seed in range(tables)]
    for start in range(0, tables, 20):
        await asyncio.gather(*(table.set_up() for table in playing[start : start + 20]))
    print("playing", file=sys.stderr)
    gc.disable()  # a pause in this process would be charged to the server
    games = [asyncio.create_task(table.play()) for table in playing]
    await asyncio.sleep(3 * CALL_SECONDS)
    root = psutil.Process(server.process.pid)
    processes = [root, *root.children()]

    def cpu() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    began, cpu_before, own_before = time.monotonic(), cpu(), time.process_time()
    psutil.cpu_times_percent()
    await asyncio.sleep(seconds)
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0.0)
    used, own = cpu() - cpu_before, time.process_time() - own_before
    await asyncio.sleep(CALL_SECONDS)  # for the last calls to arrive
    delays = [d for t in playing for sent, d in t.delays if began <= sent < began + seconds]
    cuts = statistics.quantiles(delays, n=100)
    tasks = [*games, *(task for table in playing for task in table.tasks)]
    return {
        "tables": tables,
        "sockets": sum(len(table.people) for table in playing),
        "people's calls a second": round(len(delays) / seconds),
        "median ms": round(1000 * cuts[49], 1),
        "99th percentile ms": round(1000 * cuts[98], 1),
        "worst ms": round(1000 * max(delays)),
        "failures": sum(t.failures for t in playing) + sum(task.done() for task in tasks),
        "server memory MB": round(sum(p.memory_info().rss for p in processes) / 1e6),
        "server cores": round(used / seconds, 2),
        "load generator cores": round(own / seconds, 2),
        "% of time taken by other virtual machines": stolen,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--bots", type=int, choices=(0, 1, 2), default=0, help="at each table")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--http", action="store_true")
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = str(folder / "tables.sqlite3")
        if options.postgres:
            postgres = Postgres(fsync=True)
            stack.callback(postgres.remove)
            database = postgres.new_database()
        flags = ["--database", database, "--workers", options.workers, "--bot-pace", BOT_PACE]
        server = Process(*flags, log=folder / "log", env={"DICECUP_LIMIT": " ".join(NO_LIMITS)})
        stack.callback(server.kill)
        run = measure(server, options)
        print(json.dumps(uvloop.run(asyncio.wait_for(run, options.seconds + 300)), indent=2))


if __name__ == "__main__":
    main()
