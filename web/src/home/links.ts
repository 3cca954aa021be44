// Finding a table's code in what was typed: the code, its link, or a whole chat message.

import { normalizeCode } from "../table/savedSeats";

const APP_LINK = /https?:\/\/[!-"$-~]+#\/t\/([A-Z]+)\/[\w-]+/;
const LINK = /(https?:\/\/)?([a-z\d.:[\]-]+)((?:\/[\w.~%-]+)*?\/t\/([a-z\d]+))/i;

export function tableIn(typed: string): { code: string; link?: string } | undefined {
  const [appLink, appCode] = APP_LINK.exec(typed) ?? [];
  if (appCode) return { code: appCode, link: appLink };
  const [, scheme = "http://", host, path, code] = LINK.exec(typed.normalize("NFKC")) ?? [];
  if (code) return { code: normalizeCode(code), link: `${scheme}${host}${path}` };
  return /^[A-Z\d]+$/.test(normalizeCode(typed)) ? { code: normalizeCode(typed) } : undefined;
}
