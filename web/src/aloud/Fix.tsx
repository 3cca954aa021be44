// Correcting the last round's entry. The form stays open when the table moves on.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { RevealView, TableView } from "../api/types";
import type { TableProps } from "../table/table";
import { Button } from "../ui/Button";
import { Warning } from "../ui/fields";
import { sentences, t } from "../words";
import { type EntrySender, EntrySheet } from "./EntrySheet";
import { entryOf } from "./entry";

const fixing = signal<RevealView | undefined>(undefined);

/** Return the seat that corrects the round: the host's if possible, since it may change more. */
function fixer({ table, view }: TableProps): number | undefined {
  const seats = table.mine(view.correctors);
  return seats.find((seat) => seat === view.host) ?? seats[0];
}

/** Return what a fix may do to the round in hand. */
const sideEffects = ({ rules, phase, claim }: TableView) =>
  sentences([
    ...(rules.settings.lives && phase === "bidding" ? [t("aloud.correct.redeals.lives")] : []),
    ...(rules.loses_dice && phase === "bidding" ? [t("aloud.correct.redeals")] : []),
    ...(claim ? [t("aloud.correct.resends")] : []),
  ]);

export function FixButton(props: TableProps) {
  if (fixer(props) === undefined) return null;
  const open = () => (fixing.value = props.view.reveal ?? undefined);
  return <Button onClick={open} text={t("aloud.correct")} />;
}

/** Mounted once, above every screen of a table. */
export function FixSheet(props: TableProps) {
  const { table, view } = props;
  const close = () => (fixing.value = undefined);
  const [sending, setSending] = useState(false);
  useEffect(() => close, []);
  const reveal = fixing.value;
  if (!reveal) return null;
  const seat = view.reveal?.deal === reveal.deal ? fixer(props) : undefined;
  const { deal, corrections } = reveal;
  let warning = seat === undefined && <Warning>{t("error.too_late")}</Warning>;
  if (seat !== undefined && view.reveal?.corrections !== corrections && !sending) {
    const startAgain = () => (fixing.value = view.reveal ?? undefined);
    warning = (
      <>
        <Warning>{t("error.corrected_meanwhile")}</Warning>
        <Button onClick={startAgain} text={t("aloud.correct.again")} />
      </>
    );
  }
  const send: EntrySender = (fields) => {
    setSending(true);
    const sent = table.sendAs(seat ?? null, { type: "correct", ...fields, deal, corrections });
    return sent.finally(() => setSending(false));
  };
  return (
    <EntrySheet
      key={corrections}
      view={view}
      title={t("aloud.correct.round", { round: reveal.round })}
      action={t("aloud.correct.send")}
      cups={reveal.cups.map((cup) => cup.dice.length)}
      start={entryOf(reveal)}
      note={sideEffects(view)}
      warning={warning}
      onSend={send}
      onClose={close}
    />
  );
}
