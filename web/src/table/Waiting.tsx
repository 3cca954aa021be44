// Whom the table is waiting for, and for how long.

import type { TableView } from "../api/types";
import { NameInSentence } from "../dice/Name";
import { useTicks } from "../ui/hooks";
import { classes } from "../ui/styles";
import { listing, t } from "../words";
import type { TableProps } from "./table";
import { nameOf } from "./views";
import css from "./Waiting.module.css";

const LISTED = 20; // characters

export function Waiting({ view }: { view: TableView }) {
  const [first, ...others] = view.waiting_for;
  if (first === undefined) return null;
  if (!others.length) return <NameInSentence code="page.waiting.one" seat={first} />;
  const names = listing(view.waiting_for.map((seat) => nameOf(view, seat)));
  const count = view.waiting_for.length;
  return (
    <span>{t(names.length > LISTED ? "page.waiting.many" : "page.waiting", { names, count })}</span>
  );
}

/** The seconds left of the current wait, if it is timed. */
export function Countdown({ table }: TableProps) {
  const { deadline, reachable } = table.connection;
  useTicks(500, deadline ?? false);
  if (!deadline || !reachable.value) return null;
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  return (
    <span class={classes(css.countdown, seconds <= 5 && css.late)} role="timer">
      {t("page.seconds", { seconds })}
    </span>
  );
}
