"""What a call costs a server, and how soon the last seat hears of it.

python -m benchmarks.load [--peer STORE] [--tables N] [--bots] [--http] [--postgres PROCESSES]
"""

import argparse
import asyncio
import gc
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import psutil
import uvloop

from benchmarks.load.players import CALL_SECONDS, DicecupTable, PeerTable, Table
from tests.server.harness import NO_LIMITS, Process
from tests.server.postgres import Postgres
from tests.server.programs import free_port, wait_for_port
from tests.server.router import Router

BOT_PACE = CALL_SECONDS / 1.8  # a bot thinks for 1.8 s on average
WARM_UP_SECONDS = 2 * CALL_SECONDS


@dataclass
class Subject:
    """A running server."""

    table: Callable[[int], Table]
    pids: list[int]
    # Running totals besides the server's own CPU time, to be reported for each call.
    meters: dict[str, Callable[[], float]] = field(default_factory=dict)


def start_peer(stack: ExitStack, folder: Path, options: argparse.Namespace) -> Subject:
    shutil.copytree(Path(__file__).with_name("peer"), folder, dirs_exist_ok=True)
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=folder, check=True)
    port, env = free_port(), {**os.environ, "NODE_ENV": "production"}
    node = subprocess.Popen(["node", "server.js", str(port), options.peer], cwd=folder, env=env)
    stack.callback(node.kill)
    wait_for_port(port)
    return Subject(partial(PeerTable, port), [node.pid])


def start_dicecup(stack: ExitStack, folder: Path, options: argparse.Namespace) -> Subject:
    database, meters = str(folder / "tables.sqlite3"), {}
    if options.postgres:
        postgres = Postgres(fsync=True)
        stack.callback(postgres.remove)
        database = postgres.new_database()
        meters["PostgreSQL CPU ms"] = partial(cpu_ms, postgres.pid)
        for name, column in [("transactions", "xact_commit"), ("rows fetched", "tup_fetched")]:
            meters[name] = partial(postgres.statistic, column)
    servers = []
    for number in range(options.postgres or 1):
        flags = ["--database", database, "--bot-pace", BOT_PACE]
        servers.append(Process(*flags, log=folder / f"log{number}", env=NO_LIMITS))
        stack.callback(lambda server=servers[-1]: print(server.log.read_text(), end=""))
        stack.callback(servers[-1].kill)
    port = servers[0].port
    if options.postgres:
        router = Router([server.port for server in servers], folder)
        stack.callback(router.close)
        port, meters["nginx CPU ms"] = router.port, partial(cpu_ms, router.process.pid)

    def table(seed: int) -> Table:
        return DicecupTable(port, seed, bots=options.bots and seed % 2 == 1, http=options.http)

    return Subject(table, [server.process.pid for server in servers], meters)


def family(*pids: int) -> list[psutil.Process]:
    parents = [psutil.Process(pid) for pid in pids]
    return parents + [child for parent in parents for child in parent.children(recursive=True)]


def cpu_ms(*pids: int) -> float:
    seconds = 0.0
    for process in family(*pids):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return 1000 * seconds


async def measure(subject: Subject, count: int, seconds: int) -> dict[str, float]:
    tables = [subject.table(seed) for seed in range(count)]
    for start in range(0, count, 20):
        await asyncio.gather(*(table.set_up() for table in tables[start : start + 20]))
    print(f"playing against {subject.pids}", file=sys.stderr)
    gc.disable()  # a pause in this process would be charged to the server
    games = [asyncio.create_task(table.play()) for table in tables]
    meters = {"server CPU ms": partial(cpu_ms, *subject.pids), **subject.meters}
    meters["generator CPU ms"] = lambda: 1000 * time.process_time()

    async def read_meters() -> tuple[float, dict[str, float]]:
        read = await asyncio.to_thread(lambda: {name: meter() for name, meter in meters.items()})
        return time.monotonic(), read

    await asyncio.sleep(WARM_UP_SECONDS)
    began, before = await read_meters()
    await asyncio.sleep(seconds)
    ended, after = await read_meters()
    await asyncio.sleep(2)  # for the last calls to arrive
    sent = [delay for table in tables for delay in table.delays if began <= delay.sent < ended]
    delays = [1000 * delay.seconds for delay in sent if delay.is_call]
    calls = len(delays) + sum(began <= at < ended for table in tables for at in table.bot_calls)
    cuts = statistics.quantiles(delays, n=100, method="inclusive")
    return {
        "tables": count,
        "sockets": sum(len(table.sockets) for table in tables),
        "calls a second": round(calls / (ended - began)),
        "taps a second": round((len(sent) - len(delays)) / (ended - began)),
        "median ms": round(cuts[49], 2),
        "99th percentile ms": round(cuts[98], 1),
        "worst ms, taps included": round(1000 * max(delay.seconds for delay in sent)),
        "failures": sum(table.errors for table in tables) + sum(game.done() for game in games),
        "server memory MB": round(sum(p.memory_info().rss for p in family(*subject.pids)) / 1e6),
        **{f"{name} a call": round((after[name] - before[name]) / calls, 3) for name in meters},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--peer",
        nargs="?",
        const="memory",
        choices=["memory", "file"],
        help="run boardgame.io, installed from npm, on this store",
    )
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--bots", action="store_true", help="two Hard bots at every other table")
    parser.add_argument("--http", action="store_true", help="post commands, as programs may")
    parser.add_argument("--postgres", type=int, metavar="PROCESSES", help="behind nginx")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        start = start_peer if options.peer else start_dicecup
        run = measure(start(stack, folder, options), options.tables, options.seconds)
        print(json.dumps(uvloop.run(asyncio.wait_for(run, options.seconds + 300)), indent=2))


if __name__ == "__main__":
    main()
