"""How soon a guest is seated, on how many bytes, and how long a call takes to reach twelve phones.

    scripts/app --build build/app --relay ws://one.relay.invalid/ --relay ws://two.relay.invalid/
    python -m benchmarks.relay build/app

Needs Linux, two cores, Chromium, Mosquitto and the `test` extra. The host's browser has one core.
The guests, the broker and this script share the others. Real phones draw their screens at the same
time, which one core cannot, so for the calls only `--pages` guests stay in a browser. Programs take
the other seats, and count a call as arrived once they have decoded its view. Exits 1 if a figure
is over its limit.
"""

import argparse
import gzip
import os
import statistics
import sys
import tempfile
import threading
import time
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import sync_playwright

from tests.app.device import FOLDER, FileHost
from tests.browser.conftest import FLAGS, FULL_CHROMIUM, find_chromium
from tests.relay.broker import Mosquitto, Wiretap
from tests.relay.client import Client
from tests.relay.phones import DEAD, Friend
from tests.server.programs import until

MOST_SECONDS, MOST_BYTES, MOST_DELAY = 3.0, 400_000, 300
SEATS = 12

# The name is typed and Sit down tapped as soon as they show.
SIT_AT_ONCE = """window.seated = new Promise((done) => new MutationObserver(async (_, watcher) => {
  const field = document.querySelector(".fields_field input");
  if (field && !field.value) {
    field.value = "NAME";
    field.dispatchEvent(new Event("input"));
    setTimeout(() => document.querySelector("[type=submit]").click());
  }
  if (!document.querySelector(".TablePage_page")) return;
  watcher.disconnect();
  done(performance.now() / 1000);
}).observe(document, {childList: true, subtree: true}))"""
TIME_STEPS = """() => {
  const page = document.querySelector(".TablePage_page");
  window.shownAt = {};
  new MutationObserver(() => (shownAt[page.dataset.step] ??= Date.now()))
    .observe(page, {attributeFilter: ["data-step"]});
}"""
# The tap comes once this script has stopped asking things of the browsers.
TAP_SOON = """() => new Promise((done) => setTimeout(() => {
  const at = Date.now();
  document.querySelector(".BidPicker_confirm").click();
  setTimeout(done, 700, at);
}, 600))"""


def pin(processes, cores):
    for process in processes:
        with suppress(psutil.NoSuchProcess, ProcessLookupError):
            for thread in process.threads():
                os.sched_setaffinity(thread.id, cores)


def seat_guest(guest, host, name, site, wiretap):
    """Return the seconds from opening the link to sitting, and the bytes that it took."""
    guest.page.add_init_script(SIT_AT_ONCE.replace("NAME", name))
    wiretap.heard.clear()
    seconds = guest.scan(host).page.evaluate("seated")
    paths = {urlsplit(url).path.removeprefix(FOLDER) for url in guest.fetched if url[:4] == "http"}
    files = sum(len(gzip.compress((site / (path or "index.html")).read_bytes())) for path in paths)
    return seconds, files + sum(len(payload) for _, payload in wiretap.heard)


class Program:
    """Follows the table from a page's seat, and notes when each step arrives."""

    def __init__(self, broker, link, token):
        self.token, self.arrived = token, {}
        threading.Thread(target=self._follow, args=(Client(broker, link),), daemon=True).start()

    def _follow(self, client):
        version = 0
        while True:
            view = client.send(f"?after={version}", None, self.token)[1]
            version = view["version"]
            self.arrived.setdefault(view["step"], time.time() * 1000)

    def arrival(self, step):
        return until(lambda: self.arrived.get(step))


def time_calls(pages, programs, caller, calls):
    """Yield the milliseconds from each bid's tap or sending until the last phone has it."""
    host, seats = pages[0], [pages[0], *programs, *pages[1:]]
    for phone in pages:
        phone.page.evaluate(TIME_STEPS)
    view = host.moves(lambda: host.tap("Start the game"))
    for _ in range(calls):
        step, bidder = view["step"] + 1, seats[view["turn"]]
        if bidder in pages:
            bidder(".BidPicker_confirm:not([aria-disabled])").wait_for()
            sent = bidder.page.evaluate(TAP_SOON)
        else:
            caller.token = bidder.token
            bid = caller.view()["legal"][0]
            time.sleep(0.6)
            sent = time.time() * 1000
            caller.do("call", call=bid, step=view["step"])
            time.sleep(0.7)
        shown = [page.page.wait_for_function(f"shownAt[{step}]").json_value() for page in pages]
        yield round(max(*shown, *(program.arrival(step) for program in programs)) - sent)
        view = host.view()


def measure(playwright, broker, site, calls, pages):
    """Return each guest's seconds and bytes, each call's delay, and what the host sent."""
    *others, hosts_core = sorted(os.sched_getaffinity(0))
    pin([psutil.Process(), *psutil.Process().children(recursive=True)], others)
    launch = partial(
        playwright.chromium.launch,
        executable_path=find_chromium("chromium-headless-shell", *FULL_CHROMIUM),
        args=[flag for flag in FLAGS if "liftoff" not in flag],
    )
    phone = partial(Friend, files=FileHost(site), brokers=(DEAD, broker.url))
    before = set(psutil.Process().children(recursive=True))
    host = phone(launch()).host("Host", "Chinese bar dice")
    pin(set(psutil.Process().children(recursive=True)) - before, {hosts_core})
    browser, guests, seatings = launch(), [], []
    with closing(Wiretap(broker)) as wiretap:
        for number in range(1, SEATS):
            guests.append(phone(browser))
            seatings.append(seat_guest(guests[-1], host, f"Guest {number}", site, wiretap))
        programs = []
        for guest in guests[:-pages]:
            programs.append(Program(broker, host.link, guest.token))
            guest.context.close()
        wiretap.heard.clear()
        caller = Client(broker, host.link)
        delays = sorted(time_calls([host, *guests[-pages:]], programs, caller, calls))
    sent = sum(len(data) for topic, data in wiretap.heard if not topic.endswith("/host"))
    return seatings, delays, sent


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("site", type=Path, help="the built app")
    parser.add_argument("--calls", type=int, default=60)
    parser.add_argument("--pages", type=int, default=2, choices=range(1, SEATS))
    options = parser.parse_args()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        broker = Mosquitto(Path(folder))
        try:
            seatings, delays, sent = measure(playwright, broker, **vars(options))
        finally:
            broker.kill()
    seconds, sizes = zip(*seatings, strict=True)
    print(f"Link to seat: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")
    print(f"  on at most {max(sizes) / 1e3:.0f} kB, the files gzipped")
    print(f"A call on all {SEATS} phones: median {statistics.median(delays):.0f} ms,", end=" ")
    print(f"95% within {delays[len(delays) * 95 // 100 - 1]} ms, slowest {delays[-1]} ms")
    print(f"  for which the host sends {sent / len(delays) / 1e3:.0f} kB")
    met = max(seconds) < MOST_SECONDS and max(sizes) < MOST_BYTES
    return 0 if met and delays[len(delays) * 95 // 100 - 1] < MOST_DELAY else 1


if __name__ == "__main__":
    sys.exit(main())
