import { Cup } from "../dice/Cup";
import { Portrait } from "../dice/Portrait";
import { classes } from "../ui/styles";
import css from "./Avatar.module.css";

/** A seat's cup, and on a bot's, its face. */
export function Avatar(props: { seat: number; character?: string | null; class?: string }) {
  return (
    <span class={classes(css.avatar, props.class)}>
      <Cup player={props.seat} />
      <Portrait character={props.character} />
    </span>
  );
}
