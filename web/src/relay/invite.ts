import type { Invitation } from "./link";
import { hasHosted, saveShared } from "./saved";
import { newSecret, newSecretKey, publicKeyOf } from "./sealing";

/** Make a table of this device's a shared one, and return its invitation. */
export function invite(code: string, host: string, broker: string): Invitation {
  const secretKey = newSecretKey();
  const invitation = { key: publicKeyOf(secretKey), secret: newSecret(), host, broker };
  saveShared(code, { invitation, secretKey });
  hasHosted.value = true;
  return invitation;
}
