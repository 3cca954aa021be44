// The shared sheets. Each component imports its own last, so that its rules win a tie with these
// and with those of the components that it uses.

export { default as layout } from "./layout.module.css";
export { default as typography } from "./typography.module.css";

/** Return the value of a `class` attribute, leaving out any name that is false or missing. */
export const classes = (...names: (string | false | null | undefined)[]) =>
  names.filter(Boolean).join(" ") || undefined;
