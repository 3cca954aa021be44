import { useMemo, useState } from "preact/hooks";
import type { Invitation } from "../api/types";
import { useApi } from "../api/useApi";
import { Loading } from "../dice/Loading";
import { InviteCard, type InviteProps } from "../table/Invite";
import { AddPerson } from "../table/Players";
import { Button, LinkButton } from "../ui/Button";
import { CopyLink } from "../ui/CopyLink";
import { Warning } from "../ui/fields";
import { qrCode } from "../ui/qrCode";
import { layout, typography } from "../ui/styles";
import { t } from "../words";
import type { Brokers } from "./brokers";
import { useCutOff } from "./Status";
import css from "./RelayInvite.module.css";

/** What a table can do with no relay. */
function WithoutRelay({ table, view }: InviteProps) {
  const [adding, setAdding] = useState(false);
  return (
    <section class={layout.card}>
      <Warning>{t("relay.none.host")}</Warning>
      <div class={layout.pair}>
        {table.tokens.first && view.joinable && (
          <Button icon="phone" onClick={() => setAdding(true)} text={t("relay.none.pass")} />
        )}
        <LinkButton href="/cup" text={t("app.cup")} />
      </div>
      {adding && <AddPerson table={table} view={view} onClose={() => setAdding(false)} />}
    </section>
  );
}

/** The table's link and its QR code. `brokers` is missing while another tab serves the table. */
export function RelayInvite(props: InviteProps & { path: string; brokers?: Brokers }) {
  const { path, brokers, on } = props;
  const { value: site } = useApi<Invitation>("/site");
  const url = site && (!brokers || brokers.everConnected.value) ? site.url + path : undefined;
  // The big screen shows it beside every call.
  const picture = useMemo(() => url && qrCode(url), [url]);
  if (useCutOff(brokers)) return <WithoutRelay {...props} />;
  const live = !brokers || brokers.connected.value.length > 0;
  return (
    <InviteCard on={on} link={live ? url : undefined} class={css.invite}>
      {url ? (
        <img class={on ? undefined : css.large} src={picture} alt={t("page.invite.qr")} />
      ) : (
        <Loading inline>{t("relay.connecting")}</Loading>
      )}
      {url && (
        <p class={typography.note}>{t(site?.reachable ? "relay.invite" : "app.pass_on.local")}</p>
      )}
      {url && !on && <CopyLink label={t("page.invite.link")} url={url} />}
    </InviteCard>
  );
}
