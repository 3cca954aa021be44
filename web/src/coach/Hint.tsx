import { useEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import type { TableView } from "../api/types";
import { callInWords, FACES, faceInWords, type Look, lookOf } from "../dice/calls";
import { CallLabel, Die } from "../dice/Die";
import { Who } from "../dice/Reveal";
import { Button, IconButton, SteadyButton } from "../ui/Button";
import { Problem } from "../ui/fields";
import { useKeys } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { say, t } from "../words";
import { Meter, Speech, Thinking } from "./parts";
import type { HintView } from "./types";
import "./hint.css";

const NOTABLE = 1.15; // times a face's even share

interface Props {
  view: TableView;
  token: string;
  onCall: (call: string) => void;
}

function BestCalls({ hint, look }: { hint: HintView; look: Look }) {
  const rows = hint.calls.map(({ call, win_chance }) => ({ call, chance: win_chance }));
  if (hint.silence !== null) {
    const cutIn = rows.some(({ chance }) => chance > (hint.silence ?? 0));
    rows.splice(cutIn ? 1 : 0, 0, { call: "", chance: hint.silence });
  }
  if (!rows.length) return null;
  return (
    <section class="stack tight">
      <h3>{t("coaching.hint.calls")}</h3>
      <ol class="meters">
        {rows.map(({ call, chance }, i) => (
          <Meter key={call} chance={chance} main={i === 0}>
            {call ? <CallLabel call={call} look={look} /> : t("coaching.hint.silence")}
          </Meter>
        ))}
      </ol>
    </section>
  );
}

function OtherCups({ hint, view }: { hint: HintView; view: TableView }) {
  const look = lookOf(view.rules);
  return (
    <section class="stack tight">
      <h3>{t("coaching.hint.cups")}</h3>
      <table class="guesses">
        <thead>
          <tr>
            <th scope="col" aria-label={t("coaching.hint.player")} />
            {FACES.map((face) => (
              <th key={face} scope="col" aria-label={faceInWords(face, look)}>
                <Die face={face} look={look} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {hint.cups.map(({ seat, dice, faces }) => (
            <tr key={seat}>
              <th scope="row">
                <Who seat={seat} name={view.seats[seat]?.name} />
              </th>
              {faces.map((count, i) => (
                <td
                  key={i}
                  class={count > (NOTABLE * dice) / FACES.length ? "likely" : ""}
                  style={{ "--share": Math.min((2 * count) / dice, 1) }}
                >
                  {count.toFixed(1)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t("coaching.hint.cups.about")}</p>
    </section>
  );
}

/** Lives for one step of one seat, so it cannot show advice that was meant for another. */
function Advice({ view, token, onCall }: Props) {
  const [{ hint, error }, setState] = useState<{ hint?: HintView; error?: unknown }>({});
  const ask = () => {
    setState({});
    request<HintView>(`/tables/${view.code}/hint`, { token, seconds: 20 }).then(
      (hint) => setState({ hint }),
      (error) => setState({ error }),
    );
  };
  useEffect(ask, []);

  if (error) {
    return (
      <>
        <Problem error={error} />
        <Button onClick={ask}>{t("coaching.ask_again")}</Button>
      </>
    );
  }
  // The server may be a step ahead, and then the view that says so is on its way.
  if (hint?.step !== view.step) return <Thinking />;
  const look = lookOf(view.rules);
  const best = hint.calls.find(({ win_chance }) => win_chance > (hint.silence ?? -1));
  return (
    <>
      <Speech>
        <p>{say(hint.reason)}</p>
        <small>{t(`coach.source.${hint.source}`)}</small>
      </Speech>
      <BestCalls hint={hint} look={look} />
      {hint.bid && (
        <section class="stack tight">
          <h3>{t("coaching.hint.true", { bid: callInWords(hint.bid, look) })}</h3>
          <ul class="meters">
            <Meter chance={hint.true_before ?? 0}>{t("coaching.hint.before")}</Meter>
            <Meter chance={hint.true_after ?? 0} main>
              {t("coaching.hint.after")}
            </Meter>
          </ul>
        </section>
      )}
      {hint.bid && <OtherCups hint={hint} view={view} />}
      {best && view.legal.includes(best.call) && (
        <div class="foot">
          <SteadyButton kind="gold" onClick={() => onCall(best.call)}>
            {t("coaching.hint.follow", { call: callInWords(best.call, look) })}
          </SteadyButton>
        </div>
      )}
    </>
  );
}

function Asking({ view, token, onCall }: Props) {
  const [open, setOpen] = useState(false);
  const follow = (call: string) => {
    setOpen(false);
    onCall(call);
  };
  useKeys({ h: () => setOpen(true) });
  return (
    <>
      <IconButton icon="bulb" label={t("coaching.hint")} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t("coaching.hint")} onClose={() => setOpen(false)}>
          <div class="stack hint" aria-live="polite">
            <Advice key={`${view.step} ${token}`} view={view} token={token} onCall={follow} />
          </div>
        </Sheet>
      )}
    </>
  );
}

export const Hint = (props: Props) => (props.view.you?.dice.length ? <Asking {...props} /> : null);
