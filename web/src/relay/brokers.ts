// One table's connections to its MQTT brokers. Any one of them is enough.

import { signal } from "@preact/signals";
import mqtt, { type MqttClient } from "mqtt";
import { randomId } from "../api/requests";
import type { Invitation } from "./link";
import { topicOf } from "./sealing";

const REFUSED = 128; // in answer to a subscription
/** A phone that was hidden for this long may have lost its sockets without being told. */
const SUSPECT_AFTER = 5000;

/** By the last part of a topic: what to do with a message, and the broker that it came through. */
type Listeners = Record<string, (payload: Uint8Array, broker: string) => void>;

export class Brokers {
  /** The addresses of the brokers that are connected and subscribed to. */
  readonly connected = signal<string[]>([]);
  readonly everConnected = signal(false);
  private readonly clients = new Map<string, MqttClient>();
  private readonly addresses: string[];
  private readonly topic: string;
  private hiddenAt = 0;

  constructor(
    invitation: Invitation,
    private readonly listeners: Listeners,
  ) {
    this.addresses = invitation.broker ? [invitation.broker] : BUILD.brokers;
    this.topic = topicOf(invitation.secret);
    addEventListener("online", this.reconnect);
    addEventListener("visibilitychange", this.onVisibility);
    this.reconnect();
  }

  close(): void {
    removeEventListener("online", this.reconnect);
    removeEventListener("visibilitychange", this.onVisibility);
    this.disconnect();
  }

  /** Publish through the broker `via` if that is connected, and otherwise through all that are. */
  publish(to: string, payload: Uint8Array, via?: string): void {
    const connected = this.connected.peek();
    for (const address of via && connected.includes(via) ? [via] : connected) {
      this.clients.get(address)?.publish(`${this.topic}/${to}`, payload as never);
    }
  }

  /** Have the brokers keep a message for whoever subscribes later. Settles once one has it. */
  async retain(to: string, payload: Uint8Array): Promise<void> {
    const options = { qos: 1, retain: true } as const;
    const clients = this.connected.peek().flatMap((address) => this.clients.get(address) ?? []);
    await Promise.any(
      clients.map((client) =>
        client.publishAsync(`${this.topic}/${to}`, payload as never, options),
      ),
    );
  }

  private readonly onVisibility = () => {
    if (document.hidden) this.hiddenAt = Date.now();
    else if (Date.now() - this.hiddenAt > SUSPECT_AFTER) this.reconnect();
  };

  private readonly reconnect = () => {
    this.disconnect();
    for (const address of this.addresses) {
      // A browser refuses plain ws:// from an HTTPS page by throwing.
      try {
        this.clients.set(address, this.connect(address));
      } catch {}
    }
  };

  private disconnect(): void {
    const clients = [...this.clients.values()];
    this.clients.clear();
    for (const client of clients) client.end(true);
    this.connected.value = [];
  }

  private connect(address: string): MqttClient {
    const client = mqtt.connect(address, {
      clientId: randomId().slice(0, 23), // the longest that every broker must accept
      keepalive: 8,
      connectTimeout: 10_000,
      reconnectPeriod: 2000,
      reconnectOnConnackError: true,
      resubscribe: false,
      queueQoSZero: false,
    });
    const note = (up: boolean) => {
      if (this.clients.get(address) !== client) return;
      const others = this.connected.peek().filter((other) => other !== address);
      this.connected.value = up ? [...others, address] : others;
      if (up) this.everConnected.value = true;
    };
    const listeners = Object.entries(this.listeners);
    const byTopic = new Map(listeners.map(([name, take]) => [`${this.topic}/${name}`, take]));
    client.on("connect", () =>
      client.subscribe([...byTopic.keys()], (error, granted = []) => {
        if (!error && granted.every(({ qos }) => qos !== REFUSED)) note(true);
        else client.stream.end(); // so that it connects and asks again
      }),
    );
    client.on("close", () => note(false));
    client.on("error", () => {}); // it reconnects by itself
    client.on("message", (topic, payload) => byTopic.get(topic)?.(payload, address));
    return client;
  }
}
