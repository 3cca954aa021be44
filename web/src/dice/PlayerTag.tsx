import { classes, layout } from "../ui/styles";
import { t } from "../words";
import { Cup } from "./Cup";
import { Name } from "./Name";
import css from "./PlayerTag.module.css";

interface Props {
  seat: number;
  name?: string;
  lost?: boolean;
  /** Shown in place of "loses". */
  penalty?: number;
  class?: string;
}

/** A player's cup and name, and whether they lost the round. */
export function PlayerTag({ seat, name, lost, penalty, ...props }: Props) {
  return (
    <span class={classes(layout.line, css.tag, props.class)}>
      <Cup player={seat} />
      <Name seat={seat} name={name} />
      {lost && <em>{penalty ? `+${penalty}` : t("page.reveal.loses")}</em>}
    </span>
  );
}
