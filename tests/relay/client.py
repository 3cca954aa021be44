"""A guest written from docs/relay.md with libsodium, which shares no code with the page."""

import hmac
import json
import secrets
import zlib
from base64 import urlsafe_b64decode
from itertools import count
from queue import Empty, Queue

from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey
from nacl.secret import SecretBox

PROTOCOL = "dicecup-relay/2"
TO_HOST, TO_GUEST, HAND_OVER = b"\1", b"\2", b"\3"


def from_text(text):
    return urlsafe_b64decode(text + "==")


class Link:
    def __init__(self, url):
        *_, self.code, text = url.split("/")
        data = from_text(text)
        self.key, self.secret = PublicKey(data[:32]), data[32:48]
        self.host, self.broker, _ = data[48:].decode().split("\n")
        self.topic = f"dicecup/{self._derive('topic')[:16].hex()}"
        self.envelope = SecretBox(self._derive("envelope"))

    def _derive(self, what):
        """HKDF with SHA-256 and no salt, for up to 32 bytes."""
        key = hmac.digest(bytes(32), self.secret, "sha256")
        return hmac.digest(key, f"dicecup {what}\1".encode(), "sha256")


def decode(data):
    """Return a message, with the part that was compressed as `open` and that part's size."""
    hidden, _, deflated = data.partition(b"\n")
    text = zlib.decompress(deflated, -15)
    message = json.loads(text) | {"open": json.loads(text), "deflated": len(deflated)}
    if hidden:
        body = message["reply"]["body"]
        body |= json.loads(hidden)
        for seat, seal in zip(body.get("seats", []), body.pop("seals", []), strict=True):
            seat["seal"] = seal
    return message


class Client:
    def __init__(self, broker, url, key=None):
        self.link, self.key = Link(url), key or PrivateKey.generate()
        self.box, self.tab = Box(self.key, self.link.key), secrets.token_hex(16)
        self.session = self.token = None
        self.inbox, self._seq, self._numbers = Queue(), count(1), count(1)
        self.mqtt = broker.client(f"{self.link.topic}/{self.tab}", self._receive)

    def close(self):
        self.mqtt.disconnect()

    def _receive(self, _, payload):
        try:
            data = self.box.decrypt(payload)
        except CryptoError:
            return
        assert data[:1] == TO_GUEST
        self.inbox.put(decode(data[1:]) | {"bytes": len(payload)})

    def seal(self, message, sender=None):
        """Return a message's payload. `sender` is the public key that it claims to be from."""
        data = message if isinstance(message, bytes) else json.dumps(message).encode()
        boxed = self.box.encrypt(TO_HOST + data)
        return bytes(self.link.envelope.encrypt(bytes(sender or self.key.public_key) + boxed))

    def message(self, *requests):
        header = {"protocol": PROTOCOL, "tab": self.tab, "seq": next(self._seq)}
        return header | {"session": self.session, "requests": requests}

    def request(self, path, body=None, token=None):
        request = {"n": next(self._numbers), "path": path, "body": body, "token": token}
        return {name: value for name, value in request.items() if value is not None}

    def publish(self, payload):
        self.mqtt.publish(f"{self.link.topic}/host", payload)

    def exchange(self, request):
        """Return the message that answers a request."""
        for _ in range(120):
            self.last_sent = self.seal(self.message(request))
            self.publish(self.last_sent)
            try:
                while (message := self.inbox.get(timeout=1))["session"] == self.session:
                    if message.get("reply", {}).get("n") == request["n"]:
                        return message
                self.session = message["session"]
            except Empty:
                pass
        raise AssertionError(f"no answer to {request}")

    def send(self, url, body=None, token=None):
        """Return the status and body for a URL below /api, as `tests.service.script` sends them."""
        path = url.removeprefix(f"/tables/{self.link.code}")
        reply = self.exchange(self.request(path, body, token))["reply"]
        return reply["status"], reply["body"]

    def sit(self, name):
        self.token = self.send("/seats", {"name": name})[1]["token"]
        return self

    def view(self):
        return self.send("", None, self.token)[1]

    def command(self, type, **fields):
        return self.send(
            "/commands", {"id": secrets.token_hex(8), "type": type, **fields}, self.token
        )

    def do(self, type, **fields):
        status, view = self.command(type, **fields)
        assert status == 200, view
        return view

    def call(self, call):
        return self.do("call", call=call, step=self.view()["step"])
