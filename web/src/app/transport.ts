// The app's transport. A request goes to this device's worker, or to the phone that hosts its table.

import { signal } from "@preact/signals";
import { ApiError } from "../api/requests";
import { type ApiResponse, OUT_OF_REACH, refusal, type Transport } from "../api/transport";
import type { Guest } from "../relay/guest";
import { type Invitation, isBroker } from "../relay/link";
import { ownBroker, sharedTable } from "../relay/saved";
import { savedGame } from "../study/history";
import { askWorker } from "./device";

/** The connection to another phone's table, while that table is on the screen. */
export const guestHere = signal<Guest | undefined>(undefined);

export const loadRelay = () =>
  import("../relay").catch(() => {
    throw new ApiError(424, "relay.not_loaded");
  });

/** Review a game of another phone's on this one, since its host may have gone home by now. */
async function review(code: string, invitation: Invitation, query: string): Promise<ApiResponse> {
  const number = Number(new URLSearchParams(query).get("game"));
  const saved = await savedGame({ code, number }).catch(() => undefined);
  let record: unknown = saved?.record;
  if (!record || saved?.stale) {
    const asked = await (await loadRelay()).fetchRecord(code, invitation, query).catch(() => {});
    if (asked?.status === 200) record = asked.body;
    else if (!record) return asked ?? refusal(OUT_OF_REACH);
  }
  return askWorker({ path: "/review", body: { record } });
}

export const transport: Transport = {
  canInvite: false,
  canFindTables: false,

  async send(request, seconds, signal) {
    const [, code = "", path = ""] = /^\/tables\/(\w+)(.*)/.exec(request.path) ?? [];
    const shared = sharedTable(code);
    if (!shared || shared.secretKey) return askWorker({ ...request, shared: !!shared }, signal);
    const [, query] = /^\/review(.*)/.exec(path) ?? [];
    if (query !== undefined) return review(code, shared.invitation, query);
    const guest = guestHere.peek();
    if (guest?.code !== code) return refusal(OUT_OF_REACH);
    return guest.send({ ...request, path }, seconds, signal);
  },

  async prepareToShare() {
    const broker = ownBroker.value.trim();
    const blocked = location.protocol === "https:" && broker.startsWith("ws:");
    if (broker && (blocked || !isBroker(broker))) throw new ApiError(422, "relay.own.bad");
    const { invite } = await loadRelay();
    return (code, host) => invite(code, host, broker);
  },
};
