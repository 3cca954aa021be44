"""What docs/relay.md promises, as seen by the broker and by a guest who has the link."""

import json
import re
import zlib
from itertools import cycle
from random import Random
from urllib.parse import urlsplit

import pytest
from nacl.exceptions import CryptoError
from playwright.sync_api import expect

from tests.app.device import FileHost
from tests.relay.broker import Mosquitto
from tests.relay.client import PROTOCOL, TO_GUEST, Link
from tests.relay.phones import DEAD, Friend
from tests.server.programs import find_program
from tests.service.script import Script

# A cup's dice are the digits of one number in base 6.
LOADED_DICE = """
import random
cups = [sum((die - 1) * 6**i for i, die in enumerate(cup)) for cup in {cups}]
device.dice, device.rng = random.Random(), random.Random(1)
device.dice.randrange = lambda _: cups.pop(0)
"""


@pytest.fixture(scope="module")
def broker(tmp_path_factory):
    if not find_program("mosquitto"):
        pytest.skip("no mosquitto on PATH")
    broker = Mosquitto(tmp_path_factory.mktemp("broker"))
    yield broker
    broker.kill()


@pytest.fixture(scope="module")
def files(built):
    host = FileHost(built)
    yield host
    host.stop()


@pytest.fixture(scope="module")
def phone(browser, files, broker):
    """One host for all these tests, since Python is slow to start."""
    phone = Friend(browser, files, (DEAD, broker.url))
    yield phone
    phone.context.close()
    assert phone.faults == []


@pytest.fixture
def mei(phone):
    return phone.host("Meiling", "Chinese bar dice")


def test_the_link_is_the_key(mei, friend, wiretap):
    link, before = Link(mei.link), mei.link
    assert urlsplit(mei.link).query == ""
    assert (len(link.secret), link.host) == (16, "Meiling")
    assert len(urlsplit(mei.link).fragment) <= 90  # with a usual address, a QR code of version 6
    for name, changed in (("Bo", before.replace("#", "?from=chat#")), ("Cy", f"{before}&a=1?b")):
        friend().join(mei, name, changed)
    assert all(topic.startswith(f"{link.topic}/") for topic, _ in wiretap.heard)
    friend().scan(mei, before[:-9]).sees("Part of this link is missing")
    other = Link(mei.host("Meiling", "Dudo").link)
    assert (other.secret != link.secret, other.key != link.key) == (True, True)


def test_a_false_link_with_a_tables_code_is_sent_no_token(mei, friend):
    bo, real = friend().join(mei, "Bo"), Link(mei.link)
    other = mei.host("Eve", "Dudo").link
    bo.scan(mei, other.replace(Link(other).code, real.code)).sees("This link does not match")


def test_the_broker_learns_nothing(mei, friend, wiretap):
    bo = friend().join(mei, "Bartholomew")
    view = mei.moves(lambda: mei.do("start"))
    [mei, bo][view["turn"]].bid(face=5, count=10)
    bo.catch_up()
    link = Link(mei.link)
    words = [link.code, "Meiling", "Bartholomew", "10x5", '"dice"', "dahua", bo.token, PROTOCOL]
    secrets = [*(word.encode() for word in words), link.secret, link.key.encode()]
    assert len(wiretap.heard) > 10
    for topic, payload in wiretap.heard:
        assert re.fullmatch("dicecup/[0-9a-f]{32}/(host|[0-9a-f]{32})", topic)
        assert not [secret for secret in secrets if secret in payload]
    # Nothing repeats or compresses, not even a sender's public key.
    everything = b"".join(payload for _, payload in wiretap.heard)
    assert len(zlib.compress(everything, 9)) >= len(everything)


