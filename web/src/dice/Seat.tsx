// The parts of a seat, at a table or in a puzzle.

import type { ComponentChildren, ComponentProps } from "preact";
import { Icon, type IconName } from "../ui/Icon";
import { classes, layout } from "../ui/styles";
import { CallLabel } from "./CallLabel";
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
      <span class={classes(layout.line, css.points)} role="img" aria-label={props.pointsInWords}>
        <Icon name={props.icon} />
        {props.points}
      </span>
    </Tag>
  );
}

/** What stands on a plate: a cup and its bubble. */
export function Piece({ children }: { children: ComponentChildren }) {
  return <span class={classes(layout.line, css.piece)}>{children}</span>;
}

export function Bubble(props: { class?: string; label?: string; children: ComponentChildren }) {
  const picture = props.label ? ({ role: "img", "aria-label": props.label } as const) : {};
  return (
    <span class={classes(css.bubble, props.class)} {...picture}>
      {props.children}
    </span>
  );
}

type CallBubbleProps = ComponentProps<typeof CallLabel> & { standing: boolean; class?: string };

/** A seat's last call. The standing bid is marked. */
export function CallBubble({ standing, class: own, ...label }: CallBubbleProps) {
  return (
    <Bubble class={classes(standing && css.standing, own)}>
      <CallLabel {...label} bidClass={css.bid} />
    </Bubble>
  );
}
