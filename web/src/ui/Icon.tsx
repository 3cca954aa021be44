import { classes } from "./styles";
import css from "./Icon.module.css";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const EYE = "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zm6 4h4",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zm0 0v14",
  bot: "M5 9h14v10H5zm7 0V5M9 13v2m6-2v2M2 13v3m20-3v3",
  bulb: "M9 18h6m-5 3h4M12 3a6 6 0 0 0-3 11v1h6v-1a6 6 0 0 0-3-11z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "M5 13l5 5 9-12",
  clockwise: "M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",
  close: "M6 6l12 12M18 6L6 18",
  die: "M6 1h12q5 0 5 5v12q0 5-5 5H6q-5 0-5-5V6q0-5 5-5zm2 4a3 3 0 1 0 .01 0zm8 8a3 3 0 1 0 .01 0z",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  drop: "M12 3c4 5 6 8 6 12a6 6 0 0 1-12 0c0-4 2-7 6-12z",
  eye: EYE,
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z`,
  heart: "M12 20 4.5 12.5a4.6 4.6 0 0 1 7.5-5.3 4.6 4.6 0 0 1 7.5 5.3z",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2m0 3.5h.01`,
  hide: `${EYE}M4 3l16 18`,
  history: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  next: "M9 5l7 7-7 7",
  phone: "M7 3h10v18H7zm5 15h.01",
  plus: "M12 5v14M5 12h14",
  reverse: "M4 9h11a5 5 0 0 1 0 10H9M8 5 4 9l4 4",
  screen: "M3 5h18v12H3zm5 16h8m-4-4v4",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zm-3 9 2 2 4-4",
  smile: `${RING}M9 10h.01M15 10h.01M8 14c2 3 6 3 8 0`,
  star: "M12 3l3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z",
  swap: "M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4",
  up: "M6 15l6-6 6 6",
  warning: "M12 3l10 18H2zm0 7v4m0 3.5h.01",
};

export type IconName = keyof typeof PATHS;

const FILLED: IconName[] = ["die", "drop", "heart", "star"];

export function Icon({ name, ...props }: { name: IconName; class?: string }) {
  return (
    <svg
      class={classes(css.icon, props.class)}
      viewBox="0 0 24 24"
      aria-hidden="true"
      fill={FILLED.includes(name) ? "currentcolor" : "none"}
      stroke={name === "die" ? "none" : "currentcolor"}
      stroke-width="2"
      stroke-linecap="round"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
