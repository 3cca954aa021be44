// Who is at the table, and what the host can do about it.

import { useLayoutEffect, useState } from "preact/hooks";
import type { SeatView, TableView } from "../api/types";
import { Name, NameInSentence } from "../dice/Name";
import { rungAt } from "../home/ladder";
import { BOTS, botChoices } from "../home/solo";
import { Button, IconButton, SteadyButton } from "../ui/Button";
import { Form, NameField, Submit, Warning } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Sheet, SheetFoot } from "../ui/Sheet";
import { classes, layout, typography } from "../ui/styles";
import { t } from "../words";
import { Avatar } from "./Avatar";
import { stateOf } from "./Standings";
import type { TableProps } from "./table";
import { inPlay, labelOf, seated } from "./views";
import css from "./Players.module.css";

const hasRoom = (view: TableView) => seated(view).length < view.rules.max_players;

function about({ table, view }: TableProps, seat: SeatView, index: number): string {
  const level = (bot: string) => t(`page.bot.${bot}`);
  const notes = [
    table.tokenOf(index) && t(table.tokens.count > 1 ? "page.on_this_phone" : "page.you"),
    view.host === index && t("page.host"),
    seat.bot &&
      t("page.bot.level", { level: BOTS.includes(seat.bot) ? level(seat.bot) : seat.bot }),
    seat.program && t("page.bot.program"),
    stateOf(view, seat),
    seat.offered && t("page.state.offered"),
  ];
  return notes.filter(Boolean).join(" · ");
}

const temperament = ({ bot, character }: SeatView) =>
  t(bot === "master" ? "character.no_tells" : `character.${character}.about`);

function awayActions(view: TableView, seat: SeatView) {
  if ((seat.present && !seat.idle) || seat.left) return [];
  const offered = {
    stand_in: view.phase !== "lobby" && !view.aloud && !seat.stand_in,
    bench: view.rules.allows.drop_in && !seat.sitting_out,
    offer_seat: !seat.present && !seat.offered,
  };
  return (["stand_in", "bench", "offer_seat"] as const).filter((type) => offered[type]);
}

function AwayButtons({ table, view, seat }: TableProps & { seat: SeatView }) {
  return (
    <div class={layout.chips}>
      {awayActions(view, seat).map((type) => (
        <SteadyButton key={type} small onClick={() => table.asHost({ type, player: seat.id })}>
          {t(`page.host.${type}`)}
        </SteadyButton>
      ))}
    </div>
  );
}

/** Return the host's choices while the player on turn is away, or else null. */
export function absencePrompt(props: TableProps) {
  const { table, view } = props;
  const seat = view.seats[view.turn ?? -1];
  if (!seat || table.due !== undefined || !table.isHost) return null;
  if (!awayActions(view, seat).includes("stand_in")) return null;
  return (
    <div class={classes(layout.prompt, css.absence)} key={seat.id}>
      <NameInSentence centred code="page.away" seat={view.turn} />
      <AwayButtons {...props} seat={seat} />
    </div>
  );
}

export function AddPerson({ table, view, onClose }: TableProps & { onClose: () => void }) {
  // The phone is handed over with this form open, so the cup behind it is hidden from now on.
  useLayoutEffect(() => {
    if (inPlay(view)) table.phone.changeHands(table.tokens.count);
  }, [inPlay(view)]);
  const [name, setName] = useState("");
  const task = useTask();
  return (
    <Sheet title={t("page.add_person")} onClose={onClose}>
      <Form onSubmit={() => task.run(() => table.join(name).then(onClose))}>
        <p class={typography.note}>{t("page.add_person.about")}</p>
        <NameField value={name} onInput={setName} />
        <Submit task={task} text={t("page.sit_down")} />
      </Form>
    </Sheet>
  );
}

