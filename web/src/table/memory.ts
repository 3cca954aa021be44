// Master's memory of this device's player, which the device carries from one table to the next.

import type { TableView } from "../api/types";
import { readLocal, writeLocal } from "../storage";
import type { Table } from "./table";
import { viewerOf } from "./views";

type Memory = NonNullable<TableView["you"]>["memory"];
/** By preset: the memory, and the table and seat that are keeping it up to date. */
type Saved = Record<string, { keeper: string; memory: Memory }>;

const saved = () => readLocal<Saved>("memory", {});
const roundsOf = (memory: Memory) => memory?.ledger?.rounds ?? 0;
/** For each table, the preset whose memory is on its way. A refused one is not sent again. */
const offered = new WeakMap<Table, string>();

function save(preset: string, keeper: string, memory: Memory): void {
  writeLocal("memory", { ...saved(), [preset]: { keeper, memory } });
}

/** Save the table's memory, or give it the one that this device has from elsewhere. */
export async function carryMemory(table: Table, view: TableView): Promise<void> {
  const [preset, memory] = [view.rules.name, view.you?.memory];
  if (!memory || table.tokens.count !== 1) return;
  const [own, keeper] = [saved()[preset], `${table.code} ${viewerOf(view)}`];
  // A table that changes its game drops the memory of the old one.
  const current = own?.keeper === keeper && roundsOf(memory) >= roundsOf(own.memory);
  if (!own || current) return save(preset, keeper, memory);
  if (view.phase === "over" || offered.get(table) === preset) return;
  offered.set(table, preset);
  if (await table.send({ type: "remember", memory: own.memory })) {
    offered.delete(table);
    save(preset, keeper, own.memory);
  }
}

/** Make Master forget the player, at every game. Return whether the table has done so. */
export async function forget(table: Table): Promise<boolean> {
  const done = await table.send({ type: "remember", memory: null });
  // Not removed, or an old table that is opened again would bring its memory back.
  if (done) for (const preset of Object.keys(saved())) save(preset, "", null);
  return done;
}
