// Who is at the table, and what the host can do about it.

import { useState } from "preact/hooks";
import type { SeatView, TableView } from "../api/types";
import { Cup } from "../dice/Cup";
import { BOTS, botChoices } from "../home/bots";
import { Button, IconButton, SteadyButton } from "../ui/Button";
import { Form, NameField, Problem } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { t } from "../words";
import { stateOf } from "./Standings";
import { type At, seated } from "./table";

function about({ table, view }: At, seat: SeatView, index: number): string {
  const level = (bot: string) => t(`page.bot.${bot}`);
  const notes = [
    table.tokenOf(index) && t(table.held.value.length > 1 ? "page.on_this_phone" : "page.you"),
    view.host === index && t("page.host"),
    seat.bot &&
      t("page.bot.level", { level: BOTS.includes(seat.bot) ? level(seat.bot) : seat.bot }),
    seat.plays_as &&
      seat.plays_as !== seat.bot &&
      t("page.bot.plays_as", { level: level(seat.plays_as) }),
    stateOf(view, seat),
    seat.offered && t("page.state.offered"),
  ];
  return notes.filter(Boolean).join(" · ");
}

function awayActions(view: TableView, seat: SeatView) {
  if (seat.present || seat.left) return [];
  const offered = {
    stand_in: view.phase !== "lobby" && !view.aloud && !seat.stand_in,
    bench: view.rules.scoring === "tally" && !seat.sitting_out,
    offer_seat: !seat.offered,
  };
  return (["stand_in", "bench", "offer_seat"] as const).filter((type) => offered[type]);
}

function AwayButtons({ table, view, seat }: At & { seat: SeatView }) {
  return (
    <div class="chips">
      {awayActions(view, seat).map((type) => (
        <SteadyButton
          key={type}
          kind="small"
          onClick={() => table.asHost({ type, player: seat.id })}
        >
          {t(`page.host.${type}`)}
        </SteadyButton>
      ))}
    </div>
  );
}

/** What the host is asked when the player on turn is away. Null when there is no such hold-up. */
export function holdUp(at: At) {
  const seat = at.view.seats[at.view.turn ?? -1];
  if (!seat || !at.table.hosting || !awayActions(at.view, seat).includes("stand_in")) return null;
  return (
    <div class="prompt hold-up" key={seat.id}>
      <p class="clipped">{t("page.away", { name: seat.name })}</p>
      <AwayButtons {...at} seat={seat} />
    </div>
  );
}

function AddPerson({ table, onClose }: At & { onClose: () => void }) {
  const [name, setName] = useState("");
  const { busy, error, run } = useTask();
  return (
    <Sheet title={t("page.add_person")} onClose={onClose}>
      <Form onSubmit={() => run(() => table.join(name).then(onClose))}>
        <p class="note">{t("page.add_person.about")}</p>
        <NameField value={name} onInput={setName} />
        <Problem error={error} />
        <Button kind="gold" submit held={busy}>
          {t("page.sit_down")}
        </Button>
      </Form>
    </Sheet>
  );
}

export function Players(at: At) {
  const { table, view } = at;
  const [open, setOpen] = useState<"bot" | "person">();
  const [removing, setRemoving] = useState<SeatView>();
  const close = () => setOpen(undefined);
  const lobby = view.phase === "lobby";
  const heads = seated(view).length;
  const room = heads < view.rules.max_players;
  const botsWelcome = (lobby || view.rules.scoring === "tally") && !view.options.aloud;
  const moveUp = (index: number) => {
    const players = view.seats.map((seat) => seat.id);
    players.splice(index - 1, 0, ...players.splice(index, 1));
    table.asHost({ type: "order", players });
  };
  const remove = (seat: SeatView) => {
    setRemoving(undefined);
    table.asHost({ type: "remove", player: seat.id });
  };
  return (
    <section class="card">
      <h2>
        {t("page.players")}
        <small>{`${heads} / ${view.rules.max_players}`}</small>
      </h2>
      <ol class="players">
        {view.seats.map(
          (seat, index) =>
            !seat.left && (
              <li key={seat.id}>
                <Cup player={index} />
                <span class="who">
                  <bdi>{seat.name}</bdi>
                  <small>{about(at, seat, index)}</small>
                </span>
                {table.hosting && lobby && heads > 2 && (
                  <IconButton
                    icon="up"
                    label={t("page.host.move_up", { name: seat.name })}
                    off={index === 0}
                    onClick={() => moveUp(index)}
                  />
                )}
                {table.hosting && (
                  <IconButton
                    icon="close"
                    label={t("page.host.remove", { name: seat.name })}
                    off={index === view.host}
                    onClick={() => (lobby && seat.bot ? remove(seat) : setRemoving(seat))}
                  />
                )}
                {table.hosting && <AwayButtons {...at} seat={seat} />}
              </li>
            ),
        )}
      </ol>
      {table.hosting && lobby && heads > 2 && <p class="note">{t("page.host.order")}</p>}
      <div class="pair">
        {table.hosting && room && botsWelcome && view.phase !== "over" && (
          <Button kind="small" icon="bot" onClick={() => setOpen("bot")}>
            {t("page.add_bot")}
          </Button>
        )}
        {table.token && view.joinable && (
          <Button kind="small" icon="phone" onClick={() => setOpen("person")}>
            {t("page.add_person")}
          </Button>
        )}
      </div>
      {open === "person" && <AddPerson {...at} onClose={close} />}
      {open === "bot" && (
        <Sheet title={t("page.add_bot")} onClose={close}>
          {botChoices().map(([bot, level]) => (
            <Button
              key={bot}
              kind="choice"
              onClick={() => {
                close();
                table.asHost({ type: "add_bot", bot });
              }}
            >
              {level}
              <small>{t(`page.bot.${bot}.about`)}</small>
            </Button>
          ))}
        </Sheet>
      )}
      {removing && (
        <Sheet
          title={t("page.host.remove", { name: removing.name })}
          onClose={() => setRemoving(undefined)}
        >
          <p>{t("page.host.remove.sure", { name: removing.name })}</p>
          <SteadyButton kind="red" onClick={() => remove(removing)}>
            {t("page.host.remove.yes")}
          </SteadyButton>
        </Sheet>
      )}
    </section>
  );
}
