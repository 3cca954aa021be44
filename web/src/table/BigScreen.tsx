import { useEffect } from "preact/hooks";
import { Cup } from "../dice/Cup";
import { Logo } from "../home/Logo";
import { HouseRules } from "../rules/Help";
import { LanguagePicker, SoundSwitch } from "../ui/fields";
import { t } from "../words";
import { claimInWords, waitingInWords } from "./Aloud";
import { stageInWords } from "./Bar";
import { Felt } from "./Felt";
import { Invite } from "./Invite";
import { optionsInWords } from "./Options";
import { Summary } from "./Over";
import { CheckedReveal } from "./RoundEnd";
import { Standings } from "./Standings";
import { History } from "./Turn";
import type { At } from "./table";

function Gathering(at: At) {
  const { view } = at;
  return (
    <main class="gathering">
      <Invite {...at} copy={false} />
      <div class="stack">
        <Logo />
        <HouseRules rules={view.rules} also={optionsInWords(view.options)} />
        <ul class="guests">
          {view.seats.map((seat) => (
            <li key={seat.id}>
              <Cup player={view.seats.indexOf(seat)} />
              <bdi>{seat.name}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </main>
  );
}

function footnote({ view }: At): string {
  if (view.claim) return claimInWords(view, view.claim);
  if (view.phase === "tiebreak") return t("page.tiebreak.ask");
  if (view.short_of_players) return t("page.short_of_players");
  return view.waiting_for.length ? waitingInWords(view) : "";
}

/** Nobody touches this screen, so it would go dark. Plain HTTP on a LAN has no way to stop that. */
function useWakeLock() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const renew = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    renew();
    addEventListener("visibilitychange", renew);
    return () => {
      removeEventListener("visibilitychange", renew);
      lock?.then((held) => held?.release());
    };
  }, []);
}

/** For a TV in the middle of the room. It never holds a seat, so it is never sent a hidden die. */
export function BigScreen(at: At) {
  useWakeLock();
  const { view } = at;
  return (
    <>
      <header class="bar">
        <h1>
          {stageInWords(view)}
          <small>{t(`preset.${view.rules.name}`)}</small>
        </h1>
        <SoundSwitch />
        <LanguagePicker />
      </header>
      {view.phase === "lobby" ? (
        <Gathering {...at} />
      ) : (
        <>
          <main class="show">
            {view.phase === "bidding" ? (
              <Felt {...at} />
            ) : (
              <div class="stage">
                {view.summary ? <Summary view={view} /> : <CheckedReveal {...at} />}
              </div>
            )}
            <p class="footnote clipped">{footnote(at)}</p>
          </main>
          <aside class="side">
            <h2>{t("page.standings")}</h2>
            <Standings view={view} />
            {view.seats.length <= 4 && view.phase !== "over" && !view.aloud && (
              <>
                <h2>{t("page.history")}</h2>
                <History view={view} />
              </>
            )}
            <Invite {...at} copy={false} />
          </aside>
        </>
      )}
    </>
  );
}
