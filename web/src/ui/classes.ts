/** Return the value of a `class` attribute, leaving out any name that is false or missing. */
export const classes = (...names: (string | false | null | undefined)[]) =>
  names.filter(Boolean).join(" ") || undefined;
