// A player who is already seated, back on another browser, asks for their own seat.

import { useState } from "preact/hooks";
import type { TableView } from "../api/types";
import { Cup } from "../dice/Cup";
import { Name, NameInSentence } from "../dice/Name";
import { nameKey } from "../study/friends";
import { Button, LinkButton } from "../ui/Button";
import { ErrorMessage, Warning } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { layout } from "../ui/styles";
import { t } from "../words";
import type { TableProps } from "./table";
import { nameOf, seated } from "./views";
import css from "./ThatsMe.module.css";

/** Return who is being asked, or why nobody is. */
function askedInWords(view: TableView, player: number): [code: string, name?: string] {
  const [own, host] = [view.seats.find(({ id }) => id === player), view.seats[view.host ?? -1]];
  if (host?.present && host !== own) return ["page.thats_me.asked", nameOf(view, view.host)];
  if (own?.present) return ["page.thats_me.other_device"];
  const others = seated(view).some((seat) => !seat.bot && seat !== own);
  return [others ? "page.thats_me.no_host" : "page.thats_me.alone"];
}

function Asking({ table, view, player }: TableProps & { player: number }) {
  const { busy, error, run } = useTask();
  const [code, name = ""] = askedInWords(view, player);
  const cancel = () => run(() => table.seatRequest.cancel());
  return (
    <div class={layout.prompt}>
      <p role="status">{t(code, { name })}</p>
      <ErrorMessage error={error} />
      <div class={layout.pair}>
        <Button small busy={busy} onClick={cancel} text={t("page.cancel")} />
        {code === "page.thats_me.alone" && (
          <LinkButton small href="/" text={t("page.thats_me.new")} />
        )}
      </div>
    </div>
  );
}

/** With `typed`, a name that may be a seated player's, that seat is offered in one tap. */
export function ThatsMe({ typed, ...props }: TableProps & { typed: string }) {
  const { table, view } = props;
  const [choosing, setChoosing] = useState(false);
  const { pending, declined } = table.seatRequest;
  const { busy, error, run } = useTask();
  const people = seated(view).filter((seat) => !seat.bot);
  const named = people.find((seat) => nameKey(seat.name) === nameKey(typed.trim()));
  const choose = (player: number) => {
    setChoosing(false);
    run(() => table.seatRequest.ask(player));
  };
  if (pending.value) return <Asking {...props} player={pending.value.player} />;
  if (!people.length) return null;
  return (
    <>
      {declined.value && <Warning>{t("page.thats_me.declined")}</Warning>}
      <ErrorMessage error={error} />
      <Button busy={busy} onClick={() => (named ? choose(named.id) : setChoosing(true))}>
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
