// Tells a shared table's players what stands between them and the table, and what they can do.

import { useEffect, useState } from "preact/hooks";
import { updateNow } from "../app/install";
import { address, go } from "../router";
import { tableAt } from "../table/address";
import { Invite } from "../table/Invite";
import { Notice } from "../table/Notices";
import type { Table } from "../table/table";
import { Button, LinkButton, SteadyButton } from "../ui/Button";
import { ErrorMessage } from "../ui/fields";
import { useSettled, useTask } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { typography } from "../ui/styles";
import { toastError } from "../ui/toasts";
import { useLoad } from "../ui/useLoad";
import { t } from "../words";
import type { Brokers } from "./brokers";
import type { Guest } from "./guest";
import { carryOn, follow, justCarriedOn, ownNames, recordAt } from "./handOver";
import type { Host } from "./host";
import type { Offers } from "./offers";

// In milliseconds.
const CUT_OFF_AFTER = 5000;
const CARRY_ON_AFTER = 15_000;

/** Return whether no broker has been in reach for a while. */
export function useCutOff(brokers: Brokers | undefined): boolean {
  const none = brokers?.connected.value.length === 0;
  return useSettled(none, CUT_OFF_AFTER) && none;
}

/** Return a notice of the table that carries this one on, if there is one to show. */
function offerNotice(code: string, offers: Offers | undefined) {
  const offer = offers?.open;
  if (!offers || !offer) return null;
  const stay = () => (offers.hidden.value = offer.path);
  const move = () => {
    const screen = tableAt(address.value)?.screen ? "/screen" : "";
    try {
      go(`/t/${follow(code, offer)}${screen}`, { replace: true });
    } catch (error) {
      toastError(error);
    }
  };
  const words = t("relay.offer", { name: offer.name, round: offer.rounds + 1 });
  return (
    <Notice key={offer.path} words={words}>
      <SteadyButton small onClick={stay} text={t("relay.offer.stay")} />
      <SteadyButton small kind="gold" onClick={move} text={t("relay.offer.follow")} />
    </Notice>
  );
}

export function HostStatus({ table, host }: { table: Table; host: Host | undefined }) {
  const offer = offerNotice(table.code, host?.offers);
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
    go(`/t/${await carryOn(guest, stop.signal)}`, { replace: true });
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
  const offer = offerNotice(table.code, guest.offers);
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
    <Notice words={t(table.tokens.first ? "relay.waiting" : "relay.waiting.new", { name })}>
      {longAway && table.tokens.first && ownNames(table.code).length > 0 && (
        <CarryOn guest={guest} />
      )}
    </Notice>
  );
}
