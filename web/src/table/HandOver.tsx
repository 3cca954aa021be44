// One phone, several people: no cup is shown until its owner says that they have the phone.

import { Cup } from "../dice/Cup";
import { NameInSentence } from "../dice/Name";
import { SteadyButton } from "../ui/Button";
import { t } from "../words";
import type { TableProps } from "./table";

export function HandOver({ table }: TableProps) {
  const { due } = table;
  const button = (seat: number) => (
    <SteadyButton
      key={seat}
      kind={seat === due ? "gold" : "small"}
      takesFocus={seat === due}
      onClick={() => table.pickUp(seat)}
    >
      <NameInSentence code="page.pass.i_am" seat={seat} />
    </SteadyButton>
  );
  const others = table.mine().filter((seat) => seat !== due);
  return (
    <div class="prompt hand-over" key={due}>
      <h2>
        {due !== undefined && <Cup player={due} />}
        {due === undefined ? t("page.pass.who") : <NameInSentence code="page.pass.to" seat={due} />}
      </h2>
      {due !== undefined && button(due)}
      <div class="chips">{others.map(button)}</div>
    </div>
  );
}
