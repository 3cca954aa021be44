import { useEffect, useMemo, useState } from "preact/hooks";
import type { Transport } from "../api/transport";
import { PageTransport } from "../api/useApi";
import { guestHere, transport } from "../app/transport";
import { Relay, type RelayParts } from "../table/relay";
import { TablePage } from "../table/TablePage";
import { toast } from "../ui/toasts";
import { t } from "../words";
import { Guest } from "./guest";
import { pathOf } from "./link";
import { RelayInvite } from "./RelayInvite";
import { GuestStatus, HostStatus } from "./Status";
import type { SharedTable } from "./saved";
import { host, serve } from "./serving";

interface Props {
  code: string;
  shared: SharedTable;
  screen: boolean;
}

const sharing: Transport = { ...transport, canInvite: true };

function HostPage({ code, shared: { invitation }, screen }: Props) {
  useEffect(() => serve(code), []);
  const own = () => (host.value?.code === code ? host.value : undefined);
  const [parts] = useState<RelayParts>({
    host: invitation.host,
    runsHere: true,
    Status: (props) => <HostStatus {...props} host={own()} />,
    Invite: (props) => (
      <RelayInvite {...props} path={pathOf(code, invitation)} brokers={own()?.brokers} />
    ),
  });
  return (
    <Relay.Provider value={parts}>
      <TablePage transport={sharing} code={code} screen={screen} />
    </Relay.Provider>
  );
}

function GuestPage({ code, shared: { invitation, roster }, screen }: Props) {
  const { guest, parts, viaHost } = useMemo(() => {
    const guest = new Guest(code, invitation);
    guestHere.value = guest;
    const parts: RelayParts = {
      host: invitation.host,
      expected: roster?.some(({ device, name }) => name && device === guest.device.publicKey),
      Status: (props) => <GuestStatus {...props} guest={guest} />,
      Invite: (props) => (
        <RelayInvite {...props} path={pathOf(code, invitation)} brokers={guest.brokers} />
      ),
    };
    const send: Transport["send"] = (request, ...rest) => {
      // The host words the rules, so that a guest needs no Python.
      if (request.path === "/rules") return guest.rules(request.body);
      if (request.path.endsWith("/commands") && guest.host.peek() === "away") {
        toast(t("relay.later", { name: invitation.host }));
      }
      return transport.send(request, ...rest);
    };
    return { guest, parts, viaHost: { ...sharing, mayVanish: true, send } };
  }, []);
  useEffect(
    () => () => {
      guest.close();
      if (guestHere.peek() === guest) guestHere.value = undefined;
    },
    [],
  );
  return (
    <Relay.Provider value={parts}>
      <PageTransport.Provider value={viaHost}>
        <TablePage key={guest.inherited.value} transport={viaHost} code={code} screen={screen} />
      </PageTransport.Provider>
    </Relay.Provider>
  );
}

/** A table that phones share through a relay, on its host's phone or on a guest's. */
export function SharedTablePage(props: Props) {
  return props.shared.secretKey ? <HostPage {...props} /> : <GuestPage {...props} />;
}
