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
        browser.sit_down(f"{server.url}/t/{mei.code}", "Bo")
        if mei.do("start")["turn"] == 1:
            browser.click(".BidPicker_confirm")
            until(lambda: mei.view()["bid"])
        mei.call("12x6")
        browser.click(".Strip_challenge")
        browser.find(".RoundEnd_roundEnd .Die_slot")
        view = mei.view()
        assert view["reveal"]["loser"] == 0
        assert browser.run("return document.querySelectorAll('.Die_slot').length") >= 12
        mei.do("ready")
        browser.click(".RoundEnd_ready")
        until(lambda: mei.view()["round"] == 2)


def test_a_round_in_the_app_with_no_network(name, files, tmp_path):
    with browse(name, tmp_path) as browser:
        browser.open(f"http://127.0.0.1:{files.port}{FOLDER}")
        browser.find("html[data-offline=ready]")
        files.stop()
        browser.reopen()
        browser.click(".Home_ways button + button")
        browser.click(".SoloSheet_start")
        browser.find(".MyCup_tray .Die_dice")
        hand = "return document.querySelector('.MyCup_tray .Die_dice')?.getAttribute('aria-label')"
        before = browser.run(hand)
        browser.reopen()
        assert until(lambda: browser.run(hand), seconds=120) == before
        browser.find(
            ".BidPicker_confirm:not([aria-disabled]), .Strip_challenge:not([aria-disabled])"
        )
        browser.click("[aria-label=Hint]")
        browser.click("[role=dialog] .Button_gold")
