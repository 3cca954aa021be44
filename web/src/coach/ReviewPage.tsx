import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../api/errors";
import { request } from "../api/requests";
import { useTransport } from "../api/useTransport";
import { Cup } from "../dice/Cup";
import { Seating } from "../dice/Name";
import { address, go } from "../router";
import { playerName } from "../study/GameRow";
import { readHistory } from "../study/store";
import { normalizeCode, savedSeats } from "../table/savedSeats";
import { Button, LinkButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { ErrorMessage, Segments } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { t } from "../words";
import { COACH_TIMEOUT } from "./ask";
import { Chart } from "./Chart";
import { FilePicker, textOf } from "./FilePicker";
import { Overview } from "./Overview";
import { Retry } from "./Retry";
import { gradeAt, type Moment, useReview } from "./review";
import { Thinking } from "./Speech";
import type { PlayedGame } from "./types";
import { Walk } from "./Walk";
import layout from "../ui/layout.module.css";
import typography from "../ui/typography.module.css";
import css from "./ReviewPage.module.css";

const RECORD_KB = 16_000; // as the server's limit

const here = () => address.value.pathname + address.value.search;

/** Return the moment being retried. It is in the address, so that Back and a reload work. */
function beingTried(): Moment | undefined {
  const [, round, step] = /^#try-(\d+)-(\d+)$/.exec(address.value.hash) ?? [];
  return step ? { round: Number(round) - 1, step: Number(step) } : undefined;
}

function Upload({ onFile }: { onFile: (file: File) => void }) {
  return (
    <section class={classes(layout.card, css.upload)}>
      <Icon name="chart" />
      <h2>{t("coaching.upload")}</h2>
      <p>{t("coaching.upload.about")}</p>
      <FilePicker kind="gold" onFile={onFile}>
        {t("coaching.upload.choose")}
      </FilePicker>
      <LinkButton href="/games">{t("study.games")}</LinkButton>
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
  const trying = beingTried();
  const [moment, setPlace] = useState<Moment>({ round: 0, step: 0 });
  const [cameFromHere, setCameFromHere] = useState(false);
  const [answered, setAnswered] = useState<Moment[]>([]);

  const visit = (there: Moment) => {
    setPlace(there);
    setPart("rounds");
  };
  const retry = ({ round, step }: Moment) => {
    setCameFromHere(true);
    go(`${here()}#try-${round + 1}-${step}`);
  };
  const leave = () => (cameFromHere ? history.back() : go(here(), { replace: true }));
  const answer = (moment: Moment) => setAnswered((all) => [...all, moment]);
  if (trying && gradeAt(review, trying)) {
    return (
      <Retry review={review} moment={trying} onAnswer={() => answer(trying)} onLeave={leave} />
    );
  }

  const [done, total] = [review.rounds.length, game.pages.flat().length];
  return (
    <Page
      title={`${t("page.review")} · ${t(`preset.${game.rules.name}`)}`}
      class={css.review}
      from={code}
    >
      <div class={layout.chips}>
        <label class={css.whose}>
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
          class={css.parts}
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
        <div class={classes(layout.stack, layout.tight, css.progress, typography.note)}>
          <label class={layout.line}>
            {t("coaching.progress", { done, total })}
            <progress value={done} max={total} />
          </label>
          <ErrorMessage error={error} />
          {!!error && <Button onClick={resume}>{t("coaching.ask_again")}</Button>}
        </div>
      )}
      {done > 0 && (complete || !trying) ? (
        <>
          <Chart
            review={review}
            seat={seat}
            moment={moment}
            compact={part === "rounds"}
            onPick={visit}
            onTurn={setPlace}
          />
          <Overview
            class={classes(part !== "report" && css.otherPart)}
            review={review}
            seat={seat}
            onSeat={setSeat}
            onVisit={visit}
            onRetry={retry}
          >
            {children}
          </Overview>
          <Walk
            class={classes(css.walk, part !== "rounds" && css.otherPart)}
            review={review}
            seat={seat}
            moment={moment}
            answered={answered.some(
              ({ round, step }) => round === moment.round && step === moment.step,
            )}
            onVisit={visit}
            onRetry={() => retry(moment)}
            onAnswer={() => answer(moment)}
          />
        </>
      ) : (
        !error && <Thinking />
      )}
    </Page>
  );
}

function Opening({ query }: { query: URLSearchParams }) {
  const transport = useTransport();
  const [game, setGame] = useState<PlayedGame>();
  const { busy, error, run } = useTask();
  const code = normalizeCode(query.get("table") ?? "");
  const number = query.get("game");
  const fetchGame = async (path: string, body?: object, token?: string) =>
    setGame(await request(transport, path, { body, token, seconds: COACH_TIMEOUT }));
  const openTable = () =>
    run(async () => {
      const path = `/tables/${encodeURIComponent(code)}/review`;
      const which = number ? `?${new URLSearchParams({ game: number })}` : "";
      await fetchGame(path + which, undefined, savedSeats(code)[0]?.token);
    });
  const saved = query.get("saved");
  const openSaved = () =>
    run(async () => {
      const record = await readHistory((store) => store.get("records", saved ?? ""));
      if (!record) throw new ApiError(404, { code: "coaching.saved.gone", params: {} });
      await fetchGame("/review", { record });
    });
  const openFile = (file: File) =>
    run(async () => {
      go(here(), { replace: true }); // a moment in the address belongs to the last record
      await fetchGame("/review", { record: await textOf(file, RECORD_KB) });
    });
  const open = code ? openTable : saved ? openSaved : undefined;
  useEffect(() => {
    open?.();
  }, []);

  if (game) {
    const names = game.names.map((name, seat) =>
      playerName({ name, bot: game.bots[seat] ?? null }),
    );
    return (
      <Seating.Provider value={{ names, colours: [] }}>
        <GameReview game={{ ...game, names }} code={code}>
          {!open && (
            <Button onClick={() => setGame(undefined)}>{t("coaching.upload.other")}</Button>
          )}
        </GameReview>
      </Seating.Provider>
    );
  }
  return (
    <Page title={t("page.review")} from={code}>
      <ErrorMessage error={error} />
      {busy && <Thinking />}
      {!busy && !open && <Upload onFile={openFile} />}
      {!!error && open && <Button onClick={open}>{t("coaching.ask_again")}</Button>}
    </Page>
  );
}

export function ReviewPage() {
  const { search, searchParams } = address.value;
  return <Opening key={search} query={searchParams} />;
}
