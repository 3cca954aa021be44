import { useContext, useEffect, useState } from "preact/hooks";
import { FixSheet } from "../aloud/Fix";
import type { Transport } from "../api/transport";
import { coloursFor } from "../dice/Cup";
import { Loading } from "../dice/Loading";
import { Seating } from "../dice/Name";
import { climbOnWin } from "../home/ladder";
import { saveToHistory } from "../study/history";
import { useWakeLock } from "../ui/hooks";
import { Page } from "../ui/Page";
import { classes, typography } from "../ui/styles";
import { Banner, toastError } from "../ui/toasts";
import { t } from "../words";
import type { TableAddress } from "./address";
import { Bar } from "./Bar";
import { BigScreen } from "./BigScreen";
import { Commentary } from "./Commentary";
import { Emotes } from "./Emotes";
import { History } from "./History";
import { Join } from "./Join";
import { KillAll, killsAll } from "./KillAll";
import { Lobby } from "./Lobby";
import { carryMemory } from "./memory";
import { NoTable, Stalled } from "./NoTable";
import { Notices } from "./Notices";
import { Over } from "./Over";
import { RoundEnd } from "./RoundEnd";
import { Relay } from "./relay";
import { Side } from "./Side";
import { Standings } from "./Standings";
import { saveSeals } from "./seals";
import { Turn } from "./Turn";
import { Table, type TableListener, type TableProps } from "./table";
import { inPlay, namesOf } from "./views";
import css from "./TablePage.module.css";

export type TableRoute = TableAddress & { transport: Transport };

/** Return a table that stays connected while the component is shown, and save what it shows. */
function useTable(transport: Transport, code: string, screen: boolean): Table {
  const onView: TableListener["onView"] = (view, before, live) => {
    saveSeals(code, view, before, live);
    saveToHistory(transport, code, view, table.tokens.held);
    carryMemory(table, view);
    climbOnWin(view);
  };
  const [table] = useState(
    () => new Table(transport, code, screen, { onView, onError: toastError }),
  );
  useEffect(() => table.connection.open(), []);
  return table;
}

export function TablePage({ transport, code, screen }: TableRoute) {
  const table = useTable(transport, code, screen);
  const [watching, setWatching] = useState(false);
  const relay = useContext(Relay);
  const { view } = table;
  // A host's phone that dozed off after the last round would take the rematch with it.
  useWakeLock(screen || (!!view && (view.phase !== "over" || !!relay)));
  const error = table.connection.error.value;
  if (error && !(error.curable && view)) return <NoTable table={table} error={error} />;
  const seated = table.tokens.count > 0;
  const seating = {
    names: view ? namesOf(view) : [],
    colours: coloursFor(view?.seats.map((seat) => !seat.left) ?? []),
  };
  // A guest can give a name while the host's phone is still asleep.
  if (!(screen || seated || watching) && (view || (relay && !relay.expected))) {
    return (
      <Seating.Provider value={seating}>
        <Join table={table} view={view} onWatch={() => setWatching(true)} />
      </Seating.Provider>
    );
  }
  if (!view || (seated && !view.you)) {
    const lost = !relay && !table.connection.reachable.value;
    return (
      <Page title="Dicecup">
        {relay && <relay.Status table={table} />}
        <Loading>{t(lost ? "page.unreachable" : "page.connecting")}</Loading>
      </Page>
    );
  }
  const props = { table, view };
  const withSide = screen ? view.phase !== "lobby" : inPlay(view);
  const size = classes(screen && css.big, withSide && css.withSide);
  return (
    <Seating.Provider value={seating}>
      <div class={classes(css.page, size, killsAll(view) && css.killing)} data-step={view.step}>
        {screen && <BigScreen {...props} />}
        {screen && relay && (
          <div class={css.overScreen}>
            <relay.Status table={table} />
          </div>
        )}
        {!screen && <OwnScreen {...props} onJoin={() => setWatching(false)} />}
        <Commentary {...props} />
        {!relay && !table.connection.reachable.value && <Banner>{t("page.reconnecting")}</Banner>}
        {!screen && <Emotes {...props} />}
        <KillAll view={view} />
        <FixSheet {...props} />
        {error && <Stalled table={table} error={error} />}
      </div>
    </Seating.Provider>
  );
}

function OwnScreen({ onJoin, ...props }: TableProps & { onJoin: () => void }) {
  const { table, view } = props;
  const relay = useContext(Relay);
  return (
    <>
      <div class={css.top}>
        <Bar {...props} onJoin={onJoin} />
        {relay && <relay.Status table={table} />}
        {table.connection.reachable.value && <Notices {...props} />}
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
