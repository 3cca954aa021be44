"""A round in WebKit and in Firefox: on a server's page and in the app."""

import pytest

from tests.app.device import FOLDER
from tests.app.webdriver import browse
from tests.server.harness import until

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("name", ["webkit", "firefox"])]


def test_a_round_on_a_servers_page(name, server, tmp_path):
    server.clock.stop()
    mei = server.host("Mei")
    with browse(name, tmp_path) as browser:
        browser.open(f"{server.url}/t/{mei.code}")
        (field,) = browser.find(".field input").values()
        browser.send(f"/element/{field}/value", text="Bo")
        browser.click("[type=submit]")
        browser.find(".table-page")
        if mei.do("start")["turn"] == 1:
            browser.click(".confirm")
            until(lambda: mei.view()["bid"])
        mei.call("12x6")
        browser.click(".challenge")
        browser.find(".phase-reveal .slot")
        view = mei.view()
        assert view["reveal"]["loser"] == 0
        assert browser.run("return document.querySelectorAll('.slot').length") >= 12
        mei.do("ready")
        browser.click(".onward .gold")
        until(lambda: mei.view()["round"] == 2)


def test_a_round_in_the_app_with_no_network(name, files, tmp_path):
    with browse(name, tmp_path) as browser:
        browser.open(f"http://127.0.0.1:{files.port}{FOLDER}")
        browser.find("html[data-offline=ready]")
        files.stop()
        browser.reopen()
        browser.click(".preset")
        browser.find(".tray .dice")
        hand = "return document.querySelector('.tray .dice')?.getAttribute('aria-label')"
        before = browser.run(hand)
        browser.reopen()
        assert until(lambda: browser.run(hand), seconds=120) == before
        browser.find(".confirm:not([aria-disabled]), .challenge:not([aria-disabled])")
        browser.click("[aria-label=Hint]")
        browser.click(".sheet .gold")
