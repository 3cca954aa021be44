import { useState } from "preact/hooks";
import { request } from "../api/http";
import { go } from "../router";
import { tidyCode } from "../table/tokens";
import { Button } from "../ui/Button";
import { Form, Problem } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { t } from "../words";

export function JoinByCode() {
  const [typed, setTyped] = useState("");
  const { busy, error, run } = useTask();
  const find = () =>
    run(async () => {
      const code = encodeURIComponent(tidyCode(typed));
      await request(`/tables/${code}`);
      go(`/t/${code}`);
    });
  return (
    <Form onSubmit={find}>
      <label class="field">
        {t("page.code")}
        <input
          class="code"
          required
          pattern=".*[^\s\-].*"
          data-first
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <Problem error={error} />
      <Button kind="gold" submit held={busy}>
        {t("page.find_table")}
      </Button>
    </Form>
  );
}
