import { normalizeCode } from "./savedSeats";

/** What the path `/t/CODE`, `/t/CODE/screen` or `/t/CODE/INVITATION` says. */
export interface TableAddress {
  code: string;
  /** It is the big screen, which holds no seat. */
  screen: boolean;
  /** The text of a shared table's invitation. */
  invitation?: string;
}

export function tableAt({ pathname }: URL): TableAddress | undefined {
  const [, first, code, last] = pathname.split("/");
  if (first !== "t" || !code) return undefined;
  const screen = last === "screen";
  return { code: normalizeCode(code), screen, invitation: screen ? undefined : last };
}
