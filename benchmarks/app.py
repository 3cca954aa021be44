"""The installable app's size, its start, and how long its page is ever kept busy.

    scripts/app --build build/app
    python benchmarks/app.py build/app [ANOTHER_BUILD]

Needs Linux, Chromium and the `dev` extra. Each start is a newly launched browser, held to one
core, with the app stored and its file host stopped. The first game's tile is tapped as soon as it
shows. If the player opens, Hint is tapped at once; otherwise the wait is for Master's bid.
Several builds take turns. To slow the CPU, the browser's processes are stopped for three quarters
of the time: Chromium's own throttle does not reach workers. Exits 1 if a figure is over its limit.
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
from collections import defaultdict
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
window.appears = (selector) => new Promise((done) => new MutationObserver((_, watcher) => {
  const found = document.querySelector(selector);
  if (found) done({found, at: performance.now() / 1000}, watcher.disconnect());
}).observe(document, {childList: true, subtree: true}));
window.home = appears(".Home_ways button + button").then(({found, at}) => (found.click(), at));
appears(".SoloSheet_start").then(({found}) => found.click());
window.dice = appears(".MyCup_tray .Die_dice").then(({at}) => at);
window.bid = appears(".Strip_challenge:not(.Button_disabled)").then(({at}) => at);
window.longest = 0;
new PerformanceObserver((tasks) => {
  longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({type: "longtask"});
"""
STEPS = """async () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const frame = () => new Promise(requestAnimationFrame);
  const tap = async (button) => {
    const began = performance.now();
    button.click();
    do await frame(); while (all("[aria-busy=true]").length);
    return (performance.now() - began) / 1000;
  };
  const [seconds, first] = [[], all(".Explorer_steps button").length - 1];
  for (let line = 0; line < 4; line++) {
    for (let depth = 0; depth < 4 && all(".Explorer_call").length; depth++) {
      seconds.push(await tap(all(".Explorer_call")[depth ? 0 : line]));
    }
    await tap(all(".Explorer_steps button")[first]);
  }
  return seconds;
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def sizes(site):
    """Print the download sizes, gzipping all but the packs, and return whether they pass."""
    books = {n: (site / f"packs/{n}.bin").stat().st_size for n in map(download_of, SHIPPED)}
    packs = sum(pack.stat().st_size for pack in site.glob("packs/*")) - sum(books.values())
    rest = [f.read_bytes() for f in site.rglob("*") if f.is_file() and f.suffix != ".bin"]
    relay = sum(len(gzip.compress(f.read_bytes())) for f in site.glob("assets/relay-*"))
    tongues = [f for f in site.glob("assets/*") if f.name.startswith(("en-", "zh-"))]
    words = [len(gzip.compress(f.read_bytes())) for f in tongues]
    whole = sum(len(gzip.compress(data)) for data in rest) - relay
    page = whole - sum(words) + max(words)
    print(f"Home page and cup, in one language, with no Python or relay: {page / 1e3:.0f} kB")
    print(f"The relay's code: {relay / 1e3:.0f} kB")
    print(f"All that a first game needs: {(whole + packs) / 1e6:.2f} MB")
    print(f"  from a host that compresses nothing: {(sum(map(len, rest)) + packs) / 1e6:.2f} MB")
    for name, size in books.items():
        print(f"Book for {name}: {size / 1e6:.1f} MB")
    return page < MOST_PAGE and whole + packs < MOST_FIRST_GAME


def browser_processes():
    return [p for p in psutil.Process().children(recursive=True) if "chrom" in p.name()]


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
    for name in ("Play the computer", "Raven match", "Master", "Close"):
        page.get_by_role("button", name=name).last.click()
    page.get_by_role("button", name="Ready for no network").click()
    page.locator("[role=dialog] li", has_text="Raven").get_by_text("Ready").wait_for()
    page.wait_for_selector("[data-offline=ready]")
    page.wait_for_timeout(5000)  # Python's first start belongs to the first visit
    server.shutdown()
    server.server_close()
    return url


def start(page, url, times):
    """Start a game, and return the seconds to each thing that the player then saw."""
    page.add_init_script(WATCH)
    with slowed(times):
        page.goto(url)
        home, dice = page.evaluate("Promise.all([home, dice])")
        seconds = {"home page": home, "dice in hand": dice}
        page.evaluate("longest = 0")
        if page.locator(".BidPicker_confirm:not(.Button_disabled)").count():
            page.evaluate("document.querySelector('[aria-label=Hint]').click()")
            seconds["first hint"] = page.evaluate("appears('[role=dialog] .Button_gold')")["at"]
        else:
            seconds["Master's first bid"] = page.evaluate("bid")
        return seconds | {"the page's longest task since the dice": page.evaluate("longest / 1000")}


def explore(page, url):
    """Print how long the explorer's steps take, on the book and off it, down the top four lines."""
    for source, start in (("book", ""), ("network", "1x2,2x2")):
        page.goto(f"{url}#/explore?calls={start}")
        page.reload()
        page.wait_for_selector(".Explorer_call")
        steps = page.evaluate(STEPS)
        middle = f"{statistics.median(steps):.2f} s"
        print(f"Explorer, {source}: median {middle} of {len(steps)}, slowest {max(steps):.2f} s")


def measure(chromium, stored, times, runs):
    """Return each build's times by name, with `runs` or more of both a hint and Master's bid."""
    found = {site: defaultdict(list) for site in stored}

    def short(site):
        return min(len(found[site][name]) for name in ("first hint", "Master's first bid")) < runs

    while due := list(filter(short, stored)):
        for site in due:
            profile, url = stored[site]
            with launched(chromium, profile) as page:
                for name, seconds in start(page, url, times).items():
                    found[site][name].append(seconds)
                # A player stays, and that is when the browser stores the code that it has compiled.
                page.wait_for_timeout(5000)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sites", type=Path, nargs="+", help="the built app, and any to compare")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--slowed", type=int, nargs="*", default=[1, 4], metavar="TIMES")
    options = parser.parse_args()
    met, stored = sizes(options.sites[0]), {}
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profiles:
        for number, site in enumerate(options.sites):
            with launched(playwright.chromium, profile := f"{profiles}/{number}") as page:
                stored[site] = profile, store(page, site)
        profile, url = stored[options.sites[0]]
        with launched(playwright.chromium, profile) as page:
            explore(page, url)
        for times in options.slowed:
            found = measure(playwright.chromium, stored, times, options.runs)
            for site, figures in found.items():
                print(f"{site}, CPU at 1/{times} speed:")
                for name, runs in sorted(figures.items(), key=lambda it: statistics.median(it[1])):
                    middle = f"{statistics.median(runs):.2f} s"
                    print(f"  {name}: median {middle} of {len(runs)}, slowest {max(runs):.2f} s")
            dice = statistics.median(found[options.sites[0]]["dice in hand"])
            met &= times > 1 or dice < MOST_SECONDS
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
