// One phone, several people: no cup is shown until its owner says that they have the phone.

import { Cup } from "../dice/Cup";
import { NameInSentence } from "../dice/Name";
import { SteadyButton } from "../ui/Button";
import { classes, layout } from "../ui/styles";
import { t } from "../words";
import type { TableProps } from "./table";
import css from "./HandOver.module.css";

export function HandOver({ table }: TableProps) {
  const { due } = table;
  const button = (seat: number) => (
    <SteadyButton
      key={seat}
      kind={seat === due ? "gold" : undefined}
      small={seat !== due}
      takesFocus={seat === due}
      onClick={() => table.pickUp(seat)}
    >
      <NameInSentence code="page.pass.i_am" seat={seat} />
    </SteadyButton>
  );
  const others = table.mine().filter((seat) => seat !== due);
  return (
    <div class={layout.prompt} key={due}>
      <h2 class={classes(layout.line, css.title)}>
        {due !== undefined && <Cup player={due} />}
        {due !== undefined && <NameInSentence centred code="page.pass.to" seat={due} />}
        {due === undefined && t("page.pass.who")}
      </h2>
      {due !== undefined && button(due)}
      <div class={classes(layout.chips, css.others)}>{others.map(button)}</div>
    </div>
  );
}
