// Finding a table's code in what was typed: the code, its link, or a whole chat message.

import { normalizeCode } from "../table/savedSeats";

const LINK = /(https?:\/\/)?([a-z\d.:[\]-]+)((?:\/[\w.~%-]+)*?\/t\/([a-z\d]+))/i;

export function tableIn(typed: string): { code: string; link?: string } | undefined {
  const [, scheme = "http://", host, path, code] = LINK.exec(typed.normalize("NFKC")) ?? [];
  if (code) return { code: normalizeCode(code), link: `${scheme}${host}${path}` };
  return /^[A-Z\d]+$/.test(normalizeCode(typed)) ? { code: normalizeCode(typed) } : undefined;
}
