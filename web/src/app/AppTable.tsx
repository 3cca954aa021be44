// A table in the app: one of this device's alone, or one that is shared, which needs the relay.

import { useLayoutEffect, useState } from "preact/hooks";
import { Loading } from "../dice/Loading";
import { accept } from "../relay/accept";
import { pathOf } from "../relay/link";
import { type SharedTable, sharedTable } from "../relay/saved";
import { go } from "../router";
import { TablePage, type TableRoute } from "../table/TablePage";
import { Button } from "../ui/Button";
import { ErrorMessage } from "../ui/fields";
import { Page } from "../ui/Page";
import { useLoad } from "../ui/useLoad";
import { t } from "../words";
import { updateNow } from "./install";
import { loadRelay } from "./transport";

function WithRelay(props: { code: string; shared: SharedTable; screen: boolean }) {
  const { value: relay, error } = useLoad(loadRelay);
  if (relay) return <relay.SharedTablePage {...props} />;
  return (
    <Page title="Dicecup">
      <ErrorMessage error={error} />
      {error ? (
        <Button kind="gold" onClick={updateNow} text={t("page.reload")} />
      ) : (
        <Loading>{t("page.connecting")}</Loading>
      )}
    </Page>
  );
}

export function AppTable({ transport, code, screen, invitation }: TableRoute) {
  const [refused] = useState(() => (invitation ? accept(code, invitation) : undefined));
  const shared = sharedTable(code);
  // The address becomes the invitation, since people share a page by the browser's own button too.
  const fullPath = shared && !(screen || invitation) && pathOf(code, shared.invitation);
  useLayoutEffect(() => {
    if (fullPath) go(fullPath, { replace: true });
  }, []);
  if (fullPath) return null;
  if (refused) {
    return (
      <Page title="Dicecup">
        <ErrorMessage error={refused} />
      </Page>
    );
  }
  if (shared) return <WithRelay code={code} shared={shared} screen={screen} />;
  return <TablePage transport={transport} code={code} screen={screen} />;
}
