import { useState } from "preact/hooks";
import { lookOf } from "../dice/calls";
import { Reveal } from "../dice/Reveal";
import { Button, SteadyButton } from "../ui/Button";
import { Warning } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { ShoutSheet, waitingInWords } from "./Aloud";
import { Countdown } from "./Felt";
import { Points } from "./Standings";
import { checkSeals } from "./seals";
import { type At, nameOf, namesOf, seated } from "./table";

/** The last round's cups, and whether they are the ones that were dealt. */
export function CheckedReveal({ table, view }: At) {
  if (!view.reveal) return null;
  const check = checkSeals(table.code, view, view.reveal);
  return (
    <>
      <Reveal reveal={view.reveal} names={namesOf(view)} look={lookOf(view.rules)} />
      {check === "broken" ? (
        <Warning>{t("page.seals.broken")}</Warning>
      ) : (
        <p class="seals">
          {check !== "missed" && <Icon name="shield" />}
          {t(`page.seals.${check}`)}
        </p>
      )}
    </>
  );
}

export function Correction(at: At) {
  const [open, setOpen] = useState(false);
  if (!at.view.you?.may_correct) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("page.aloud.correct")}</Button>
      {open && <ShoutSheet {...at} correcting onClose={() => setOpen(false)} />}
    </>
  );
}

function Vote({ table, view, seat }: At & { seat: number }) {
  const vote = (agree: boolean) => () =>
    table.send({ type: "tiebreak", agree, step: view.step }, table.tokenOf(seat));
  return (
    <>
      {table.held.value.length > 1 && <p>{t("page.tiebreak.who", { name: nameOf(view, seat) })}</p>}
      <div class="pair">
        <SteadyButton onClick={vote(false)}>{t("page.tiebreak.no")}</SteadyButton>
        <SteadyButton kind="gold" main onClick={vote(true)}>
          {t("page.tiebreak.yes")}
        </SteadyButton>
      </div>
    </>
  );
}

function Onward(at: At) {
  const { table, view } = at;
  const { step } = view;
  const awaited = table.mine(view.waiting_for);
  const [first] = awaited;
  if (first !== undefined && view.phase === "tiebreak") {
    return <Vote key={first} {...at} seat={first} />;
  }
  const ready = async () => {
    for (const seat of awaited) {
      if (table.view.value?.step === step)
        await table.send({ type: "ready", step }, table.tokenOf(seat));
    }
  };
  const out = table.mine().filter((seat) => view.seats[seat]?.sitting_out);
  const hurry = first === undefined && table.hosting && view.waiting_for.length > 0;
  let words = view.waiting_for.length ? waitingInWords(view) : t("page.next.soon");
  if (view.short_of_players) words = t("page.short_of_players");
  if (first !== undefined) words = t("page.next");
  return (
    <>
      {view.short_of_players && out[0] !== undefined && (
        <Button onClick={() => table.send({ type: "sit_in" }, table.tokenOf(out[0] ?? null))}>
          {t("page.sit_in")}
        </Button>
      )}
      <div class="onward">
        <Correction {...at} />
        <SteadyButton kind="gold" main off={first === undefined} meaning={step} onClick={ready}>
          <span class="clipped">{words}</span>
          <Countdown {...at} />
        </SteadyButton>
        {hurry && (
          <SteadyButton onClick={() => table.asHost({ type: "move_on", step })}>
            {t("page.move_on")}
          </SteadyButton>
        )}
      </div>
    </>
  );
}

/** The screen between two rounds. */
export function RoundEnd(at: At) {
  const { view } = at;
  const seats = seated(view);
  return (
    <main class="round-end">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
      <div class="stage" tabIndex={0}>
        <CheckedReveal {...at} />
      </div>
      <div class="foot">
        {seats.length <= 6 && (
          <ul class="scoreline" aria-label={t("page.standings")}>
            {seats.map((seat) => (
              <li key={seat.id} class="plate">
                <bdi>{seat.name}</bdi>
                <Points view={view} seat={seat} />
              </li>
            ))}
          </ul>
        )}
        {view.phase === "tiebreak" && <p class="question">{t("page.tiebreak.ask")}</p>}
        <Onward {...at} />
      </div>
    </main>
  );
}
