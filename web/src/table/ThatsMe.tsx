// A player who is already seated, back on another browser, asks for their own seat.

import { useEffect, useState } from "preact/hooks";
import { ApiError, postWithRetry, request } from "../api/requests";
import type { TableView } from "../api/types";
import { Cup } from "../dice/Cup";
import { Name, NameInSentence } from "../dice/Name";
import { readLocal, writeLocal } from "../storage";
import { Button } from "../ui/Button";
import { ErrorMessage, Warning } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { layout } from "../ui/styles";
import { t } from "../words";
import type { TableProps } from "./table";
import { nameOf, seated } from "./views";
import css from "./ThatsMe.module.css";

type Given = { token: string; request: number };

interface Asked extends Given {
  code: string;
  /** A version of the table that already has the request. */
  since: number;
}

function useSeatRequest({ table, view }: TableProps) {
  const [asked, setAsked] = useState(() => readLocal<Asked | null>("asked", null));
  const [declined, setDeclined] = useState(false);
  const keep = (now: Asked | null) => {
    writeLocal("asked", now); // the answer may come while the page is closed
    setAsked(now);
  };
  const pending = asked?.code === table.code ? asked : null;
  const answered =
    pending &&
    view.version >= pending.since &&
    !view.requests.some((r) => r.id === pending.request);

  useEffect(() => {
    if (!answered) return;
    request(table.transport, table.path, { token: pending.token }).then(
      () => {
        keep(null);
        table.connection.addSeat(pending.token);
      },
      (error) => {
        if (!(error instanceof ApiError) || error.temporary) return;
        keep(null);
        setDeclined(true);
      },
    );
  }, [answered, view.version, table.connection.reachable.value]);

  const ask = async (player: number) => {
    const path = `${table.path}/requests`;
    const given = await postWithRetry<Given>(table.transport, path, { player });
    const { version } = await request<TableView>(table.transport, table.path);
    setDeclined(false);
    keep({ ...given, code: table.code, since: version });
  };
  return { waiting: !!pending, declined, ask };
}

/** With `typed`, a name that may be a seated player's, that seat is offered in one tap. */
export function ThatsMe({ typed, ...props }: TableProps & { typed: string }) {
  const { view } = props;
  const [choosing, setChoosing] = useState(false);
  const { waiting, declined, ask } = useSeatRequest(props);
  const { busy, error, run } = useTask();
  const people = seated(view).filter((seat) => !seat.bot);
  const plain = (name: string) => name.normalize("NFKC").trim().toLowerCase();
  const named = people.find((seat) => plain(seat.name) === plain(typed));
  const choose = (player: number) => {
    setChoosing(false);
    run(() => ask(player));
  };
  if (waiting) {
    return (
      <p class={layout.prompt} role="status">
        {view.host === null
          ? t("page.thats_me.no_host")
          : t("page.thats_me.asked", { name: nameOf(view, view.host) })}
      </p>
    );
  }
  if (!people.length) return null;
  return (
    <>
      {declined && <Warning>{t("page.thats_me.declined")}</Warning>}
      <ErrorMessage error={error} />
      <Button ignoreTaps={busy} onClick={() => (named ? choose(named.id) : setChoosing(true))}>
        {named ? (
          <NameInSentence code="page.thats_me.named" seat={view.seats.indexOf(named)} />
        ) : (
          t("page.thats_me")
        )}
      </Button>
      {choosing && (
        <Sheet title={t("page.thats_me.which")} onClose={() => setChoosing(false)}>
          {people.map((seat) => (
            <Button key={seat.id} class={css.person} onClick={() => choose(seat.id)}>
              <Cup player={view.seats.indexOf(seat)} />
              <Name seat={view.seats.indexOf(seat)} />
            </Button>
          ))}
        </Sheet>
      )}
    </>
  );
}
