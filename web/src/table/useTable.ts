import { useEffect, useState } from "preact/hooks";
import type { Transport } from "../api/transport";
import { saveToHistory } from "../study/history";
import { toastError } from "../ui/toasts";
import { saveSeals } from "./seals";
import { Table } from "./table";

/** Return a table that stays connected while the component is shown, and save what it shows. */
export function useTable(transport: Transport, code: string, spectator: boolean): Table {
  const [table] = useState(
    () =>
      new Table(transport, code, spectator, {
        onView(view, before, held) {
          saveSeals(code, view, before);
          saveToHistory(transport, code, view, held);
        },
        onError: toastError,
      }),
  );
  useEffect(() => {
    table.connection.start();
    return () => table.connection.stop();
  }, []);
  return table;
}
