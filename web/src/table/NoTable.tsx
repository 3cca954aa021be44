// What is shown when a table cannot be followed, and the way on from there.

import { useEffect } from "preact/hooks";
import type { ApiError } from "../api/requests";
import { JoinByCode } from "../home/JoinByCode";
import { closeTable, ignoreFailure } from "../study/history";
import { Button, LinkButton } from "../ui/Button";
import { ErrorMessage } from "../ui/fields";
import { Page } from "../ui/Page";
import { Sheet } from "../ui/Sheet";
import { layout } from "../ui/styles";
import { t } from "../words";
import type { Table } from "./table";

interface Props {
  table: Table;
  error: ApiError;
}

function TryAgain({ table }: { table: Table }) {
  const retry = () => table.connection.tryAgain();
  return <Button kind="gold" onClick={retry} text={t("page.try_again")} />;
}

export function NoTable({ table, error }: Props) {
  useEffect(() => {
    if (error.status === 404) closeTable(table.code).catch(ignoreFailure);
  }, [error]);
  const findable = table.transport.canFindTables;
  return (
    <Page title="Dicecup">
      <ErrorMessage error={error} />
      {error.curable && <TryAgain table={table} />}
      {error.curable && <LinkButton href="/cup" text={t("app.cup")} />}
      {!error.curable && !findable && <LinkButton href="/games" text={t("study.games")} />}
      {!error.curable && findable && (
        <div class={layout.card}>
          <JoinByCode />
        </div>
      )}
    </Page>
  );
}

/** Over a table that cannot go on for now. Closing it tries again too. */
export function Stalled({ table, error }: Props) {
  return (
    <Sheet title={t("page.stalled")} onClose={() => table.connection.tryAgain()}>
      <ErrorMessage error={error} />
      <TryAgain table={table} />
      <LinkButton href="/games" text={t("study.games")} />
    </Sheet>
  );
}
