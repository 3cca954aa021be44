import { request } from "../api/requests";
import type { TableView } from "../api/types";
import { NameInSentence } from "../dice/Name";
import { Link } from "../router";
import { Button, SteadyButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { saveFile } from "../ui/share";
import { toastError } from "../ui/toasts";
import { say, t } from "../words";
import { Avatar } from "./Avatar";
import { countsPenalties, Ranking, Standings } from "./Standings";
import type { Table, TableProps } from "./table";

export function Summary({ view }: { view: TableView }) {
  if (!view.summary) return null;
  const { winners, text, highlights } = view.summary;
  return (
    <div class="summary">
      <div class={winners.length > 1 ? "podium shared" : "podium"}>
        <div class="winners">
          {winners.slice(0, 4).map((seat) => (
            <span key={seat}>
              <Icon name="star" />
              <Avatar seat={seat} character={view.seats[seat]?.character} />
            </span>
          ))}
        </div>
        <h2>{say(text)}</h2>
      </div>
      {highlights.map(({ kind, text }) => (
        <section key={kind} class="card highlight">
          <h3>{t(`page.highlight.${kind}`)}</h3>
          <p>{say(text)}</p>
        </section>
      ))}
    </div>
  );
}

export function Download({ table, game }: { table: Table; game: number }) {
  const save = () =>
    request<string>(table.transport, `${table.path}/record?game=${game}`, { seconds: 30 }).then(
      (record) => saveFile(`dicecup-${table.code}-${game}.toml`, record),
      toastError,
    );
  return (
    <Button icon="download" onClick={save}>
      {t("page.record")}
    </Button>
  );
}

function ReviewLinks({ table, view, game }: TableProps & { game: number }) {
  // Seats are renumbered from one game to the next, and on a shared phone the review asks whose.
  const me = table.shared ? undefined : view.seats[view.you?.seat ?? -1];
  const then = view.last_game?.standings.find(({ id }) => id === me?.id);
  const seat = then ? `&seat=${then.seat}` : "";
  return (
    <div class="pair">
      <Link class="button" href={`/review?table=${view.code}&game=${game}${seat}`}>
        <Icon name="chart" />
        {t("page.review")}
      </Link>
      <Download table={table} game={game} />
    </div>
  );
}

/** The previous game's result, which stays available after a rematch or a return to the lobby. */
export function LastGame(props: TableProps) {
  const last = props.view.last_game;
  if (!last?.rounds) return null;
  return (
    <section class="card last-game">
      <details>
        <summary class="row">
          <span class="wording">
            <small>{t("page.last_game")}</small>
            {say(last.summary.text)}
          </span>
          <Icon name="down" />
        </summary>
        <Ranking rows={last.standings} rules={last.rules} unit={props.view.options.unit} />
        {last.summary.highlights.map(({ kind, text }) => (
          <p key={kind} class="note">
            {say(text)}
          </p>
        ))}
      </details>
      <ReviewLinks {...props} game={last.game} />
    </section>
  );
}

export function Over(props: TableProps) {
  const { table, view } = props;
  return (
    <main class="scrolling over">
      <div class="columns">
        <Summary view={view} />
        <section class="card">
          <h3>{t("page.standings")}</h3>
          <Standings view={view} />
          {countsPenalties(view.rules) && <p class="note">{t("page.ranked_by")}</p>}
        </section>
      </div>
      <div class="foot">
        {view.reveal && <ReviewLinks {...props} game={view.game} />}
        {table.isHost ? (
          <div class="pair">
            <SteadyButton onClick={() => table.asHost({ type: "lobby" })}>
              {t("page.to_lobby")}
            </SteadyButton>
            <SteadyButton kind="gold" takesFocus onClick={() => table.asHost({ type: "rematch" })}>
              {t("page.rematch")}
            </SteadyButton>
          </div>
        ) : (
          view.host !== null && (
            <Button disabled>
              <NameInSentence code="page.rematch.wait" seat={view.host} />
            </Button>
          )
        )}
      </div>
    </main>
  );
}
