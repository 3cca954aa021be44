import { SteadyButton } from "../ui/Button";
import { Warning } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { t } from "../words";
import { callInWords, type Look, stakeOf } from "./calls";

interface Props {
  bid: string;
  look: Look;
  /** The legal challenges, one for each stake. */
  calls: string[];
  /** The challenger's own cup reaches the bid. */
  proved?: boolean | undefined;
  onCall: (call: string) => void;
  onClose: () => void;
}

/** Asks for the stake, or whether a hopeless challenge is meant. */
export function ChallengeSheet({ bid, look, calls, proved, onCall, onClose }: Props) {
  const staked = calls.length > 1;
  return (
    <Sheet title={t("page.challenge.bid", { bid: callInWords(bid, look) })} onClose={onClose}>
      {proved && <Warning>{t("page.challenge.proved")}</Warning>}
      {staked && <p>{t("page.challenge.stake")}</p>}
      <div class={staked ? "stakes" : "stack"}>
        {calls.map((call) => (
          <SteadyButton
            key={call}
            kind="red"
            label={staked ? t("page.stake.of", { stake: stakeOf(call) }) : undefined}
            onClick={() => onCall(call)}
          >
            {staked ? stakeOf(call) : t("page.challenge.anyway")}
          </SteadyButton>
        ))}
      </div>
    </Sheet>
  );
}
