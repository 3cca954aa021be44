// The bots' faces. Each shows its character's temperament: see dicecup/bots/characters.py.

type Drawing = [skin: string, crown: string, crownColour: string, features: string];

const EYES = "M37 54v3m26-3v3";
const SMILE = "M38 71q12 11 24 0";

const CAST: Record<string, Drawing> = {
  anise: [
    "#d9a066",
    "M50 0l5 10 12-5-3 11 12 5-17 7H41l-17-7 12-5-3-11 12 5z",
    "#8a4b2a",
    `M31 57q6-8 12 0m14 0q6-8 12 0${SMILE}`,
  ],
  basil: [
    "#8cc979",
    "M50 28C28 28 20 14 22 5c16 0 26 7 28 18C54 8 68 2 82 6c-2 16-14 22-32 22z",
    "#3f9149",
    "M30 53h14m-3 0v4m15-4h14m-3 0v4M40 75q16 4 26-8",
  ],
  clove: [
    "#e3a9b4",
    "M33 27l-5-17 13 6a10 10 0 1 1 18 0l13-6-5 17z",
    "#94503f",
    `M33 55v3m26-3v3M30 46l10-2m16 0 10 2M42 72q8 7 16 0`,
  ],
  dill: [
    "#c5d66b",
    "M44 26 22 12l4-4 18 11-7-16 6-2 7 16 7-16 6 2-7 16L74 8l4 4-22 14z",
    "#6aa842",
    `${EYES}M29 48l15 2m12-6q7-8 15-2M40 75l20-3`,
  ],
  elder: [
    "#cdb9dd",
    "M20 38a10 10 0 0 1 7-18 11 11 0 0 1 15-8 10 10 0 0 1 16 0 11 11 0 0 1 15 8 10 10 0 0 1 7 18q-30-18-60 0z",
    "#f8f1de",
    "M28 55a8 8 0 1 0 16 0 8 8 0 1 0-16 0m16 0h12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M36 77q8 0 14-6 6 6 14 6",
  ],
  fig: [
    "#b98bc0",
    "M32 29q13-8 13-24l10-2q0 18 13 26z",
    "#79508a",
    "M33 55a4 4 0 1 0 8 0 4 4 0 1 0-8 0m26 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0M43 73q7 7 14 0",
  ],
  ginger: [
    "#f0bd6a",
    "M24 34q-6-16 5-26 1 9 7 11Q36 6 50 0q-1 12 7 17 7-3 8-11 16 12 11 28-26-14-52 0z",
    "#e2572b",
    `${EYES}M29 44l14 6m28-6-14 6M36 69h28q-2 13-14 13T36 69z`,
  ],
  hazel: [
    "#dcae7e",
    "M13 46C14 20 34 15 46 14l2-10h7l-1 10c14 1 32 6 33 32l-12-7-8 3-9-6-8 4-8-4-9 6-8-3z",
    "#8b5a33",
    `${EYES}M34 69q16 16 32 0`,
  ],
  indigo: [
    "#93a5ea",
    "M16 42Q22 20 42 19a9 9 0 1 1 16 0q20 1 26 23-22-4-34-13-12 9-34 13z",
    "#3d46a8",
    "M30 55q7 6 14 0m12 0q7 6 14 0M43 74h14",
  ],
  juniper: [
    "#84bfcf",
    "M18 38l-4-20 16 6 4-19 11 12 5-17 5 17L66 5l4 19 16-6-4 20q-32-16-64 0z",
    "#2f7a66",
    `${EYES}M29 48h15m12 0h15M39 77q11-8 22 0`,
  ],
  kiwi: [
    "#b5d95a",
    "M15 46Q16 17 50 17t35 29l12 2q0-9-14-12Q50 26 15 46z",
    "#9a6a3a",
    "M37 54v3m20-1 11-4m-11 4 11 4M37 70q13 8 26 0M48 75q0 10 6 9t4-11",
  ],
  lime: [
    "#7fd6a0",
    "M48 25Q46 4 76 3q0 22-28 22zm0 0Q30 24 28 10q16-1 20 15z",
    "#2f8f58",
    `${EYES}M26 66h.01M74 66h.01M38 71q6 8 12 0 6 8 12 0`,
  ],
};

/** A bot's face, 1em square. It is hidden from screen readers, so its parent must give the name. */
export function Portrait({ character }: { character: string | null | undefined }) {
  const drawing = CAST[character ?? ""];
  if (!drawing) return null;
  const [skin, crown, crownColour, features] = drawing;
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="59" r="38" fill={skin} />
      <path d="M80 36a38 38 0 0 1-52 54 46 46 0 0 0 52-54z" opacity=".12" />
      <path d={crown} fill={crownColour} />
      <path
        d={features}
        fill="none"
        stroke="var(--ink)"
        stroke-width="4.5"
        stroke-linecap="round"
      />
    </svg>
  );
}
