import { useState } from "preact/hooks";
import { request } from "../api/requests";
import type { TableHint } from "../api/types";
import { callInWords, forStake, lookOf } from "../dice/calls";
import type { TableProps } from "../table/table";
import { namesOf } from "../table/views";
import { IconButton, SteadyButton } from "../ui/Button";
import { useKeys } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { classes, layout } from "../ui/styles";
import { useLoad } from "../ui/useLoad";
import { t } from "../words";
import { Advice } from "./Advice";
import { ExploreButton } from "./Explorer";
import { lineOf } from "./line";
import { Pending } from "./Speech";
import css from "./Hint.module.css";

/** The hint for one step of one seat. It is keyed on both, so it never shows stale advice. */
function LiveHint({ table, view, onCall }: TableProps & { onCall: (call: string) => void }) {
  const options = { token: table.tokenOf(view.you?.seat ?? null), seconds: 20 };
  const load = () => request<TableHint>(table.transport, `${table.path}/hint`, options);
  const { value: hint, error, reload } = useLoad(load);

  // The server may be a step ahead, and then the view that says so is on its way.
  if (hint?.step !== view.step) return <Pending error={error} onRetry={reload} />;
  const { best } = hint;
  const { seat = 0, dice: hand = [] } = view.you ?? {};
  const position = { ...view, seat, hand, dice: view.seats.map(({ dice }) => dice) };
  return (
    <>
      <Advice hint={hint} rules={view.rules} names={namesOf(view)} />
      <ExploreButton line={lineOf(view.rules, position, namesOf(view))} />
      {best && view.legal.includes(best) && (
        <div class={classes(layout.foot, css.foot)}>
          <SteadyButton kind="gold" onClick={() => onCall(best)}>
            {t("coaching.hint.follow", {
              call: callInWords(forStake(best, view.stakes[best]), lookOf(view.rules)),
            })}
          </SteadyButton>
        </div>
      )}
    </>
  );
}

export function Hint({ table, view }: TableProps) {
  const [open, setOpen] = useState(false);
  const title = t("coaching.hint");
  const key = `${view.step} ${view.you?.seat}`;
  const follow = (call: string) => {
    setOpen(false);
    table.call(call, view);
  };
  useKeys({ h: () => setOpen(true) });
  return (
    <>
      <IconButton kind="raised" icon="bulb" label={title} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <div class={classes(layout.stack, css.hint)} aria-live="polite">
            <LiveHint key={key} table={table} view={view} onCall={follow} />
          </div>
        </Sheet>
      )}
    </>
  );
}
