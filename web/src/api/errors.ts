import { hasText, say, t } from "../words";
import type { Text } from "./types";

/** A refused request. Status 0 means that there was no response. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly text: Text = { code: "page.unreachable", params: {} },
    message = "",
  ) {
    super(message);
  }

  /** The same request may succeed later. */
  get temporary(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

/** Return why something failed, in the player's language. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof ApiError)) return t("page.broken");
  return hasText(error.text.code) ? say(error.text) : error.message;
}
