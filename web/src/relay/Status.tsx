// Tells a shared table's players what stands between them and the table, and what they can do.

import { useEffect, useState } from "preact/hooks";
import { updateNow } from "../app/install";
import { go } from "../router";
import { Invite } from "../table/Invite";
import { Notice } from "../table/Notices";
import type { Table } from "../table/table";
import { Button, LinkButton, SteadyButton } from "../ui/Button";
import { ErrorMessage } from "../ui/fields";
import { useSettled, useTask } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { typography } from "../ui/styles";
import { useLoad } from "../ui/useLoad";
import { t } from "../words";
import type { Brokers } from "./brokers";
import type { Guest } from "./guest";
import { carryOn, justCarriedOn, type Offer, type Offers, ownNames, recordAt } from "./handOver";
import type { Host } from "./host";
import { saveShared, sharedTable } from "./saved";

// In milliseconds.
const CUT_OFF_AFTER = 5000;
const CARRY_ON_AFTER = 15_000;

/** Return whether no broker has been in reach for a while. */
export function useCutOff(brokers: Brokers | undefined): boolean {
  const none = brokers?.connected.value.length === 0;
  return useSettled(none, CUT_OFF_AFTER) && none;
}

/** Return a notice of the table that carries this one on, unless this device has declined it. */
function useOffer(code: string, offers: Offers | undefined) {
  const [declined, setDeclined] = useState(sharedTable(code)?.declined);
  const offer = offers?.latest.value;
  if (!offer || offer.path === declined) return null;
  const stay = ({ path }: Offer) => {
    saveShared(code, { declined: path });
    setDeclined(path);
  };
  const follow = ({ path }: Offer) => go(path, { replace: true });
  return (
    <Notice
      key={offer.path}
      words={t("relay.offer", { name: offer.name, round: offer.rounds + 1 })}
    >
      <SteadyButton small onClick={() => stay(offer)} text={t("relay.offer.stay")} />
      <SteadyButton
        small
        kind="gold"
        onClick={() => follow(offer)}
        text={t("relay.offer.follow")}
      />
    </Notice>
  );
}

export function HostStatus({ table, host }: { table: Table; host: Host | undefined }) {
  const offer = useOffer(table.code, host?.offers);
  // In the lobby, the invitation says so.
  const cutOff = useCutOff(host?.brokers) && table.view?.phase !== "lobby";
  if (justCarriedOn.value === table.code && table.view) {
    return (
      <Sheet title={t("relay.carried_on")} onClose={() => (justCarriedOn.value = "")}>
        <p>{t("relay.carried_on.about")}</p>
        <Invite table={table} view={table.view} />
      </Sheet>
    );
  }
  return offer ?? (cutOff ? <Notice words={t("relay.none.in_play")} /> : null);
}

function CarryOnSheet({ guest, onClose }: { guest: Guest; onClose: () => void }) {
  const { busy, error, run } = useTask();
  // Fetching the games takes a while, in which the host may return or someone else be quicker.
  const [stop] = useState(() => new AbortController());
  useEffect(() => () => stop.abort(), []);
  const { value: from } = useLoad(() => recordAt(guest.code));
  const carry = async () => {
    go(`/t/${await carryOn(guest.code, guest.brokers, stop.signal)}`, { replace: true });
  };
  return (
    <Sheet title={t("relay.carry_on")} onClose={onClose}>
      <p>{t("relay.carry_on.about", { name: guest.invitation.host })}</p>
      {from && <b>{t("relay.carry_on.from", { round: from.rounds + 1 })}</b>}
      <p class={typography.note}>{t("relay.about")}</p>
      <ErrorMessage error={error} />
      <SteadyButton kind="gold" disabled={busy} onClick={() => run(carry)}>
        {t(busy ? "relay.carry_on.busy" : "relay.carry_on.yes")}
      </SteadyButton>
    </Sheet>
  );
}

function CarryOn({ guest }: { guest: Guest }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <SteadyButton small onClick={() => setAsking(true)} text={t("relay.carry_on")} />
      {asking && <CarryOnSheet guest={guest} onClose={() => setAsking(false)} />}
    </>
  );
}

export function GuestStatus({ table, guest }: { table: Table; guest: Guest }) {
  const [state, name] = [guest.host.value, guest.invitation.host];
  const offer = useOffer(table.code, guest.offers);
  const cutOff = useCutOff(guest.brokers);
  const waiting = state === "away" || !table.connection.reachable.value;
  const longAway = useSettled(waiting, CARRY_ON_AFTER);
  if (offer) return offer;
  if (state === "older") return <Notice words={t("relay.host_older", { name })} />;
  if (state === "newer") {
    return (
      <Notice words={t("relay.host_newer", { name })}>
        <Button small kind="gold" onClick={updateNow} text={t("relay.update")} />
      </Notice>
    );
  }
  if (cutOff) {
    return (
      <Notice words={t("relay.none.guest")}>
        {!table.view && <LinkButton small href="/cup" text={t("app.cup")} />}
      </Notice>
    );
  }
  if (!waiting) return null;
  return (
    <Notice words={t("relay.waiting", { name })}>
      {longAway && table.tokens.first && ownNames(table.code).length > 0 && (
        <CarryOn guest={guest} />
      )}
    </Notice>
  );
}
