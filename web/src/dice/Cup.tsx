import { useContext } from "preact/hooks";
import { Seating } from "./Name";

// Far enough apart to tell neighbours from each other. Names, not colours, say who is who.
const LEATHERS = [
  "#b5473a",
  "#3f7fbf",
  "#d19a35",
  "#8b5fbf",
  "#2f9e94",
  "#e07fae",
  "#8fae32",
  "#e8742c",
  "#39408f",
  "#7d5a40",
  "#8fd4ea",
  "#c4c8cc",
];

/** Return each seat's colour. Late seats reuse those of players who left, so none is doubled. */
export function coloursFor(here: boolean[]): number[] {
  const free = LEATHERS.map((_, colour) => colour).filter((colour) => !here[colour]);
  return here.map((is, seat) => (is && seat >= LEATHERS.length ? (free.shift() ?? seat) : seat));
}

/** A leather cup, mouth down, 1em high. `player` is a seat, and picks the colour. */
export function Cup({ player = 0, ...props }: { player?: number; class?: string }) {
  const colour = useContext(Seating).colours[player] ?? player;
  return (
    <svg class={props.class} viewBox="0 0 100 100" aria-hidden="true">
      <ellipse cx="52" cy="88" rx="47" ry="11" opacity=".35" />
      <path
        fill={LEATHERS[colour % LEATHERS.length]}
        d="M24 12c0-11 52-11 52 0l13 68c2 18-80 18-78 0z"
      />
      <path fill="#fff" opacity=".16" d="M30 17l9 2-6 72-13-4z" />
      <path opacity=".24" d="M64 19c7-1 12-4 12-7l13 68c1 6-7 10-18 12z" />
      <ellipse cx="50" cy="12" rx="26" ry="8" fill="#fff" opacity=".22" />
      <ellipse cx="50" cy="12.5" rx="20" ry="5" opacity=".22" />
      <g fill="none" stroke="#f3d48b">
        <path stroke-width="5" d="M13 73c6 14 68 14 74 0" />
        <path stroke-width="1.5" stroke-dasharray="4 3" opacity=".8" d="M23 26c8 9 46 9 54 0" />
      </g>
    </svg>
  );
}
