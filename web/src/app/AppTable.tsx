// A table in the app: one of this device's alone, or one that is shared, which needs the relay.

import { useState } from "preact/hooks";
import { ApiError } from "../api/requests";
import { Loading } from "../dice/Loading";
import { invitationIn } from "../relay/link";
import { type SharedTable, saveShared, sharedTable } from "../relay/saved";
import { savedSeats } from "../table/savedSeats";
import { TablePage, type TableRoute } from "../table/TablePage";
import { Button } from "../ui/Button";
import { ErrorMessage } from "../ui/fields";
import { Page } from "../ui/Page";
import { useLoad } from "../ui/useLoad";
import { t } from "../words";
import { updateNow } from "./install";
import { loadRelay } from "./transport";

/** Save a link's invitation, or return why it cannot be used. */
function accept(code: string, text: string): ApiError | undefined {
  const [invitation, known] = [invitationIn(text), sharedTable(code)];
  if (!invitation) return new ApiError(422, "relay.link.damaged");
  // Or a false link with a real table's code would be sent this device's tokens for that table.
  const clashes = known
    ? known.invitation.key !== invitation.key || known.invitation.secret !== invitation.secret
    : savedSeats(code).length > 0;
  if (clashes) return new ApiError(409, "relay.link.clashes");
  if (!known?.secretKey) saveShared(code, { invitation });
  return undefined;
}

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

export function AppTable({ transport, code, last }: TableRoute) {
  const screen = last === "screen";
  const [refused] = useState(() => (last && !screen ? accept(code, last) : undefined));
  const shared = sharedTable(code);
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
