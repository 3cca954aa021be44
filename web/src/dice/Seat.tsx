// The parts of a seat, at a table or in a puzzle.

import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import { Icon, type IconName } from "../ui/Icon";
import { CallLabel } from "./CallLabel";
import type { Look } from "./calls";
import { Name } from "./Name";
import css from "./Seat.module.css";

export interface PlateProps {
  seat: number;
  name?: string;
  icon: IconName;
  points: number;
  pointsInWords: string;
  compact?: boolean;
  as?: "span" | "li";
  class?: string;
}

/** A name and a score. */
export function Plate({ as: Tag = "span", ...props }: PlateProps) {
  return (
    <Tag class={classes(css.plate, props.compact && css.compact, props.class)}>
      <Name seat={props.seat} name={props.name} />
      <span class={css.points} role="img" aria-label={props.pointsInWords}>
        <Icon name={props.icon} />
        {props.points}
      </span>
    </Tag>
  );
}

/** What stands on a plate: a cup and its bubble. */
export function Piece({ children }: { children: ComponentChildren }) {
  return <span class={css.piece}>{children}</span>;
}

export function Bubble(props: { class?: string; label?: string; children: ComponentChildren }) {
  return (
    <span
      class={classes(css.bubble, props.class)}
      {...(props.label && { role: "img", "aria-label": props.label })}
    >
      {props.children}
    </span>
  );
}

/** A seat's last call. The standing bid is marked. */
export function CallBubble({
  call,
  look,
  standing,
  brief,
  ...props
}: {
  call: string;
  look: Look;
  standing: boolean;
  brief?: boolean;
  class?: string;
}) {
  return (
    <Bubble class={classes(standing && css.standing, props.class)}>
      <CallLabel call={call} look={look} brief={brief} bidClass={css.bid} />
    </Bubble>
  );
}
