"""WebKitGTK and Firefox. Playwright drives only its own builds of them, so these use WebDriver."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.server.programs import free_port, until

# Firefox calls home unless every name leads to loopback.
FIREFOX = {"args": ["-headless"], "prefs": {"network.dns.forceResolve": "127.0.0.1"}}
MOVING = """return document.getAnimations().some(({effect, playState}) =>
  playState === "running" && effect.getTiming().iterations !== Infinity
  && effect.target.contains(arguments[0]))"""


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.skip(f"no {names[0]} on PATH")


class Session:
    def __init__(self, http, capabilities):
        self._http, self._path = http, "/session"
        started = self.send("", capabilities={"alwaysMatch": capabilities})
        self._path += f"/{started['sessionId']}"

    def send(self, path, **body):
        answer = self._http.post(self._path + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def open(self, url):
        self.send("/url", url=url)

    def reopen(self):
        """WebDriver's refresh is a forced one in Firefox, which goes past the service worker."""
        self.run("window.stale = true; setTimeout(() => location.reload())")

        def reloaded():
            with suppress(AssertionError):  # a script fails if its page goes away under it
                return self.run("return !window.stale && document.readyState === 'complete'")

        until(reloaded, seconds=120)

    def run(self, script, *arguments):
        return self.send("/execute/sync", script=script, args=arguments)

    def find(self, selector):
        script = "return document.querySelector(arguments[0])"
        return until(lambda: self.run(script, selector), seconds=120)

    def click(self, selector):
        found = self.find(f"{selector}:not([aria-disabled])")
        # WebDriver aims once, and would miss a button in a sheet that is still sliding in.
        until(lambda: not self.run(MOVING, found), seconds=120)
        (element,) = found.values()
        self.send(f"/element/{element}/click")

    def sit_down(self, url, name):
        self.open(url)
        (field,) = self.find(".fields_field input").values()
        self.send(f"/element/{field}/value", text=name)
        self.click("[type=submit]")
        self.find(".TablePage_page")

    def close(self):
        self._http.delete(self._path)


@contextmanager
def browse(name, home):
    """`home` is a folder for the browser's own files."""
    port = free_port()
    if name == "firefox":
        command, capabilities = [program("geckodriver")], {"moz:firefoxOptions": FIREFOX}
        program("firefox-esr", "firefox")
    else:
        command, capabilities = [program("xvfb-run"), "-a", program("WebKitWebDriver")], {}
    env = {key: value for key, value in os.environ.items() if "proxy" not in key.lower()}
    driver = subprocess.Popen(
        [*command, f"--port={port}", "--host=127.0.0.1"],
        env=env | {"HOME": str(home), "LANGUAGE": "en"},
        start_new_session=True,
    )
    http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False)

    def listening():
        with suppress(httpx.TransportError):
            return http.get("/status").is_success

    try:
        until(listening, seconds=60)
        session = Session(http, capabilities)
        yield session
        session.close()
    finally:
        http.close()
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
