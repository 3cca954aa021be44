// One phone, several people: no cup is shown until its owner says that they have the phone.

import { useState } from "preact/hooks";
import { Cup } from "../dice/Cup";
import { SteadyButton } from "../ui/Button";
import { t } from "../words";
import { dealOf } from "./Felt";
import { type At, nameOf } from "./table";

export function useHolder({ table, view }: At) {
  const [taken, setTaken] = useState<{ seat: number; deal: string; due: number | undefined }>();
  const shared = table.held.value.length > 1;
  const [due] = table.mine(view.claim ? view.waiting_for : [view.turn ?? -1]);
  const deal = dealOf(view);
  // The phone is put down at a deal, after its holder's call, and when another here is due.
  const kept = taken?.deal === deal && (taken.due === due || taken.seat === due);
  if (taken && !kept) setTaken(undefined);
  else if (taken && taken.due !== due) setTaken({ ...taken, due });
  return {
    shared,
    /** The seat on this device that the table is waiting for. */
    due,
    inHand: !shared || (kept && taken.seat === view.you?.seat),
    take(seat: number) {
      table.switchTo(seat);
      setTaken({ seat, deal, due });
    },
    putDown: () => setTaken(undefined),
  };
}

export function HandOver({ table, view, holder }: At & { holder: ReturnType<typeof useHolder> }) {
  const { due } = holder;
  const button = (seat: number) => (
    <SteadyButton
      key={seat}
      kind={seat === due ? "gold" : "small"}
      main={seat === due}
      onClick={() => holder.take(seat)}
    >
      {t("page.pass.i_am", { name: nameOf(view, seat) })}
    </SteadyButton>
  );
  const others = table.mine().filter((seat) => seat !== due);
  return (
    <div class="prompt hand-over" key={due}>
      <h2>
        {due !== undefined && <Cup player={due} />}
        {due === undefined ? t("page.pass.who") : t("page.pass.to", { name: nameOf(view, due) })}
      </h2>
      {due !== undefined && button(due)}
      <div class="chips">{others.map(button)}</div>
    </div>
  );
}
