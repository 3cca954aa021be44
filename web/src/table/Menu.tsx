import { useContext, useState } from "preact/hooks";
import { FixButton } from "../aloud/Fix";
import { go } from "../router";
import { knocksOut } from "../rules/scoring";
import { Button, LinkButton } from "../ui/Button";
import { LanguagePicker, Segments, SoundSwitch, Wording } from "../ui/fields";
import { useOpenFor } from "../ui/hooks";
import { ConfirmButton, Sheet } from "../ui/Sheet";
import { layout, typography } from "../ui/styles";
import { sentences, t } from "../words";
import { Invite } from "./Invite";
import { ScreenLink } from "./Lobby";
import { Nudge } from "./Notices";
import { Options, optionsInWords } from "./Options";
import { Download, LastGame } from "./Over";
import { Players } from "./Players";
import { CheckedReveal } from "./RoundEnd";
import { Relay } from "./relay";
import { Standings } from "./Standings";
import type { TableProps } from "./table";
import { finishedRounds, inPlay } from "./views";

type Props = TableProps & { onClose: () => void };

function SeatActions({ seat, ...props }: Props & { seat: number }) {
  const { table, view, onClose } = props;
  const relay = useContext(Relay);
  const me = view.seats[seat];
  if (!me) return null;
  const send = (type: "sit_in" | "sit_out" | "resign") => {
    onClose();
    table.sendAs(seat, { type });
  };
  const leave = async () => {
    const last = table.tokens.count === 1;
    onClose();
    if ((await table.leave(seat)) && last) go("/");
  };
  const sit = me.sitting_out ? "sit_in" : "sit_out";
  const { allows } = view.rules;
  const mayResign =
    inPlay(view) && allows.resign && !me.resigned && (!knocksOut(view.rules) || me.points > 0);
  const warning = sentences([
    ...(mayResign ? [t("page.leave.resigns")] : []),
    ...(relay?.runsHere ? [t("relay.runs_here")] : []),
  ]);
  return (
    <fieldset class={layout.tight} aria-label={me.name}>
      {table.tokens.count > 1 && <h3>{me.name}</h3>}
      <div class={layout.pair}>
        {allows.drop_in && <Button onClick={() => send(sit)} text={t(`page.${sit}`)} />}
        {mayResign && (
          <ConfirmButton what="resign" about={view.game} onConfirm={() => send("resign")} />
        )}
        <ConfirmButton what="leave" about={mayResign} also={warning} onConfirm={leave} />
      </div>
    </fieldset>
  );
}

function GameTab(props: Props) {
  const { table, view, onClose } = props;
  const [lookingBack, lookBack] = useOpenFor(view.reveal?.deal);
  const run = (type: "end" | "move_on") => () => {
    onClose();
    table.asHost(type === "end" ? { type } : { type, deal: view.deal });
  };
  const hostInPlay = table.isHost && inPlay(view);
  return (
    <>
      {finishedRounds(view) > 0 && (
        <div class={layout.pair}>
          {view.reveal && <Button onClick={() => lookBack(true)} text={t("page.last_round")} />}
          <Download table={table} game={view.game} />
        </div>
      )}
      <Nudge {...props} onDone={onClose} />
      {table.mine().map((seat) => (
        <SeatActions key={seat} {...props} seat={seat} />
      ))}
      {hostInPlay && view.aloud && view.phase === "bidding" && !view.claim && (
        <ConfirmButton what="redeal" about={view.deal} onConfirm={run("move_on")} />
      )}
      {hostInPlay && view.rules.allows.drop_in && (
        <ConfirmButton what="end" about={view.game} onConfirm={run("end")} />
      )}
      {view.phase !== "lobby" && <Standings view={view} />}
      {inPlay(view) && <LastGame {...props} />}
      <LinkButton href="/" kind="quiet" text={t("page.home")} />
      {lookingBack && (
        <Sheet title={t("page.last_round")} onClose={() => lookBack(false)}>
          <CheckedReveal {...props} />
          <FixButton {...props} />
        </Sheet>
      )}
    </>
  );
}

function SettingsTab(props: TableProps) {
  return (
    <>
      <section class={layout.card}>
        <SoundSwitch />
        <div class={layout.row}>
          <Wording label={t("page.language")} />
          <LanguagePicker />
        </div>
      </section>
      {props.table.isHost ? (
        <Options {...props} />
      ) : (
        <p class={typography.note}>{optionsInWords(props.view.options).join(" · ")}</p>
      )}
    </>
  );
}

const TABS = ["game", "players", "settings"] as const;

export function Menu(props: Props) {
  const [tab, setTab] = useState<(typeof TABS)[number]>("game");
  return (
    <Sheet title={t("page.menu")} tall onClose={props.onClose}>
      <Segments
        label={t("page.menu")}
        value={tab}
        choices={TABS.map((name) => [name, t(`page.menu.${name}`)])}
        onChange={setTab}
      />
      {tab === "game" && <GameTab {...props} />}
      {tab === "players" && (
        <>
          <Players {...props} />
          {props.table.transport.canInvite && <Invite {...props} />}
          {props.table.transport.canInvite && <ScreenLink {...props} />}
        </>
      )}
      {tab === "settings" && <SettingsTab {...props} />}
    </Sheet>
  );
}
