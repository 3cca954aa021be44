// The relay's keys and envelopes, which are NaCl's `box` and `secretbox`. See docs/relay.md.

import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import nacl from "tweetnacl";
import { readLocal, writeLocal } from "../storage";
import { SECRET_BYTES, toBytes, toText } from "./link";

const { nonceLength: NONCE_BYTES, overheadLength: TAG_BYTES, keyLength } = nacl.secretbox;

/** A box starts with its purpose, since two devices use one key in both directions. */
const PURPOSES = { toHost: 1, toGuest: 2, handOver: 3 };
type Purpose = keyof typeof PURPOSES;

export const newSecret = () => toText(nacl.randomBytes(SECRET_BYTES));
export const newSecretKey = () => toText(nacl.box.keyPair().secretKey);
export const publicKeyOf = (secretKey: string) =>
  toText(nacl.box.keyPair.fromSecretKey(toBytes(secretKey)).publicKey);

/** Return this device's keys. They outlast a table, so that one that carries it on knows them. */
export function deviceKeys(): { secretKey: string; publicKey: string } {
  const secretKey = readLocal("device-key", "") || newSecretKey();
  writeLocal("device-key", secretKey);
  return { secretKey, publicKey: publicKeyOf(secretKey) };
}

function seal(key: Uint8Array, bytes: Uint8Array): Uint8Array {
  const nonce = nacl.randomBytes(NONCE_BYTES);
  return concatBytes(nonce, nacl.secretbox(bytes, nonce, key));
}

function open(key: Uint8Array, sealed: Uint8Array): Uint8Array | null {
  if (sealed.length < NONCE_BYTES + TAG_BYTES) return null;
  return nacl.secretbox.open(sealed.subarray(NONCE_BYTES), sealed.subarray(0, NONCE_BYTES), key);
}

/** Seals messages that only two devices can read or write. */
export class Box {
  private readonly key: Uint8Array;

  constructor(theirPublicKey: string, ownSecretKey: string) {
    this.key = nacl.box.before(toBytes(theirPublicKey), toBytes(ownSecretKey));
  }

  seal(purpose: Purpose, bytes: Uint8Array): Uint8Array {
    return seal(this.key, concatBytes(Uint8Array.of(PURPOSES[purpose]), bytes));
  }

  open(purpose: Purpose, sealed: Uint8Array): Uint8Array | undefined {
    const bytes = open(this.key, sealed);
    return bytes?.[0] === PURPOSES[purpose] ? bytes.subarray(1) : undefined;
  }
}

const derive = (secret: string, what: string, length: number) =>
  hkdf(sha256, toBytes(secret), undefined, utf8ToBytes(`dicecup ${what}`), length);

/** Return the topic below which a table's messages go. */
export const topicOf = (secret: string) => `dicecup/${bytesToHex(derive(secret, "topic", 16))}`;

/** Wraps a box with its sender's public key, which only those who have the link can read. */
export class Envelope {
  private readonly key: Uint8Array;

  constructor(secret: string) {
    this.key = derive(secret, "envelope", keyLength);
  }

  seal(sender: string, bytes: Uint8Array): Uint8Array {
    return seal(this.key, concatBytes(toBytes(sender), bytes));
  }

  open(sealed: Uint8Array): { sender: string; bytes: Uint8Array } | undefined {
    const [bytes, split] = [open(this.key, sealed), nacl.box.publicKeyLength];
    if (!bytes || bytes.length < split) return undefined;
    return { sender: toText(bytes.subarray(0, split)), bytes: bytes.subarray(split) };
  }
}
