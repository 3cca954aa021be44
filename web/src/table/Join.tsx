import { useContext, useState } from "preact/hooks";
import type { TableView } from "../api/types";
import { Cup } from "../dice/Cup";
import { NameInSentence } from "../dice/Name";
import { myName } from "../storage";
import { Button, LinkButton } from "../ui/Button";
import { Form, NameField, Submit, Warning } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Page } from "../ui/Page";
import { layout, typography } from "../ui/styles";
import { listing, t } from "../words";
import { Podium } from "./Podium";
import { Relay } from "./relay";
import { ThatsMe } from "./ThatsMe";
import type { Table } from "./table";
import { labelOf, nameOf, seated } from "./views";
import css from "./Join.module.css";

function whyClosed(view: TableView): string {
  if (view.options.locked) return "locked";
  if (view.phase === "over") return "over";
  return seated(view).length >= view.rules.max_players ? "full" : "started";
}

interface Props {
  table: Table;
  /** There is none until the host's phone has answered. */
  view: TableView | undefined;
  onWatch: () => void;
}

function Company({ view }: { view: TableView }) {
  const seats = seated(view);
  const cups = seats.map((seat) => <Cup key={seat.id} player={view.seats.indexOf(seat)} />);
  const host = nameOf(view, view.host);
  return (
    <Podium class={css.podium} figures={cups.slice(0, 6)}>
      <h2>{view.host === null ? t("page.table") : t("page.table.of", { name: host })}</h2>
      <p>{t(`preset.${view.rules.name}`)}</p>
      <p class={typography.note}>{listing(seats.map(labelOf))}</p>
    </Podium>
  );
}

/** Where an invitation leads: type a name and sit down, or watch. */
export function Join({ table, view, onWatch }: Props) {
  const relay = useContext(Relay);
  const [name, setName] = useState(myName.value);
  const task = useTask();
  const join = () =>
    task.run(async () => {
      await table.join(name);
      myName.value = name;
    });
  const queued = relay && task.busy && !(view && table.connection.reachable.value);
  return (
    <Page title={table.code}>
      {view ? (
        <Company view={view} />
      ) : (
        <Podium class={css.podium} figures={[<Cup key={0} player={0} />]}>
          <h2>{t("page.table.of", { name: relay?.host ?? "" })}</h2>
          <p>{t("page.connecting")}</p>
          <p class={typography.note}>{relay?.host}</p>
        </Podium>
      )}
      {!view || view.joinable ? (
        <Form onSubmit={join}>
          <NameField value={name} onInput={setName} />
          <Submit task={task} text={t(queued ? "relay.queued" : "page.sit_down")} />
        </Form>
      ) : (
        <Warning>{t(`page.closed.${whyClosed(view)}`)}</Warning>
      )}
      {relay && <relay.Status table={table} />}
      {view && <ThatsMe table={table} view={view} typed={name} />}
      {view?.seats.map(
        (seat, index) =>
          seat.offered && (
            <Button
              key={seat.id}
              label={t("page.take_over", { name: seat.name })}
              ignoreTaps={task.busy}
              onClick={() => task.run(() => table.join(seat.name, seat.id))}
            >
              <NameInSentence code="page.take_over" seat={index} />
            </Button>
          ),
      )}
      <div class={layout.pair}>
        <Button kind="quiet" icon="eye" onClick={onWatch} text={t("page.watch")} />
        <LinkButton kind="quiet" href={`/t/${table.code}/screen`} icon="screen">
          {t("page.big_screen")}
        </LinkButton>
      </div>
    </Page>
  );
}
