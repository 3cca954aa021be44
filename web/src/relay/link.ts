// An invitation to a shared table, and the text that carries it in a link. See docs/relay.md.

import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base64urlnopad } from "@scure/base";

const KEY_BYTES = 32;
export const SECRET_BYTES = 16;

export const { encode: toText, decode: toBytes } = base64urlnopad;

export interface Invitation {
  /** The host's public key for this table. */
  key: string;
  /** The topics derive from it. */
  secret: string;
  /** The host's name, for a guest who arrives while that phone is asleep. */
  host: string;
  /** The host's own broker, or "" for those of the build. */
  broker: string;
}

/** Return the path of a table's link. It has no query, so that a chat app may add its own. */
export function pathOf(code: string, { key, secret, host, broker }: Invitation): string {
  const words = utf8ToBytes(`${host}\n${broker}\n`);
  return `/t/${code}/${toText(concatBytes(toBytes(key), toBytes(secret), words))}`;
}

/** Return the invitation in the last part of a link's path, or nothing if that is damaged. */
export function invitationIn(text: string): Invitation | undefined {
  let bytes: Uint8Array;
  try {
    bytes = toBytes(text.replace(/[^\w-].*/, ""));
  } catch {
    return undefined;
  }
  const words = new TextDecoder().decode(bytes.subarray(KEY_BYTES + SECRET_BYTES));
  const [, host, broker = ""] = /^(.{1,200})\n(.*)\n$/.exec(words) ?? [];
  if (!host || (broker && !isBroker(broker))) return undefined;
  const secret = bytes.subarray(KEY_BYTES, KEY_BYTES + SECRET_BYTES);
  return { key: toText(bytes.subarray(0, KEY_BYTES)), secret: toText(secret), host, broker };
}

/** Return whether this is the address of a WebSocket, and short enough for a QR code. */
export function isBroker(address: string): boolean {
  try {
    return /^wss?:\/\/[^\s#]{1,200}$/.test(address) && !!new URL(address);
  } catch {
    return false;
  }
}
