import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { Cup } from "../dice/Cup";
import { address, go } from "../router";
import { heldAt, tidyCode } from "../table/tokens";
import { Button } from "../ui/Button";
import { Problem, Segments } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { t } from "../words";
import { Chart } from "./Chart";
import { Thinking } from "./parts";
import { Report } from "./Report";
import { Retry } from "./Retry";
import { openGame, type Place, useReview } from "./review";
import type { PlayedGame } from "./types";
import { Walk } from "./Walk";
import "./review.css";

const RECORD_KB = 2000; // the server's limit, so that a film is not read into memory to be refused
const BYTE_ORDER_MARKS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
const TRYING = "#try"; // in the address, so that the browser's Back returns to the review

async function textOf(file: File): Promise<string> {
  if (file.size > RECORD_KB * 1000) {
    throw new Refusal(413, { code: "coaching.upload.too_big", params: { limit: RECORD_KB } });
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = BYTE_ORDER_MARKS[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(422, { code: "coaching.upload.unreadable", params: {} });
  }
}

function Upload({ onFile }: { onFile: (file: File) => void }) {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = ""; // the same file may be chosen again, once it is mended
  };
  return (
    <section class="card upload">
      <Icon name="chart" />
      <h2>{t("coaching.upload")}</h2>
      <p>{t("coaching.upload.about")}</p>
      <label class="button gold">
        {t("coaching.upload.choose")}
        <input type="file" onChange={choose} />
      </label>
    </section>
  );
}

function firstSeat({ names, bots }: PlayedGame): number {
  const asked = Number.parseInt(address.value.searchParams.get("seat") ?? "", 10);
  return asked in names ? asked : Math.max(bots.indexOf(null), 0);
}

function GameReview({
  game,
  code,
  children,
}: {
  game: PlayedGame;
  code: string;
  children: ComponentChildren;
}) {
  const { review, complete, error, resume } = useReview(game);
  const [seat, setSeat] = useState(() => firstSeat(game));
  const [part, setPart] = useState<"report" | "rounds">("report");
  const [place, setPlace] = useState<Place>({ round: 0, step: 0 });
  const [trying, setTrying] = useState<Place>();
  const [answered, setAnswered] = useState<Place[]>([]);

  const visit = (there: Place) => {
    setPlace(there);
    setPart("rounds");
  };
  const retry = (moment: Place) => {
    setTrying(moment);
    go(location.pathname + location.search + TRYING);
  };
  const answer = (moment: Place) => setAnswered((all) => [...all, moment]);
  if (trying && address.value.hash === TRYING) {
    return <Retry review={review} place={trying} onAnswer={() => answer(trying)} />;
  }

  const [done, total] = [review.rounds.length, game.pages.flat().length];
  return (
    <Page
      title={`${t("page.review")} · ${t(`preset.${game.rules.name}`)}`}
      class={`review ${part}`}
      from={code}
    >
      <div class="review-head">
        <label class="whose">
          <Cup player={seat} />
          <select
            aria-label={t("coaching.player")}
            value={seat}
            onChange={({ currentTarget }) => setSeat(currentTarget.selectedIndex)}
          >
            {game.names.map((name, i) => (
              <option key={name} value={i}>
                {name}
              </option>
            ))}
          </select>
          <Icon name="down" />
        </label>
        <Segments
          label={t("coaching.view")}
          value={part}
          choices={[
            ["report", t("coaching.view.report")],
            ["rounds", t("coaching.view.rounds")],
          ]}
          onChange={setPart}
        />
      </div>
      {!complete && (
        <div class="progress note">
          <label>
            {t("coaching.progress", { done, total })}
            <progress value={done} max={total} />
          </label>
          <Problem error={error} />
          {!!error && <Button onClick={resume}>{t("coaching.ask_again")}</Button>}
        </div>
      )}
      {done > 0 ? (
        <>
          <Chart review={review} seat={seat} place={place} onPick={visit} onTurn={setPlace} />
          <Report review={review} seat={seat} onSeat={setSeat} onVisit={visit} onRetry={retry}>
            {children}
          </Report>
          <Walk
            review={review}
            seat={seat}
            place={place}
            answered={answered.some(
              ({ round, step }) => round === place.round && step === place.step,
            )}
            onVisit={visit}
            onRetry={() => retry(place)}
            onAnswer={() => answer(place)}
          />
        </>
      ) : (
        !error && <Thinking />
      )}
    </Page>
  );
}

function Opening({ query }: { query: URLSearchParams }) {
  const [game, setGame] = useState<PlayedGame>();
  const { busy, error, run } = useTask();
  const code = tidyCode(query.get("table") ?? "");
  const number = query.get("game");
  const openTable = () =>
    run(async () => {
      const path = `/tables/${encodeURIComponent(code)}/review`;
      const which = number ? `?${new URLSearchParams({ game: number })}` : "";
      setGame(await openGame(path + which, undefined, heldAt(code)[0]?.token));
    });
  const openFile = (file: File) =>
    run(async () => setGame(await openGame("/review", { record: await textOf(file) })));
  useEffect(() => {
    if (code) openTable();
  }, []);

  if (game) {
    return (
      <GameReview game={game} code={code}>
        {!code && <Button onClick={() => setGame(undefined)}>{t("coaching.upload.other")}</Button>}
      </GameReview>
    );
  }
  return (
    <Page title={t("page.review")} from={code}>
      <Problem error={error} />
      {busy && <Thinking />}
      {!busy && !code && <Upload onFile={openFile} />}
      {!!error && code && <Button onClick={openTable}>{t("coaching.ask_again")}</Button>}
    </Page>
  );
}

export function ReviewPage() {
  const { search, searchParams } = address.value;
  return <Opening key={search} query={searchParams} />;
}
