import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Invitation } from "../api/types";
import { useApi } from "../api/useApi";
import { preference } from "../storage";
import { CopyLink } from "../ui/CopyLink";
import { Select } from "../ui/fields";
import { classes, layout, typography } from "../ui/styles";
import { t } from "../words";
import { Relay } from "./relay";
import type { TableProps } from "./table";
import css from "./Invite.module.css";

const LOOK_AGAIN = 5000; // the host's computer may change networks

/** The server address that the host picked for invitations. The server ignores one that is gone. */
const address = preference("address", "");

/** On the big screen the link is only read, not copied. */
export type InviteProps = TableProps & { on?: "bigLobby" | "bigSide" };

interface CardProps extends Pick<InviteProps, "on"> {
  /** The link by which other phones can join, once there is one. */
  link: string | undefined;
  class?: string;
  children: ComponentChildren;
}

export function InviteCard({ on, link, ...props }: CardProps) {
  return (
    <section
      class={classes(layout.card, css.invite, on === "bigLobby" && css.poster, props.class)}
      aria-label={t("page.invite")}
      data-invite={link}
    >
      {props.children}
    </section>
  );
}

export function Invite(props: InviteProps) {
  const relay = useContext(Relay);
  return relay ? <relay.Invite {...props} /> : <ServerInvite {...props} />;
}

/** The code, its QR code and the link. */
function ServerInvite({ table, view, on }: InviteProps) {
  const { transport } = table;
  const copy = !on;
  const query = address.value && `?${new URLSearchParams({ address: address.value })}`;
  const path = `${table.path}/invite${query}`;
  const { value: answer } = useApi<Invitation>(path, undefined, { every: LOOK_AGAIN, transport });
  const local = answer?.reachable === false;
  const base = answer && new URL(answer.url).origin;
  const addresses = answer?.addresses ?? [];
  return (
    <InviteCard on={on} link={local ? undefined : answer?.url}>
      {!local && (
        // The address in the query also makes the browser fetch a new picture when it changes.
        <img
          src={base && `/api${table.path}/qr.svg?${new URLSearchParams({ address: base })}`}
          alt={t("page.invite.qr")}
        />
      )}
      <div>
        <p class={typography.note}>{t(local ? "page.code" : "page.invite.scan")}</p>
        <p class={classes(typography.code, css.code)}>{view.code}</p>
        {!copy && !local && <p class={typography.note}>{answer && new URL(answer.url).host}</p>}
      </div>
      {local && (
        <p class={typography.note}>
          {answer.program
            ? t("page.invite.local", { program: answer.program })
            : t("page.invite.no_network")}
        </p>
      )}
      {copy && !local && <CopyLink label={t("page.invite.link")} url={answer?.url ?? ""} />}
      {copy && addresses.length > (local ? 0 : 1) && (
        <div>
          <Select
            label={t("page.invite.address")}
            value={base}
            choices={addresses.map((url) => [url, new URL(url).hostname])}
            onChange={(url) => (address.value = url ?? "")}
          />
        </div>
      )}
    </InviteCard>
  );
}
