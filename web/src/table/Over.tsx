import type { ComponentChildren } from "preact";
import { request } from "../api/requests";
import type { TableView } from "../api/types";
import { NameInSentence } from "../dice/Name";
import { FriendsHere } from "../study/Rivalries";
import { Button, LinkButton, SteadyButton } from "../ui/Button";
import { YesOrNo } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { SaveRecord } from "../ui/SaveRecord";
import { classes, layout, typography } from "../ui/styles";
import { toast } from "../ui/toasts";
import { say, t } from "../words";
import { Avatar } from "./Avatar";
import { Columns } from "./Columns";
import { forget } from "./memory";
import { nextOpponents, PlayNext, Takeaways } from "./NextStep";
import { Podium } from "./Podium";
import { countsPenalties, Ranking, Standings } from "./Standings";
import type { Table, TableProps } from "./table";
import { finishedRounds } from "./views";
import css from "./Over.module.css";

interface SummaryProps {
  view: TableView;
  big?: boolean;
  children?: ComponentChildren;
}

export function Summary({ view, big, children }: SummaryProps) {
  if (!view.summary) return null;
  const { winners, text, highlights } = view.summary;
  const figures = winners.slice(0, 4).map((seat) => (
    <span key={seat} class={css.winner}>
      <Icon name="star" />
      <Avatar seat={seat} character={view.seats[seat]?.character} />
    </span>
  ));
  return (
    <div class={classes(layout.tight, big && css.big)}>
      <Podium figures={figures} class={classes(winners.length > 1 && css.shared)}>
        <h2>{say(text)}</h2>
      </Podium>
      {children}
      {highlights.map(({ kind, text }) => (
        <section key={kind} class={classes(layout.card, css.highlight)}>
          <h3>{t(`page.highlight.${kind}`)}</h3>
          <p>{say(text)}</p>
        </section>
      ))}
    </div>
  );
}

export function Download({ table, game }: { table: Table; game: number }) {
  const path = `${table.path}/record?game=${game}`;
  return (
    <SaveRecord
      text={t("page.record")}
      fileName={`dicecup-${table.code}-${game}.toml`}
      load={() => request<string>(table.transport, path, { seconds: 30 })}
    />
  );
}

function ReviewLinks({ table, view, game }: TableProps & { game: number }) {
  // Seats are renumbered from one game to the next, and on a shared phone the review asks whose.
  const me = table.shared ? undefined : view.seats[view.you?.seat ?? -1];
  const then = view.last_game?.standings.find(({ id }) => id === me?.id);
  const seat = then ? `&seat=${then.seat}` : "";
  return (
    <div class={layout.pair}>
      <LinkButton href={`/review?table=${view.code}&game=${game}${seat}`} icon="chart">
        {t("page.review")}
      </LinkButton>
      <Download table={table} game={game} />
    </div>
  );
}

/** The previous game's result, which stays available after a rematch or a return to the lobby. */
export function LastGame(props: TableProps & { open?: boolean }) {
  const last = props.view.last_game;
  if (!last?.rounds) return null;
  return (
    <section class={layout.card}>
      <details open={props.open}>
        <summary class={layout.row}>
          <span class={typography.wording}>
            <small>{t("page.last_game")}</small>
            {say(last.summary.text)}
          </span>
          <Icon name="down" />
        </summary>
        <Ranking rows={last.standings} rules={last.rules} unit={props.view.options.unit} />
        {last.summary.highlights.map(({ kind, text }) => (
          <p key={kind} class={typography.note}>
            {say(text)}
          </p>
        ))}
      </details>
      <ReviewLinks {...props} game={last.game} />
    </section>
  );
}

function MastersRead({ table, view }: TableProps) {
  if (!view.you?.read || table.shared) return null;
  const wipe = async () => (await forget(table)) && toast(t("read.forgotten"));
  return (
    <section class={classes(layout.card, css.highlight)}>
      <div class={css.read}>
        <h3>{t("read.title")}</h3>
        <Button kind="quiet" small onClick={wipe} text={t("page.forget")} />
      </div>
      <p>{say(view.you.read)}</p>
    </section>
  );
}

function Rematch({ table, view }: TableProps) {
  if (view.host === null) return null;
  if (!table.isHost) {
    return (
      <Button disabled>
        <NameInSentence code="page.rematch.wait" seat={view.host} />
      </Button>
    );
  }
  const onward = nextOpponents(view);
  if (onward) {
    return (
      <div class={layout.pair}>
        <SteadyButton onClick={() => table.asHost({ type: "rematch" })} text={t("page.rematch")} />
        <PlayNext {...onward} />
      </div>
    );
  }
  const next = (again: boolean) => table.asHost({ type: again ? "rematch" : "lobby" });
  return <YesOrNo no="page.to_lobby" yes="page.rematch" onPick={next} />;
}

export function Over(props: TableProps) {
  const { view } = props;
  const friends = view.seats.filter(({ bot }) => !bot).map(({ name }) => name);
  const foot = (
    <>
      {finishedRounds(view) > 0 && <ReviewLinks {...props} game={view.game} />}
      <Rematch {...props} />
    </>
  );
  return (
    <Columns class={css.over} foot={foot}>
      <Summary view={view}>
        <MastersRead {...props} />
        <Takeaways view={view} />
      </Summary>
      {view.last_game?.game !== view.game && <LastGame {...props} open />}
      {finishedRounds(view) > 0 && (
        <section class={layout.card}>
          <h3>{t("page.standings")}</h3>
          <Standings view={view} />
          {countsPenalties(view.rules) && <p class={typography.note}>{t("page.ranked_by")}</p>}
        </section>
      )}
      {view.you && friends.length > 1 && <FriendsHere names={friends} />}
    </Columns>
  );
}