/** It stays open, so that a few taps fill a table. */
function AddBots({ table, view, onClose }: TableProps & { onClose: () => void }) {
  const add = async (bot: string) => {
    await table.enqueue((now) => (hasRoom(now) ? { type: "add_bot", bot } : undefined));
    if (!hasRoom(table.view ?? view)) onClose();
  };
  if (view.options.aloud) {
    return (
      <Sheet title={t("page.add_bot")} onClose={onClose}>
        <Warning>{t("error.bots_cannot_hear")}</Warning>
        <SteadyButton onClick={() => table.asHost({ type: "options", aloud: false })}>
          {t("page.add_bot.tap_instead")}
        </SteadyButton>
      </Sheet>
    );
  }
  return (
    <Sheet title={t("page.add_bot")} onClose={onClose}>
      {botChoices().map(([bot, level]) => (
        <Button key={bot} kind="choice" onClick={() => add(bot)}>
          {level}
          <small>{t(`page.bot.${bot}.about`)}</small>
        </Button>
      ))}
      <SheetFoot>
        <Button kind="gold" onClick={onClose}>
          {t("page.add_bot.done", { count: seated(view).length })}
        </Button>
      </SheetFoot>
    </Sheet>
  );
}

export function Players(props: TableProps) {
  const { table, view } = props;
  const [open, setOpen] = useState<"bot" | "person">();
  const [removing, setRemoving] = useState<SeatView>();
  const close = () => setOpen(undefined);
  const leaver = { name: removing ? labelOf(removing) : "" };
  const lobby = view.phase === "lobby";
  const heads = seated(view).length;
  const sharingIsNext = !table.transport.canInvite && lobby && heads < 2;
  const botsWelcome = lobby || (view.rules.allows.drop_in && view.phase !== "over");
  const moveUp = (player: number) =>
    table.enqueue((now) => {
      const players = now.seats.map((seat) => seat.id);
      const index = players.indexOf(player);
      if (index < 1) return undefined;
      players.splice(index - 1, 0, ...players.splice(index, 1));
      return { type: "order", players };
    });
  const remove = (seat: SeatView) => {
    setRemoving(undefined);
    table.asHost({ type: "remove", player: seat.id });
  };
  return (
    <section class={layout.card}>
      <h2>
        {t("page.players")}
        <small>{`${heads} / ${view.rules.max_players}`}</small>
      </h2>
      <ol class={classes(layout.list, css.players)} data-roster>
        {view.seats.map(
          (seat, index) =>
            !seat.left && (
              <li key={seat.id}>
                <Avatar class={css.avatar} seat={index} character={seat.character} />
                <span class={typography.who}>
                  <Name seat={index} />
                  <small>{about(props, seat, index)}</small>
                  {seat.character && !(inPlay(view) && rungAt(view)) && (
                    <small>{temperament(seat)}</small>
                  )}
                </span>
                {table.isHost && lobby && heads > 2 && (
                  <IconButton
                    icon="up"
                    label={t("page.host.move_up", { name: labelOf(seat) })}
                    disabled={index === 0}
                    onClick={() => moveUp(seat.id)}
                  />
                )}
                {table.isHost && (
                  <IconButton
                    icon="close"
                    label={t("page.host.remove", { name: labelOf(seat) })}
                    disabled={!seat.removable || index === view.host}
                    onClick={() => (lobby && seat.bot ? remove(seat) : setRemoving(seat))}
                  />
                )}
                {table.isHost && <AwayButtons {...props} seat={seat} />}
              </li>
            ),
        )}
      </ol>
      {table.isHost && lobby && heads > 2 && <p class={typography.note}>{t("page.host.order")}</p>}
      <div class={layout.pair}>
        {table.isHost && hasRoom(view) && botsWelcome && (
          <Button small icon="bot" onClick={() => setOpen("bot")} text={t("page.add_bot")} />
        )}
        {table.tokens.first && view.joinable && (
          <Button
            kind={sharingIsNext ? "gold" : undefined}
            small={!sharingIsNext}
            icon="phone"
            onClick={() => setOpen("person")}
            text={t("page.add_person")}
          />
        )}
      </div>
      {open === "person" && <AddPerson {...props} onClose={close} />}
      {open === "bot" && <AddBots {...props} onClose={close} />}
      {removing && (
        <Sheet title={t("page.host.remove", leaver)} onClose={() => setRemoving(undefined)}>
          <p>{t("page.host.remove.sure", leaver)}</p>
          <SteadyButton kind="red" onClick={() => remove(removing)}>
            {t("page.host.remove.yes")}
          </SteadyButton>
        </Sheet>
      )}
    </section>
  );
}
