import type { TableView } from "../api/types";
import { Cup } from "../dice/Cup";
import { Link } from "../router";
import { Button, SteadyButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { say, t } from "../words";
import { Standings } from "./Standings";
import { type At, nameOf } from "./table";

export function Summary({ view }: { view: TableView }) {
  if (!view.summary) return null;
  const { winners, text, highlights } = view.summary;
  return (
    <div class="summary">
      <div class="podium">
        <div class="winners">
          {winners.slice(0, 4).map((seat) => (
            <span key={seat}>
              <Icon name="star" />
              <Cup player={seat} />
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

export function RecordLink({ table, view }: At) {
  return (
    <a class="button" href={`/api${table.path}/record?game=${view.game}`} download>
      <Icon name="download" />
      {t("page.record")}
    </a>
  );
}

export function Over(at: At) {
  const { table, view } = at;
  const seat = view.you ? `&seat=${view.you.seat}` : "";
  return (
    <main class="scrolling over">
      <div class="columns">
        <Summary view={view} />
        <div class="stack">
          <section class="card">
            <h3>{t("page.standings")}</h3>
            <Standings view={view} />
            {view.rules.scoring === "tally" && <p class="note">{t("page.ranked_by")}</p>}
          </section>
          {view.reveal && (
            <div class="pair">
              <Link class="button" href={`/review?table=${view.code}&game=${view.game}${seat}`}>
                <Icon name="chart" />
                {t("page.review")}
              </Link>
              <RecordLink {...at} />
            </div>
          )}
        </div>
      </div>
      <div class="foot">
        {table.hosting ? (
          <div class="pair">
            <SteadyButton onClick={() => table.asHost({ type: "lobby" })}>
              {t("page.to_lobby")}
            </SteadyButton>
            <SteadyButton kind="gold" main onClick={() => table.asHost({ type: "rematch" })}>
              {t("page.rematch")}
            </SteadyButton>
          </div>
        ) : (
          view.host !== null && (
            <Button off>{t("page.rematch.wait", { name: nameOf(view, view.host) })}</Button>
          )
        )}
      </div>
    </main>
  );
}
