import { useState } from "preact/hooks";
import { ApiError } from "../api/errors";
import { request } from "../api/requests";
import type { Transport } from "../api/transport";
import { useTransport } from "../api/useTransport";
import { go } from "../router";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { ErrorMessage, Field, Form } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { t } from "../words";
import { tableIn } from "./links";
import typography from "../ui/typography.module.css";

async function goToTable(transport: Transport, typed: string): Promise<void> {
  const { code, link } = tableIn(typed) ?? {};
  if (!transport.canFindTables) {
    if (link) return location.assign(link);
    throw new ApiError(422, { code: "app.join.no_link", params: {} });
  }
  if (!code) throw new ApiError(422, { code: "app.join.no_code", params: {} });
  try {
    // Try this server first, since the link may be to another of its addresses.
    await request(transport, `/tables/${code}`);
    go(`/t/${code}`);
  } catch (error) {
    if (!link || new URL(link).host === location.host) throw error;
    location.assign(link);
  }
}

/** A form for a table's code or link. Where codes cannot be looked up, only a link will do. */
export function JoinByCode() {
  const transport = useTransport();
  const byCode = transport.canFindTables;
  const [typed, setTyped] = useState("");
  const { busy, error, run } = useTask();
  return (
    <Form onSubmit={() => run(() => goToTable(transport, typed))}>
      <Field label={t(byCode ? "page.code" : "app.join.link")}>
        <input
          class={classes(byCode && !typed.includes("/") && typography.code)}
          required
          pattern=".*[^\s\-].*"
          data-first
          autocomplete="off"
          autocapitalize={byCode ? "characters" : "off"}
          spellcheck={false}
          enterkeyhint="go"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <ErrorMessage error={error} />
      <Button kind="gold" submit ignoreTaps={busy}>
        {t("page.find_table")}
      </Button>
    </Form>
  );
}
