// Correcting the last round's entry. The form stays open when the table moves on.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { RevealView } from "../api/types";
import type { TableProps } from "../table/table";
import { Button } from "../ui/Button";
import { Warning } from "../ui/fields";
import { t } from "../words";
import { EntrySheet } from "./EntrySheet";
import { entryOf } from "./entry";

const fixing = signal<RevealView | undefined>(undefined);

/** Return the seat that corrects the round: the host's if possible, since it may change more. */
function fixer({ table, view }: TableProps): number | undefined {
  const seats = table.mine(view.correctors);
  return seats.find((seat) => seat === view.host) ?? seats[0];
}

export function FixButton(props: TableProps) {
  if (fixer(props) === undefined) return null;
  const open = () => (fixing.value = props.view.reveal ?? undefined);
  return <Button onClick={open} text={t("aloud.correct")} />;
}

/** Mounted once, above every screen of a table. */
export function FixSheet(props: TableProps) {
  const { table, view } = props;
  const close = () => (fixing.value = undefined);
  useEffect(() => close, []);
  const reveal = fixing.value;
  if (!reveal) return null;
  const seat = view.reveal?.deal === reveal.deal ? fixer(props) : undefined;
  return (
    <EntrySheet
      view={view}
      title={t("aloud.correct.round", { round: reveal.round })}
      action={t("aloud.correct.send")}
      cups={reveal.cups.map((cup) => cup.dice.length)}
      start={entryOf(reveal)}
      warning={seat === undefined && <Warning>{t("error.too_late")}</Warning>}
      onSend={(fields) =>
        table.sendAs(seat ?? null, { type: "correct", ...fields, deal: reveal.deal })
      }
      onClose={close}
    />
  );
}
