"""Real Mosquitto on loopback, and a proxy that makes it misbehave."""

import getpass
import subprocess
import threading
import time
from contextlib import suppress
from itertools import cycle
from random import Random

import paho.mqtt.client as mqtt
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from tests.server.programs import find_program, free_port, wait_for_port

PLAIN = """allow_anonymous true
listener {port} 127.0.0.1
protocol websockets
socket_domain ipv4
"""
PUBLISH = 3  # a packet's type


class Mosquitto:
    def __init__(self, folder, config=PLAIN):
        self.port, self.tcp_port = free_port(), free_port()
        self.url = f"ws://127.0.0.1:{self.port}/"
        self._config = folder / f"mosquitto-{self.port}.conf"
        # As root it would become a user who cannot read the folder. It also insists on a listener
        # that is no WebSocket, which the tests' own clients use.
        own = f"user {getpass.getuser()}\nlistener {self.tcp_port} 127.0.0.1\n"
        self._config.write_text(own + config.replace("{port}", str(self.port)))
        self.start()

    def start(self):
        command = [find_program("mosquitto"), "-c", self._config]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        wait_for_port(self.port)
        wait_for_port(self.tcp_port)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def client(self, topic, on_message):
        """Return a client that is subscribed to `topic`."""
        client, subscribed = mqtt.Client(mqtt.CallbackAPIVersion.VERSION2), threading.Event()
        client.on_connect = lambda *_: client.subscribe(topic)
        client.on_subscribe = lambda *_: subscribed.set()
        client.on_message = lambda _, __, message: on_message(message.topic, message.payload)
        client.connect("127.0.0.1", self.tcp_port)
        client.loop_start()
        assert subscribed.wait(60)
        return client


class Wiretap:
    """All that passes through a broker, as (topic, payload), and a way to publish there."""

    def __init__(self, broker):
        self.heard = []
        self._client = broker.client("#", lambda *message: self.heard.append(message))
        self.publish = self._client.publish

    def close(self):
        self._client.disconnect()


class Unreliable:
    """Stands before a broker, and loses, delays, doubles, replays and garbles what it delivers."""

    def __init__(self, broker, seed):
        self._broker, self.faults, rng = broker, [], Random(seed)
        # Dealt like cards, so that every kind comes up in twelve messages, whatever their timing.
        deck = ["lose", "delay", "double", "replay", "garble", *[None] * 7]
        self._dealt = cycle([fault for _ in range(50) for fault in rng.sample(deck, len(deck))])
        self._server = serve(self._pass_on, "127.0.0.1", 0, subprotocols=["mqtt"])
        self.url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()

    def _pass_on(self, phone):
        with connect(self._broker.url, subprotocols=["mqtt"], proxy=None) as broker:
            threading.Thread(target=self._deliver, args=(broker, phone), daemon=True).start()
            with suppress(ConnectionClosed):
                for data in phone:
                    broker.send(data)

    def _deliver(self, broker, phone):
        def send(packet, after=0):
            time.sleep(after)
            with suppress(ConnectionClosed):
                phone.send(packet)

        past = []
        for packet in _packets(broker):
            if packet[0] >> 4 != PUBLISH or (fault := next(self._dealt)) is None:
                send(packet)
                continue
            past.append(packet)
            self.faults.append(fault)
            if fault == "delay":
                threading.Thread(target=send, args=(packet, 2), daemon=True).start()
            elif fault == "garble":
                send(packet[:-1] + bytes([packet[-1] ^ 1]))
            elif fault != "lose":
                for each in [packet, *([packet] if fault == "double" else past)]:
                    send(each)


def _packets(socket):
    """Yield whole MQTT packets. Each has a type, and then its length in groups of seven bits."""
    data = b""
    with suppress(ConnectionClosed):
        for more in socket:
            data += more
            while last := next((i for i in range(1, min(len(data), 5)) if data[i] < 128), None):
                end = last + 1 + sum((data[i + 1] & 127) << 7 * i for i in range(last))
                if len(data) < end:
                    break
                yield data[:end]
                data = data[end:]
