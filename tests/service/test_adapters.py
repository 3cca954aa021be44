"""The server and the device give the same statuses and bodies, which fit the OpenAPI document."""

import re

import pytest

from dicecup.service.routes import ROUTES
from tests.server.harness import Server
from tests.service.schema import check_schema
from tests.service.script import Script, over_http
from tests.service.worker import Worker


def run(send):
    script = Script(send)
    for part in (script.without_table, script.lobby, script.game, script.ask_for_a_seat):
        part()
    script.coach()
    return script.log


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("adapters") / "tables.sqlite3", seed=7, bot_pace=1)
    try:
        server.clock.stop()
        return run(over_http(server)), run(Worker(7, server.clock(), guest="a key").send)
    finally:
        server.stop()


def route_of(url):
    path = re.sub(r"^/tables/\?", "/tables/{code}", url).partition("?")[0]
    return next((route for route in ROUTES if route.path == path), None)


def test_the_server_and_the_device_answer_alike(logs):
    for on_server, on_device in zip(*logs, strict=True):
        assert on_server == on_device


def test_the_script_succeeds_on_every_route(logs):
    answered = {route_of(url) for url, status, _ in logs[0] if status < 300}
    assert answered == set(ROUTES)


def test_every_reply_fits_the_openapi_document(logs):
    for url, status, body in logs[0]:
        if route := route_of(url):
            check_schema(f"/api{route.path}", route.method, status, body)
