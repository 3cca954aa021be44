"""People with the app on their phones, who share a table."""

import json
from contextlib import contextmanager
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import expect

from tests.app.device import RELAYS, START, Device

DEAD = "ws://127.0.0.1:2/"  # nothing listens here

# One build serves every test, so its brokers' names stand for whatever ports a test has.
REDIRECT = """window.WebSocket = class extends WebSocket {
  constructor(url, protocols) { super(BROKERS[new URL(url).hostname] ?? url, protocols); }
}"""


class Friend(Device):
    """`brokers` are the addresses at which it finds the build's two."""

    def __init__(self, browser, files, brokers, **options):
        self.sockets, self.fetched = [], []
        super().__init__(browser, files, **options)
        names = {urlsplit(name).hostname: url for name, url in zip(RELAYS, brokers, strict=True)}
        self.context.add_init_script(REDIRECT.replace("BROKERS", json.dumps(names)))
        self.context.set_default_timeout(START)
        self.hosting = self  # the phone that runs its table

    def _asked(self, request):
        if request.url.startswith("ws") and urlsplit(request.url).hostname == "127.0.0.1":
            self.sockets.append(request.url)
        else:
            self.fetched.append(request.url)
            super()._asked(request)

    def open_table(self, name, game, broker=""):
        self.open().tap("Play with friends")
        self.type_name(name)
        self.pick_game(game)
        self("summary").filter(has_text="Relay").click()
        self.page.get_by_label("Your own relay's address").fill(broker)
        self.tap("Open the table")
        self.at_table()
        return self

    def host(self, name, game, broker=""):
        self.open_table(name, game, broker)
        self.link = self("[data-invite]").get_attribute("data-invite")
        return self

    def scan(self, host, link=None):
        self.hosting = host
        self.page.goto(link or host.link)
        return self

    def join(self, host, name, link=None):
        self.scan(host, link).type_name(name)
        self.tap("Sit down")
        self.at_table()
        return self

    def ask(self, path, body=None, token=None):
        request = {"path": path, "body": body, "token": token, "shared": True}
        return self.page.evaluate("(request) => ask(request)", request)

    def view(self):
        """The host's own word on the table, as a spectator gets it."""
        return self.hosting.ask(f"/tables/{self.hosting.code}")["body"]

    def do(self, type, **fields):
        """Send a command for the host's own seat, past its page."""
        body = {"id": self.page.evaluate("Math.random()").hex(), "type": type, **fields}
        reply = self.ask(f"/tables/{self.code}/commands", body, self.token)
        assert reply["status"] == 200, reply
        return reply["body"]

    @property
    def token(self):
        (held,) = (table["held"] for table in self.saved("tables") if table["code"] == self.code)
        return held[0]["token"]

    def saved(self, name):
        return self.page.evaluate(f"JSON.parse(localStorage['dicecup.{name}'] ?? null)")

    @contextmanager
    def frozen(self):
        """Stop the page's process, worker and all, as a phone does to an app that is not shown."""
        tracing = self.context.browser
        tracing.start_tracing(page=self.page, categories=["blink.user_timing"])
        self.page.evaluate("performance.mark('this page')")
        events = json.loads(tracing.stop_tracing())["traceEvents"]
        process = psutil.Process(next(e["pid"] for e in events if e["name"] == "this page"))
        process.suspend()
        try:
            yield
        finally:
            process.resume()

    def waits_for(self, name):
        self.sees(f"Waiting for {name}'s phone")

    def is_in_touch(self):
        expect(self(".Notices_notice").filter(has_text="relay")).to_have_count(0)
        expect(self(".Notices_notice").filter(has_text="'s phone")).to_have_count(0)


def play_round(phones, loser):
    """Play a round of a match for two on the page, and go on from its reveal."""
    for phone in phones:  # only a phone that saw the deal can check the dice
        opener = phone.catch_up()["turn"]
    if opener == loser:
        phones[opener].bid(face=6, count=12)
    else:
        phones[opener].bid(face=phones[opener].dice()[-1], count=1)
    phones[1 - opener].challenge()
    for phone in phones:
        phone.sees("Checked: no die changed since the deal")
    phones[0].tap("Continue")
    return phones[1].moves(lambda: phones[1].tap("Continue"))
