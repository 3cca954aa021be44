import { useState } from "preact/hooks";
import { Button, SteadyButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { Warning } from "../ui/fields";
import { useKeys, useSettled } from "../ui/hooks";
import { Sheet, SheetFoot } from "../ui/Sheet";
import { t } from "../words";
import { CallLabel } from "./CallLabel";
import { Cup } from "./Cup";
import { type Challenge, callInWords, type Look, readBid, readChallenge } from "./calls";
import { Name } from "./Name";
import layout from "../ui/layout.module.css";
import typography from "../ui/typography.module.css";
import css from "./ChallengeSheet.module.css";

type Move = { seat: number; call: string };

interface Props {
  bid: string;
  look: Look;
  /** The legal challenges. */
  calls: string[];
  /** The round so far. Without it, only the standing bid can be challenged. */
  bids?: Move[];
  /** Names by seat, where there is no table to supply them. */
  names?: string[];
  /** By call, the whole stake, where bounces or a cut-in raise it. */
  stakes?: Record<string, number>;
  /** The challenger's own dice already make the bid true. */
  proved?: boolean | undefined;
  onCall: (call: string) => void;
  onClose: () => void;
}

/** The bids that can be opened, newest first. A tap on one opens it and all since. */
function Chain(props: {
  chain: Move[];
  back: number;
  look: Look;
  names?: string[];
  onPick: (back: number) => void;
}) {
  const { chain, back, onPick } = props;
  const all = back === chain.length;
  return (
    <>
      <div class={layout.row}>
        <p class={classes(typography.note, typography.wording)}>{t("page.serial.how")}</p>
        <Button
          small
          class={css.killAll}
          pressed={all}
          onClick={() => onPick(all ? 1 : chain.length)}
        >
          {t("page.kill_all")}
        </Button>
      </div>
      <ol class={css.chain}>
        {chain.map(({ seat, call }, i) => (
          <li key={seat}>
            <Button pressed={i < back} onClick={() => onPick(i + 1)}>
              <span class={css.tick} />
              <Cup player={seat} class={css.cup} />
              <Name seat={seat} name={props.names?.[seat]} />
              <CallLabel call={call} look={props.look} brief bidClass={css.bid} />
            </Button>
          </li>
        ))}
      </ol>
    </>
  );
}

/** Asks for the stake, how far back to open, and whether a hopeless challenge is meant. */
export function ChallengeSheet({ bid, look, proved, onCall, onClose, ...props }: Props) {
  const [back, setBack] = useState(1);
  const settled = useSettled(undefined);
  const challenges = props.calls.flatMap((call) => readChallenge(call) ?? []);
  const chain = (props.bids ?? [])
    .filter(({ call }) => readBid(call))
    .reverse()
    .slice(0, Math.max(...challenges.map((challenge) => challenge.back)));
  const choices = challenges.filter((challenge) => challenge.back === back);
  const inAll = ({ call, stake }: Challenge) => props.stakes?.[call] ?? stake;
  const raised = choices.some((choice) => inAll(choice) !== choice.stake);

  useKeys(
    {
      ...Object.fromEntries(
        choices.map(({ call, stake }) => [stake % 10, () => settled && onCall(call)]),
      ),
      ...(chain.length > 1 && {
        arrowdown: () => setBack(Math.min(back + 1, chain.length)),
        arrowup: () => setBack(Math.max(back - 1, 1)),
      }),
    },
    true,
  );

  const serial = chain.length > 1;
  const title = serial
    ? t("page.serial.ask", { count: back })
    : t("page.challenge.bid", { bid: callInWords(bid, look) });
  const [only] = choices.length === 1 ? choices : [];
  return (
    <Sheet title={title} onClose={onClose}>
      {proved && <Warning>{t("page.challenge.proved")}</Warning>}
      {serial && (
        <Chain chain={chain} back={back} look={look} names={props.names} onPick={setBack} />
      )}
      <SheetFoot>
        <p role="status" class={layout.unseen}>
          {serial && title}
        </p>
        {serial && <p class={typography.note}>{t("page.serial.cost")}</p>}
        {only ? (
          <SteadyButton kind="red" onClick={() => onCall(only.call)}>
            {serial || raised
              ? t("page.challenge.for", { stake: inAll(only) })
              : t("page.challenge.anyway")}
          </SteadyButton>
        ) : (
          <>
            {!serial && <p>{t("page.challenge.stake")}</p>}
            <div class={css.stakes}>
              {choices.map((choice) => {
                const named = raised ? ` ${t("page.stake.named", { stake: choice.stake })}` : "";
                return (
                  <SteadyButton
                    key={choice.stake}
                    kind="red"
                    label={t("page.stake.of", { stake: inAll(choice) }) + named}
                    onClick={() => onCall(choice.call)}
                  >
                    {inAll(choice)}
                    {named && <small>{named}</small>}
                  </SteadyButton>
                );
              })}
            </div>
          </>
        )}
      </SheetFoot>
    </Sheet>
  );
}
