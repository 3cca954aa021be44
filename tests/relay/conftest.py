from contextlib import ExitStack, closing

import pytest

from tests.app.conftest import built, files  # noqa: F401
from tests.browser.conftest import axe, browser  # noqa: F401
from tests.relay.broker import Mosquitto, Wiretap
from tests.relay.client import Client
from tests.relay.phones import DEAD, Friend
from tests.server.programs import find_program


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def mosquitto(tmp_path, cleanup):
    """Starts brokers."""
    if not find_program("mosquitto"):
        pytest.skip("no mosquitto on PATH")

    def start(*config):
        broker = Mosquitto(tmp_path, *config)
        cleanup.callback(broker.kill)
        return broker

    return start


@pytest.fixture
def broker(mosquitto):
    return mosquitto()


@pytest.fixture
def friend(browser, files, broker):  # noqa: F811
    """Makes phones, for which the first of the build's two brokers is dead unless a test says."""
    phones = []

    def make(brokers=(DEAD, broker.url), **options):
        phones.append(Friend(browser, files, brokers, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def client(broker, cleanup):
    """Makes guests that are programs."""
    return lambda link, **options: cleanup.enter_context(closing(Client(broker, link, **options)))


@pytest.fixture
def wiretap(broker, cleanup):
    return cleanup.enter_context(closing(Wiretap(broker)))
