import { useEffect, useState } from "preact/hooks";
import { FixSheet } from "../aloud/Fix";
import type { Transport } from "../api/transport";
import { coloursFor } from "../dice/Cup";
import { Loading } from "../dice/Loading";
import { Seating } from "../dice/Name";
import { JoinByCode } from "../home/JoinByCode";
import { saveToHistory } from "../study/history";
import { ErrorMessage } from "../ui/fields";
import { useWakeLock } from "../ui/hooks";
import { Page } from "../ui/Page";
import { classes, layout, typography } from "../ui/styles";
import { toastError } from "../ui/toasts";
import { t } from "../words";
import { Bar } from "./Bar";
import { BigScreen } from "./BigScreen";
import { Commentary } from "./Commentary";
import { Emotes } from "./Emotes";
import { History } from "./History";
import { Join } from "./Join";
import { KillAll, killsAll } from "./KillAll";
import { Lobby } from "./Lobby";
import { Notices } from "./Notices";
import { Over } from "./Over";
import { RoundEnd } from "./RoundEnd";
import { Side } from "./Side";
import { Standings } from "./Standings";
import { saveSeals } from "./seals";
import { Turn } from "./Turn";
import { Table, type TableListener, type TableProps } from "./table";
import { inPlay, namesOf } from "./views";
import css from "./TablePage.module.css";

interface Props {
  transport: Transport;
  code: string;
  /** Show the big screen, which holds no seat. */
  screen: boolean;
}

/** Return a table that stays connected while the component is shown, and save what it shows. */
function useTable(transport: Transport, code: string, screen: boolean): Table {
  const onView: TableListener["onView"] = (view, before, held) => {
    saveSeals(code, view, before);
    saveToHistory(transport, code, view, held);
  };
  const [table] = useState(
    () => new Table(transport, code, screen, { onView, onError: toastError }),
  );
  useEffect(() => table.connection.open(), []);
  return table;
}

export function TablePage({ transport, code, screen }: Props) {
  const table = useTable(transport, code, screen);
  const [watching, setWatching] = useState(false);
  const { view } = table;
  useWakeLock(screen || (!!view && view.phase !== "over"));
  if (table.connection.error.value) {
    return (
      <Page title="Dicecup">
        <ErrorMessage error={table.connection.error.value} />
        <div class={layout.card}>
          <JoinByCode />
        </div>
      </Page>
    );
  }
  const seated = table.tokens.count > 0;
  if (!view || (seated && !view.you)) {
    return (
      <Page title="Dicecup">
        <Loading>
          {t(table.connection.reachable.value ? "page.connecting" : "page.unreachable")}
        </Loading>
      </Page>
    );
  }
  const props = { table, view };
  const withSide = screen ? view.phase !== "lobby" : inPlay(view);
  const size = classes(screen && css.big, withSide && css.withSide);
  const colours = coloursFor(view.seats.map((seat) => !seat.left));
  return (
    <Seating.Provider value={{ names: namesOf(view), colours }}>
      {screen || seated || watching ? (
        <div class={classes(css.page, size, killsAll(view) && css.killing)} data-step={view.step}>
          {screen && <BigScreen {...props} />}
          {!screen && <OwnScreen {...props} onJoin={() => setWatching(false)} />}
          <Commentary {...props} />
          <Emotes {...props} />
          <KillAll view={view} />
          <FixSheet {...props} />
        </div>
      ) : (
        <Join {...props} onWatch={() => setWatching(true)} />
      )}
    </Seating.Provider>
  );
}

function OwnScreen({ onJoin, ...props }: TableProps & { onJoin: () => void }) {
  const { view } = props;
  return (
    <>
      <div class={css.top}>
        <Bar {...props} onJoin={onJoin} />
        <Notices {...props} />
      </div>
      {view.phase === "lobby" && <Lobby {...props} />}
      {view.phase === "bidding" && <Turn {...props} />}
      {(view.phase === "reveal" || view.phase === "tiebreak") && <RoundEnd {...props} />}
      {view.phase === "over" && <Over {...props} />}
      {inPlay(view) && (
        <Side scrolls>
          <Standings view={view} />
          <h2>{t("page.history")}</h2>
          <History view={view} />
          <p class={classes(typography.note, typography.keys, css.keys)}>{t("page.keys")}</p>
        </Side>
      )}
    </>
  );
}
