"""The installable app's size, its start, and how long its page is ever kept busy.

    scripts/app --build build/app
    python benchmarks/app.py build/app

Needs Linux, Chromium and the `dev` extra. Each start is a newly launched browser, held to one
core, with the app stored and its file host stopped. The first game's tile is tapped as soon as it
shows. To slow the CPU, the browser's processes are stopped for three quarters of the time:
Chromium's own throttle does not reach workers. Exits 1 if a figure is over its limit.
"""

import argparse
import gzip
import os
import shutil
import statistics
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from dicecup.book.library import SHIPPED, download_of

MOST_PAGE, MOST_FIRST_GAME, MOST_SECONDS = 200_000, 12_000_000, 5.0
SLICE = 0.005
FLAGS = [
    "--host-resolver-rules=MAP app.localhost 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
]

WATCH = """
const appears = (selector) => new Promise((done) => new MutationObserver((_, watcher) => {
  const found = document.querySelector(selector);
  if (found) done({found, at: performance.now() / 1000}, watcher.disconnect());
}).observe(document, {childList: true, subtree: true}));
window.home = appears(".Presets_preset").then(({found, at}) => (found.click(), at));
window.dice = appears(".MyCup_tray .Die_dice").then(({at}) => at);
window.longest = 0;
new PerformanceObserver((tasks) => {
  longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({type: "longtask"});
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def sizes(site):
    """Print the download sizes, gzipping all but the packs, and return whether they pass."""
    books = {n: (site / f"packs/{n}.bin").stat().st_size for n in map(download_of, SHIPPED)}
    packs = sum(pack.stat().st_size for pack in site.glob("packs/*")) - sum(books.values())
    rest = [f.read_bytes() for f in site.rglob("*") if f.is_file() and f.suffix != ".bin"]
    relay = sum(len(gzip.compress(f.read_bytes())) for f in site.glob("assets/relay-*"))
    page = sum(len(gzip.compress(data)) for data in rest) - relay
    print(f"Home page and cup, with all that is not Python or the relay: {page / 1e3:.0f} kB")
    print(f"The relay's code: {relay / 1e3:.0f} kB")
    print(f"All that a first game needs: {(page + packs) / 1e6:.2f} MB")
    print(f"  from a host that compresses nothing: {(sum(map(len, rest)) + packs) / 1e6:.2f} MB")
    for name, size in books.items():
        print(f"Book for {name}: {size / 1e6:.1f} MB")
    return page < MOST_PAGE and page + packs < MOST_FIRST_GAME


def browser_processes():
    return [p for p in psutil.Process().children(recursive=True) if "chrom" in p.name()]


def cpu_seconds():
    return sum(sum(process.cpu_times()[:2]) for process in browser_processes())


@contextmanager
def slowed(times):
    done = threading.Event()

    def throttle():
        while times > 1 and not done.is_set():
            with suppress(psutil.NoSuchProcess):
                processes = browser_processes()
            for _ in range(10):
                for act, pause in (("suspend", SLICE * (times - 1)), ("resume", SLICE)):
                    for process in processes:
                        with suppress(psutil.NoSuchProcess):
                            getattr(process, act)()
                    time.sleep(pause)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextmanager
def launched(chromium, profile):
    cores = os.sched_getaffinity(0)
    context = chromium.launch_persistent_context(
        profile,
        executable_path=os.environ.get("DICECUP_CHROMIUM") or shutil.which("chromium"),
        args=FLAGS,
        viewport={"width": 360, "height": 640},
        locale="en",
    )
    context.set_default_timeout(90_000)
    context.pages[0].wait_for_timeout(1500)  # the browser's own start is not the app's
    for process in browser_processes():
        with suppress(psutil.NoSuchProcess, ProcessLookupError):
            for thread in process.threads():
                os.sched_setaffinity(thread.id, {max(cores)})
    yield context.pages[0]
    context.close()


def store(page, site):
    """Install the app with Master's Raven book, and return its address."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    page.goto(url := f"http://app.localhost:{server.server_port}/")
    page.get_by_role("button", name="Master").click()
    page.get_by_role("button", name="Ready for no network").click()
    page.locator("[role=dialog] li", has_text="Raven").get_by_text("Ready").wait_for()
    server.shutdown()
    server.server_close()
    return url


def start(page, url, times):
    """Return the seconds to home and to dice, the CPU time, seconds to a hint, the longest task."""
    page.add_init_script(WATCH)
    before = cpu_seconds()
    with slowed(times):
        page.goto(url)
        home, dice = page.evaluate("Promise.all([home, dice])")
        cpu = cpu_seconds() - before
        page.wait_for_timeout(1000 * times)  # the table's own first drawing is no bot's doing
        page.evaluate("longest = 0")
        page.wait_for_selector(
            ".BidPicker_confirm:not([aria-disabled]), .Strip_challenge:not([aria-disabled])"
        )
        page.click("[aria-label=Hint]")
        page.wait_for_selector("[role=dialog] .Button_gold")
        return home, dice, cpu, page.evaluate("performance.now() / 1000"), page.evaluate("longest")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("site", type=Path, help="the built app")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    met = sizes(options.site)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        with launched(playwright.chromium, profile) as page:
            url = store(page, options.site)
        for times in (1, 4):
            runs = []
            for _ in range(options.runs):
                with launched(playwright.chromium, profile) as page:
                    runs.append(start(page, url, times))
            home, dice, cpu, hint, longest = zip(*runs, strict=True)
            print(f"CPU at 1/{times} speed, median of {options.runs} starts:")
            print(f"  home page {statistics.median(home):.2f} s")
            print(f"  dice in hand {statistics.median(dice):.2f} s, slowest {max(dice):.2f} s")
            print(f"  the browser's CPU time until then {statistics.median(cpu):.2f} s")
            print(f"  first hint, NumPy and book loaded {statistics.median(hint):.2f} s")
            print(f"  longest task on the page meanwhile {max(longest):.0f} ms (0: under 50 ms)")
            met &= times > 1 or statistics.median(dice) < MOST_SECONDS
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
