"""A stand-in for the app's worker, with a dictionary for the device's storage."""

import json
from collections import defaultdict
from random import Random

from dicecup.device import Device


class Worker:
    """It makes a new `Device` for each request, so all that it knows is what was stored."""

    def __init__(self, seed=4, now=1e9, **sender):
        self.stored, self.now, self.rng = defaultdict(dict), now, Random(seed)
        self.sender = sender  # `guest` or `shared`, as in a `WorkerRequest`
        self.without = []

    def ask(self, url, body=None, token=None):
        device = Device(lambda: self.now, self.rng, self.rng)
        for book in self.without:
            device.go_without(book)
        request = {"method": "GET", "url": url, "token": token, **self.sender}
        if body is not None:
            request |= {"method": "POST", "body": json.dumps(body)}
        stored = self.stored[device.table_code(request["method"], url)]
        reply = json.loads(device.answer(json.dumps(request), json.dumps(stored)))
        self.stored[reply.get("code")].update(reply.get("store", {}))
        return reply

    def send(self, url, body, token):
        reply = self.ask(url, body, token)
        return reply["status"], reply["body"]
