"""A host's own broker: the manual's Mosquitto with TLS, and guests in other browsers."""

import re
import subprocess

import pytest

from tests.app.conftest import ROOT
from tests.app.webdriver import browse
from tests.relay.phones import DEAD


def test_the_manuals_mosquitto_carries_a_table_over_tls(friend, mosquitto, tmp_path):
    manual = (ROOT / "docs/friends.md").read_text(encoding="utf-8")
    config, acl = re.findall(r"```text\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "dicecup.acl").write_text(acl)
    certificate = ["-subj", "/CN=127.0.0.1", "-keyout", "privkey.pem", "-out", "fullchain.pem"]
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *certificate]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    config = re.sub("/etc/mosquitto(/certs)?", str(tmp_path), config)
    assert "listener 8884\n" in config
    broker = mosquitto(config.replace("listener 8884", "listener {port} 127.0.0.1"))

    mei, bo = (friend((DEAD, DEAD), ignore_https_errors=True) for _ in range(2))
    mei.open().tap("Play with friends")
    mei.type_name("Mei")
    mei("summary").filter(has_text="Relay").click()
    mei.page.get_by_label("Your own relay's address").fill("relay.example.com")
    mei.tap("Open the table")
    mei.sees("A relay's address looks like")
    mei.tap("Close")
    address = f"wss://127.0.0.1:{broker.port}/"
    bo.join(mei.host("Mei", "Raven match", address), "Bo")
    mei.sees("Bo")
    assert {*mei.sockets, *bo.sockets} == {address}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["webkit", "firefox"])
def test_a_guest_in_another_browser_plays_a_round(name, friend, broker, tmp_path):
    mei = friend().host("Mei", "Raven match", broker.url)
    with browse(name, tmp_path) as browser:
        browser.sit_down(mei.link.replace("app.localhost", "127.0.0.1"), "Bo")
        turn = mei.do("start")["turn"]
        browser.find(".MyCup_tray")
        if turn == 1:
            browser.click(".BidPicker_confirm")
            mei.until(lambda view: view["bid"])
        mei.bid(face=6, count=12)
        browser.click(".Strip_challenge")
        browser.find(".RoundEnd_roundEnd .Die_slot")
        assert "no die changed" in browser.run("return document.body.textContent")
        mei.tap("Continue")
        browser.click(".RoundEnd_ready")
        mei.until(lambda view: view["round"] == 2)


@pytest.mark.parametrize("address", ["", "relay.example.com", "https://a.example", "wss://a b"])
def test_a_build_refuses_a_relay_that_is_no_websocket(address, tmp_path):
    command = [ROOT / "scripts/app", "--relay", address, "--build", tmp_path / "app"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.startswith("A relay's address")) == (2, True)


def test_a_build_with_relays_names_no_other(built):
    text = "".join(path.read_text(encoding="utf-8") for path in built.rglob("*.js"))
    assert "one.relay.invalid" in text
    assert not re.search("emqx.io|hivemq.com|mosquitto.org", text)
