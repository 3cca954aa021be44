"""A guest who has an older build installed."""

import pytest
from playwright.sync_api import expect

from tests.app.device import START
from tests.app.test_update import older_build
from tests.relay.client import PROTOCOL


@pytest.mark.slow
def test_update_replaces_an_installed_build_at_the_table(friend, files, built, tmp_path):
    (script,) = built.glob("assets/relay-*.js")
    newer = script.read_text(encoding="utf-8").replace(PROTOCOL, "dicecup-relay/99")
    mei = friend(service_workers="block")
    mei.page.route("**/relay-*.js", lambda r: r.fulfill(body=newer, content_type="text/javascript"))
    mei.host("Mei", "Dudo")

    files.site = older_build(built, tmp_path / "older")
    bo = friend().open("/cup")
    bo.offline_is("cup")
    bo.page.reload()
    files.site = built
    bo.scan(mei).sees("Your Dicecup is older than Mei's")
    expect(bo("body")).to_have_attribute("data-build", "older")
    with bo.page.expect_event("load", timeout=START):
        bo.tap("Update")
    bo.sees("Mei's table")
    expect(bo("body")).not_to_have_attribute("data-build", "older")
    assert bo.page.url == mei.link
