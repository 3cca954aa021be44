"""A person with a device, who does only what the page lets them."""

import json
import re
import time
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.server.harness import Person

HOST = "dice.test"
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
DESKTOP, TV = (1366, 768), (1920, 1080)
PATIENCE = 60  # seconds: it only bounds a failure, however busy the machine

# Toasts and emotes leave by themselves, so a slow test would miss them on the screen.
KEEP_PASSING = """window.passed = [];
new MutationObserver(() => {
  for (const e of document.querySelectorAll(".toasts_toast, .Emotes_emote")) {
    if (!passed.includes(e)) passed.push(e);
  }
}).observe(document, {childList: true, subtree: true})"""

# No test looks or listens, and painting and sound in software take much of the CPU time.
# An invisible page is still laid out, and takes taps as usual.
WITHOUT_EFFECTS = """
window.AudioContext = class extends OfflineAudioContext { constructor() { super(1, 1, 8000); } };
window.unpainted = new CSSStyleSheet();
unpainted.replaceSync("body { opacity: 0 }");
document.adoptedStyleSheets = [unpainted];"""
RUN_AXE = """async () => {
  document.adoptedStyleSheets = []; // axe passes over what is invisible
  const {violations} = await axe.run({resultTypes: ["violations"]});
  document.adoptedStyleSheets = window.unpainted ? [unpainted] : [];
  return violations;
}"""


def on_turn(people):
    """Of `people`, who are in seat order."""
    return people[people[0].view()["turn"]]


def level_at_one_all(people):
    for loser in people:
        opener = on_turn(people)
        opener.call("12x6" if opener is loser else f"1x{opener.view()['you']['dice'][-1]}")
        on_turn(people).call("challenge")
        people[0].do("move_on")


