import { useState } from "preact/hooks";
import { request } from "../api/requests";
import { callInWords, lookOf } from "../dice/calls";
import type { TableProps } from "../table/table";
import { namesOf } from "../table/views";
import { Button, IconButton, SteadyButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { ErrorMessage } from "../ui/fields";
import { useKeys } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { useLoad } from "../ui/useLoad";
import { t } from "../words";
import { Advice } from "./Advice";
import { Thinking } from "./Speech";
import type { TableHint } from "./types";
import layout from "../ui/layout.module.css";
import css from "./Hint.module.css";

/** The hint for one step of one seat. It is keyed on both, so it never shows stale advice. */
function LiveHint({ table, view, onCall }: TableProps & { onCall: (call: string) => void }) {
  const options = { token: table.tokenOf(view.you?.seat ?? null), seconds: 20 };
  const {
    value: hint,
    error,
    reload,
  } = useLoad(() => request<TableHint>(table.transport, `${table.path}/hint`, options));
  if (error) {
    return (
      <>
        <ErrorMessage error={error} />
        <Button onClick={reload}>{t("coaching.ask_again")}</Button>
      </>
    );
  }
  // The server may be a step ahead, and then the view that says so is on its way.
  if (hint?.step !== view.step) return <Thinking />;
  const { best } = hint;
  return (
    <>
      <Advice hint={hint} rules={view.rules} names={namesOf(view)} />
      {best && view.legal.includes(best) && (
        <div class={classes(layout.foot, css.foot)}>
          <SteadyButton kind="gold" onClick={() => onCall(best)}>
            {t("coaching.hint.follow", { call: callInWords(best, lookOf(view.rules)) })}
          </SteadyButton>
        </div>
      )}
    </>
  );
}

export function Hint({ table, view }: TableProps) {
  const [open, setOpen] = useState(false);
  const follow = (call: string) => {
    setOpen(false);
    table.call(call, view);
  };
  useKeys({ h: () => setOpen(true) });
  return (
    <>
      <IconButton
        kind="raised"
        icon="bulb"
        label={t("coaching.hint")}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Sheet title={t("coaching.hint")} onClose={() => setOpen(false)}>
          <div class={classes(layout.stack, css.hint)} aria-live="polite">
            <LiveHint
              key={`${view.step} ${view.you?.seat}`}
              table={table}
              view={view}
              onCall={follow}
            />
          </div>
        </Sheet>
      )}
    </>
  );
}
