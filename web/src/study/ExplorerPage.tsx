// The explorer on a screen of its own, with its line in the address.

import type { Rulebook } from "../api/types";
import { useApi } from "../api/useApi";
import { Explorer } from "../coach/Explorer";
import type { Line } from "../coach/line";
import { seatLetter } from "../coach/Practice";
import { GameButton } from "../rules/GameButton";
import { Stepper } from "../ui/fields";
import { t } from "../words";
import { readAddress, writeAddress } from "./setupAddress";

function inAddress(): Line {
  const { game, cups, calls, palifico, hand, seat } = readAddress();
  return {
    game,
    cups: cups.map(Number),
    calls,
    palifico,
    hand,
    seat: Number(seat[0] ?? calls.length % 2),
  };
}

export function ExplorerPage() {
  const line = inAddress();
  const { value: answer, error } = useApi<Rulebook>("/rules", line.game);
  const rules = error ? undefined : answer?.rules;
  const full = Number(rules?.settings.dice);
  const cups = line.cups.length ? line.cups : [full, full];
  const restart = (changes: Partial<Line>) =>
    writeAddress({ ...line, calls: [], hand: [], palifico: false, ...changes });
  return (
    <Explorer line={line} onChange={writeAddress}>
      <GameButton game={line.game} rules={rules} onChange={(game) => restart({ game, cups: [] })} />
      {rules?.loses_dice &&
        cups.map((dice, seat) => (
          <Stepper
            key={seat}
            label={t("study.position.dice_of", { name: seatLetter(seat) })}
            value={dice}
            range={[1, full]}
            onChange={(size) => restart({ cups: cups.map((was, i) => (i === seat ? size : was)) })}
          />
        ))}
    </Explorer>
  );
}