class Phone:
    """With `effects` the page is painted, moves and makes sounds, as on a real phone."""

    def __init__(self, browser, server, size=(360, 640), effects=False, host=HOST, **options):
        self.server, self.hostname = server, host
        self.context = browser.new_context(
            base_url=f"http://{host}:{server.port}",
            viewport={"width": size[0], "height": size[1]},
            has_touch=size[0] < 700,
            is_mobile=size[0] < 700,
            reduced_motion="no-preference" if effects else "reduce",
            **{"locale": "en-GB", **options},
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(KEEP_PASSING)
        if not effects:
            self.context.add_init_script(WITHOUT_EFFECTS)
        self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._logged)
        self.page.on("request", self._asked)
        self.page.on("websocket", self._asked)

    def _logged(self, message):
        # Refusals and dropped connections are logged by the browser itself, and tests cause them.
        expected = (
            "Failed to load resource|WebSocket (connection|is already)|Cross-Origin-Opener-Policy"
        )
        if message.type == "error" and not re.search(expected, message.text):
            self.faults.append(message.text)

    def _asked(self, request):
        if urlsplit(request.url).hostname not in (self.hostname, None):
            self.faults.append(f"asked for {request.url}")

    def open(self, path="/"):
        self.page.goto(path)
        return self

    def without_sockets(self):
        """Then all that the page asks is a request, which a test can hold up or answer."""
        self.page.route_web_socket("**/socket", lambda socket: socket.close())
        return self

    def __call__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        """In the sheet on top, if one is open. A trailing space matches any name so begun."""
        pattern = re.compile(f"^{re.escape(name)}") if name.endswith(" ") else name
        return self.page.get_by_role("button", name=pattern, exact=True).last

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    def middle_of(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def download(self):
        """The record behind the last Download button."""
        with self.page.expect_download() as download:
            self.tap("Download")
        return tomllib.loads(download.value.path().read_text(encoding="utf-8"))

    def double_tap(self, x, y):
        """The taps carry their own times, so that a busy machine cannot part them."""
        screen, now = self.context.new_cdp_session(self.page), time.time()
        for tap in (now, now + 0.15):
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": tap}
                screen.send("Input.dispatchTouchEvent", touch)
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def switch(self, name):
        return self.page.get_by_role("switch", name=name).last

    def sees(self, text):
        """On the screen, not only in what is said to screen readers."""
        shown = self.page.get_by_text(text).and_(self(":not(.layout_unseen):visible"))
        expect(shown.first).to_be_visible()

    def is_told(self, text):
        """In a toast or an emote, at any time since the page loaded."""
        self.page.wait_for_function(
            "(t) => passed.some((e) => e.textContent.includes(t))", arg=text
        )

    def complaints(self):
        return self.page.evaluate(
            "passed.filter((e) => e.matches('.toasts_bad')).map((e) => e.textContent)"
        )

    def paste(self, text):
        self.tap("Paste")
        self.page.get_by_label("Text", exact=True).fill(text)
        self.tap("Open it")
        return self

    def type_name(self, name):
        self.page.get_by_label("Your name").fill(name)

    def pick_game(self, game):
        self("[role=dialog]").get_by_role("button", name=re.compile(f"^{game} ")).click()

    def play(self, game, level="Medium", *seats):
        """From the home page, against the computer."""
        self.tap("Play the computer")
        self.pick_game(game)
        self.tap(level, *seats)
        self(".SoloSheet_start").click()
        return self

    def host(self, name, game):
        self.open().tap("Play with friends")
        self.type_name(name)
        self.pick_game(game)
        self.tap("Open the table")
        self.sees("Taking seats")
        return self

    def join(self, code, name):
        self.open(f"/t/{code}").type_name(name)
        self.tap("Sit down")
        expect(self(".TablePage_page")).to_be_visible()
        return self

    def share_with(self, name):
        self.tap("Share this phone")
        self.type_name(name)
        self.tap("Sit down")
        expect(self(".Players_players")).to_contain_text(name)

    def sit_as(self, *people):
        """Picks up seats that were taken over HTTP, as a phone does after a reload."""
        views = [person.view() for person in people]
        players = [view["seats"][view["you"]["seat"]]["id"] for view in views]
        held = [{"token": p.token, "player": id_} for p, id_ in zip(people, players, strict=True)]
        saved = [{"code": people[0].code, "held": held, "at": 0}]
        if self.page.url == "about:blank":
            self.page.add_init_script(f"localStorage['dicecup.tables'] ??= '{json.dumps(saved)}'")
        else:
            self.page.evaluate(f"localStorage['dicecup.tables'] = '{json.dumps(saved)}'")
        expect(self.open(f"/t/{people[0].code}")(".TablePage_page")).to_be_visible()
        return self

    @property
    def code(self):
        return urlsplit(self.page.url).path.split("/")[2]

    def view(self):
        """The server's own word on the table, as a spectator gets it."""
        return Person(self.server, self.code).view()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(view := self.view()):
            assert time.monotonic() < deadline, f"gave up waiting at {view}"
            self.page.wait_for_timeout(50)  # lets Playwright serve its routes meanwhile
        return view

    def catch_up(self):
        """Waits until the page shows the position that the server has. Returns that view."""
        view = self.view()
        shown = "(step) => document.querySelector('.TablePage_page')?.dataset.step >= step"
        self.page.wait_for_function(shown, arg=view["step"])
        return view

    def moves(self, action):
        """Does something in the current position, and waits for the game to move."""
        step = self.catch_up()["step"]
        action()
        view = self.until(lambda view: view["step"] > step)
        self.catch_up()
        return view

    def bid(self, face=None, count=None):
        """With neither, whatever the picker starts on."""
        self.catch_up()
        if face:
            self(".BidPicker_faces button").nth(face - 1).click()
        if count:
            self(".BidPicker_counts").get_by_text(str(count), exact=True).click()
        return self.moves(self(".BidPicker_confirm").click)

    def challenge(self, stake=None):
        def act():
            self(".Strip_challenge").click()
            if stake:
                self.page.get_by_role("button", name=re.compile(rf"^Stake {stake}\b")).click()
            elif self("[role=dialog]").count():
                self.page.get_by_role("button", name=re.compile("^Stake 1|anyway")).first.click()

        return self.moves(act)

    def dice(self):
        label = self(".MyCup_tray .Die_dice").get_attribute("aria-label")
        return [1 if die == "Raven" else int(die) for die in label.split(", ")]

    def check_access(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        serious = [
            (fault["id"], [node["html"] for node in fault["nodes"]])
            for fault in self.page.evaluate(RUN_AXE)
            if fault["impact"] in ("serious", "critical")
        ]
        assert not serious, serious
