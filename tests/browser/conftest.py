"""Real Chromium against the real server, over plain HTTP on a name that is not localhost."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.layout import check_layout
from tests.browser.phone import AXE, HOST, PATIENCE, Phone

FULL_CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP app.localhost 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-audio-output",
    "--js-flags=--liftoff-only",  # optimising Pyodide's WebAssembly costs more than it saves here
    # Each window's address bar costs more than the page. This list replaces Playwright's own, so
    # it repeats the features that would call on Google or try HTTPS.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch",
]

expect.set_options(timeout=PATIENCE * 1000)


def find_chromium(*names):
    """Return the path of the first of these builds that is installed, or skip the test."""
    found = os.environ.get("DICECUP_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip("no Chromium: put it on PATH, or set DICECUP_CHROMIUM to its path")


# Not for the session: while Playwright is up, no other test could start an event loop.
@pytest.fixture(scope="package")
def browser():
    # The headless shell has no tabs or toolbars to build, so each device costs it less.
    path = find_chromium("chromium-headless-shell", *FULL_CHROMIUM)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def serve(serve):
    """Their clocks stand still, so no reveal moves on and nobody goes away unless a test says."""

    def start(**options):
        server = serve(**options)
        server.clock.stop()
        return server

    return start


@pytest.fixture
def phone(browser, serve):
    """Makes devices. None may log an error or ask anything of another host."""
    phones = []

    def make(server, **options):
        phones.append(Phone(browser, server, **options))
        return phones[-1]

    yield make
    for device in phones:
        device.context.close()
    assert [fault for device in phones for fault in device.faults] == []


@pytest.fixture
def axe():
    """Checks a screen with axe-core."""
    if not AXE.exists():
        pytest.skip("no axe-core: run `npm ci` in web/")
    return Phone.check_access


@pytest.fixture
def look(axe):
    """Checks a screen's accessibility, and its layout at every size and in every language."""

    def check(device):
        axe(device)
        check_layout(device)

    return check