def test_a_guest_can_neither_read_nor_speak_for_another(mei, friend, client, wiretap):
    bo, eve = friend().join(mei, "Bo"), client(mei.link).sit("Eve")
    view = mei.moves(lambda: mei.do("start"))
    bo.catch_up()
    link, own = eve.link, bytes(eve.key.public_key)
    heard = [(topic, payload) for topic, payload in wiretap.heard if eve.tab not in topic]
    to_bo = [(topic, payload) for topic, payload in heard if not topic.endswith("/host")]
    opened = [link.envelope.decrypt(p) for topic, p in heard if topic.endswith("/host")]
    from_bo = [data for data in opened if data[:32] != own]
    assert to_bo
    assert from_bo
    for sealed in [*(payload for _, payload in to_bo), *(data[32:] for data in from_bo)]:
        for key in (eve.box, link.envelope):
            with pytest.raises(CryptoError):
                key.decrypt(sealed)

    # As Bo to the host: under his key, and even with his token.
    leave = eve.request("/commands", {"id": "x", "type": "leave"}, bo.token)
    eve.publish(eve.seal(eve.message(leave), sender=from_bo[0][:32]))
    # As the host to Bo: with the keys that she has, and with his own messages sent back.
    bos_topic = to_bo[-1][0]
    lie = {"protocol": "dicecup-relay/9", "tab": bos_topic.split("/")[-1], "seq": 10**6}
    plain = TO_GUEST + b"\n" + zlib.compress(json.dumps(lie).encode(), wbits=-15)
    for payload in (eve.box.encrypt(plain), link.envelope.encrypt(plain), from_bo[-1][32:]):
        eve.mqtt.publish(bos_topic, bytes(payload))
    eve.do("react", emote="laugh")
    mei.do("options", hints=True)
    bo.is_told("hints")
    expect(bo(".Notices_notice")).to_have_count(0)
    assert not any(seat["left"] for seat in mei.view()["seats"])
    assert bo.catch_up()["step"] == view["step"]


def test_changing_only_bs_dice_changes_nothing_that_a_or_the_broker_can_see(phone, client):
    def play(cup):
        phone.open().started().python("device.clock = lambda: 2e9")
        phone.host("Mei", "Chinese bar dice")
        a, b = client(phone.link).sit("A"), client(phone.link).sit("B")
        phone.python(LOADED_DICE.format(cups=[[2, 3, 4, 5, 5], [1, 2, 2, 4, 6], cup]))
        phone.do("options", hints=True)
        phone.do("start")
        assert b.view()["you"]["dice"] == cup
        read, lengths = [], []
        for count in range(5, 9):
            view = a.view()
            call = {"call": f"{count}x6", "step": view["step"]}
            (phone, a, b)[view["turn"]].do("call", **call)
            for guest, path in ((a, ""), (b, ""), (b, "/hint"), (a, "/hint")):
                message = guest.exchange(guest.request(path, None, guest.token))
                lengths.append(message["bytes"] - message["deflated"])
                assert message["reply"]["status"] == 200
                if guest is b:
                    read.append(without_hidden(message["open"]["reply"]["body"]))
                else:
                    read.append(without_hidden(message["reply"]["body"]))
        return read, lengths, phone.view()

    def without_hidden(body):
        """A table's code is random, and so is a salted hash."""
        seats = [seat | {"seal": len(seat["seal"] or "")} for seat in body.get("seats", [])]
        return body | {"code": None, "seats": seats}

    try:
        alike, mixed = play([6, 6, 6, 6, 6]), play([2, 2, 3, 4, 5])
    finally:
        phone.python("import time; device.clock = time.time; device.dice = random.SystemRandom()")
    for seen_alike, seen_mixed in zip(alike[0], mixed[0], strict=True):
        assert seen_alike == seen_mixed
    assert alike[1] == mixed[1]
    assert alike[2]["seats"][2]["seal"] != mixed[2]["seats"][2]["seal"]


def test_guests_are_strangers(mei, client):
    def send(url, body, token):
        if url == "/tables":
            return 201, {"code": code, "token": mei.token}
        return guest.send(url.replace(code.lower(), code), body, token)

    mei.host("Ann", "Chinese bar dice")
    guest, code = client(mei.link), mei.code
    script = Script(send)
    for part in (script.lobby, script.game, script.ask_for_a_seat):
        part()


