import { FixButton } from "../aloud/Fix";
import { lookOf } from "../dice/calls";
import { Name, NameInSentence } from "../dice/Name";
import { Reveal } from "../dice/Reveal";
import { SteadyButton } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Warning } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { Points } from "./Standings";
import { checkSeals } from "./seals";
import type { TableProps } from "./table";
import { namesOf, seated } from "./views";
import { Countdown, Waiting } from "./Waiting";

/** The last round's cups, and whether they are the ones that were dealt. */
export function CheckedReveal({ table, view }: TableProps) {
  if (!view.reveal) return null;
  const check = checkSeals(table.code, view, view.reveal);
  return (
    <>
      <Reveal
        key={view.reveal.deal}
        reveal={view.reveal}
        names={namesOf(view)}
        look={lookOf(view.rules)}
      />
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

function Vote({ table, view, seat }: TableProps & { seat: number }) {
  const vote = (agree: boolean) => () =>
    table.sendAs(seat, { type: "tiebreak", agree, step: view.step });
  return (
    <>
      {table.tokens.count > 1 && <NameInSentence code="page.tiebreak.who" seat={seat} />}
      <div class="pair">
        <SteadyButton onClick={vote(false)}>{t("page.tiebreak.no")}</SteadyButton>
        <SteadyButton kind="gold" takesFocus onClick={vote(true)}>
          {t("page.tiebreak.yes")}
        </SteadyButton>
      </div>
    </>
  );
}

function NextRound(props: TableProps) {
  const { table, view } = props;
  const { step } = view;
  const awaited = table.mine(view.waiting_for);
  const [first] = awaited;
  if (first !== undefined && view.phase === "tiebreak") {
    return <Vote key={first} {...props} seat={first} />;
  }
  const ready = async () => {
    for (const seat of awaited) {
      if (table.view?.step === step) await table.sendAs(seat, { type: "ready", step });
    }
  };
  let words = view.waiting_for.length ? <Waiting view={view} /> : t("page.next.soon");
  if (view.short_of_players) words = t("page.short_of_players");
  if (first !== undefined) words = t("page.next");
  return (
    <div class="onward">
      <FixButton {...props} />
      <SteadyButton
        kind="gold"
        takesFocus
        disabled={first === undefined}
        meaning={step}
        onClick={ready}
      >
        {words}
        <Countdown {...props} />
      </SteadyButton>
    </div>
  );
}

/** Buttons that end a wait. They have their own row, clear of the button that was just tapped. */
function WaitActions({ table, view }: TableProps) {
  const resting = table.mine().filter((seat) => view.seats[seat]?.sitting_out);
  const hurry = table.isHost && view.waiting_for.length && !table.mine(view.waiting_for).length;
  const moveOn = () => table.asHost({ type: "move_on", step: view.step });
  return (
    <div class="chips ways-on">
      {view.short_of_players &&
        resting.map((seat) => (
          <SteadyButton
            key={seat}
            kind="small"
            onClick={() => table.sendAs(seat, { type: "sit_in" })}
          >
            {table.shared ? (
              <NameInSentence code="page.sit_in.name" seat={seat} />
            ) : (
              t("page.sit_in")
            )}
          </SteadyButton>
        ))}
      {!!hurry &&
        (view.phase === "tiebreak" ? (
          <ConfirmButton what="call_draw" about={view.step} onConfirm={moveOn} />
        ) : (
          <SteadyButton kind="small" onClick={moveOn}>
            {t("page.move_on")}
          </SteadyButton>
        ))}
    </div>
  );
}

/** The screen between two rounds. */
export function RoundEnd(props: TableProps) {
  const { view } = props;
  const seats = seated(view);
  return (
    <main class="round-end">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
      <div class="stage" tabIndex={0}>
        <CheckedReveal {...props} />
      </div>
      <div class="foot">
        <WaitActions {...props} />
        {seats.length <= 6 && view.reveal?.showdowns.length === 1 && (
          <ul class="scoreline" aria-label={t("page.standings")}>
            {seats.map((seat) => (
              <li key={seat.id} class="plate">
                <Name seat={view.seats.indexOf(seat)} />
                <Points view={view} seat={seat} />
              </li>
            ))}
          </ul>
        )}
        {view.phase === "tiebreak" && <p class="question">{t("page.tiebreak.ask")}</p>}
        <NextRound {...props} />
      </div>
    </main>
  );
}