def test_a_guest_reaches_only_the_table_and_within_its_limits(mei, client):
    eve = client(mei.link)
    other = mei.ask("/tables", {"name": "Mei", "rules": "raven"})["body"]["code"]
    audience = {"tokens": [], "gone": [], "reachable_for": 1, "quiet_for": 0}
    for path in ("/tables", f"/../{other}", f"/tables/{other}", "/serve", "/carry-on", "/position"):
        assert eve.send(path, audience)[0] == eve.send(path)[0] == 404, path
    assert eve.send("/seats", {"name": "x" * 20_000})[0] == 413
    assert eve.send("/hint", None, "a guess")[0] == 401
    eve.sit("Eve")
    mei.do("start")
    # A new key brings no new allowance.
    keys = cycle([eve, client(mei.link), client(mei.link)])
    assert 429 in (next(keys).send(f"/record?n={n}")[0] for n in range(300))
    assert client(mei.link).sit("Bo").view()["you"]["seat"] == 2


def test_a_replay_changes_nothing_even_once_the_host_has_forgotten_it(mei, client):
    bo = client(mei.link).sit("Bo")
    bo.do("sit_out")
    replay = bo.last_sent
    for _ in range(40):  # more commands than a table remembers
        bo.do("sit_in")
    for forget in (False, True):
        if forget:
            link = mei.link
            mei.host("Mei", "Dudo").scan(mei, link)
            client(link).view()  # once it answers, it is listening again
        bo.publish(replay)
        assert not bo.view()["seats"][1]["sitting_out"]


def test_garbage_and_floods_do_not_reach_the_table(mei, client):
    bo, eve, rng = client(mei.link).sit("Bo"), client(mei.link), Random(1)
    eve.view()
    mei.page.evaluate("""() => {
      window.guestRequests = 0;
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (message.request?.guest) guestRequests++;
        post.call(this, message);
      };
    }""")
    good = eve.message(eve.request(""))
    odd = [
        None,
        [],
        "text",
        5,
        *({**good, name: {"a": None}} for name in ("tab", "seq", "session")),
    ]
    odd += [good | {"requests": wrong} for wrong in (None, [None], [{"n": 1}], [{}] * 17)]
    nested = json.dumps(eve.message(eve.request("/seats", "BODY")))
    odd.append(nested.replace('"BODY"', "[" * 3000 + "]" * 3000).encode())
    for payload in [b"", *(rng.randbytes(size) for size in (1, 40, 100, 70_000))]:
        eve.publish(payload)
        eve.publish(bytes(eve.link.envelope.encrypt(payload)))
    for message in odd:
        eve.publish(eve.seal(message))
    assert bo.view()["you"]["seat"] == 1
    assert mei.page.evaluate("guestRequests") == 1  # Bo's

    for _ in range(300):
        eve.publish(eve.seal(eve.message(*(eve.request("") for _ in range(16)))))
    eve.view()
    assert bo.view()["you"]["seat"] == 1
    assert mei.page.evaluate("guestRequests") < 300 * 16 / 4


def test_nothing_is_contacted_unasked(friend):
    mei = friend().open()
    mei.offline_is("ready")
    mei.play("Raven match")
    mei.at_table()
    mei.open().tap("Play with friends")
    mei.sees("passes on sealed messages and sees their network addresses")
    assert mei.sockets == []
    mei.tap("Close")
    bo = friend().join(mei.host("Mei", "Raven match"), "Bo")
    mei.moves(lambda: mei.do("start"))
    bo.catch_up()
    assert mei.sockets
    mei.open().tap("Play with friends")
    expect(mei.page.get_by_text("sealed messages")).to_have_count(0)

    # A guest's unfinished game is no reason to call, and after two days nor is a host's table.
    for phone in (mei, bo):
        phone.page.goto("about:blank")
        phone.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 2e8; }")
        phone.sockets.clear()
        phone.open("/games").sees("Continue")
        phone.started()
        assert phone.sockets == []


@pytest.mark.parametrize(
    ("protocol", "words"),
    [
        ("0", "Your Dicecup is older than Meiling's"),
        ("99", "Meiling's Dicecup is older than yours"),
    ],
)
def test_a_guest_with_another_build_is_told_which_to_update(mei, friend, built, protocol, words):
    (script,) = built.glob("assets/relay-*.js")
    other = script.read_text(encoding="utf-8").replace(PROTOCOL, f"dicecup-relay/{protocol}")
    bo = friend()
    bo.page.route(
        "**/relay-*.js",
        lambda route: route.fulfill(body=other, content_type="text/javascript"),
        times=1,
    )
    bo.scan(mei).sees(words)
    if protocol == "0":
        bo.tap("Update")
        bo.sees("Chinese bar dice")
