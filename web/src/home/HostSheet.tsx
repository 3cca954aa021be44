// The form that opens a table with the host's own rules.

import { useState } from "preact/hooks";
import { useTransport } from "../api/useApi";
import { busyTable, hasHosted } from "../relay/saved";
import { whileHere } from "../router";
import { RulesForm, useDraft } from "../rules/RulesForm";
import { type Setup, saveSetup } from "../rules/setup";
import { myName } from "../storage";
import { chosenGame } from "../study/myGame";
import { optionsInWords } from "../table/Options";
import { Form, NameField, Submit, Switch, Warning } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { layout, typography } from "../ui/styles";
import { t } from "../words";
import { RelayChoice } from "./RelayChoice";
import { openTable } from "./solo";

export interface Hosting {
  setup: Setup;
  /** It was opened for a game against bots. */
  alone?: boolean;
}

export function HostSheet({ setup, alone, onClose }: Hosting & { onClose: () => void }) {
  const transport = useTransport();
  const [name, setName] = useState(myName.value);
  const [onePhone, setOnePhone] = useState(!!alone);
  const draft = useDraft({ rules: setup.rules, settings: setup.settings });
  const task = useTask();
  const { options } = setup;
  const [firstTime] = useState(!hasHosted.peek());
  const relayed = !!transport.prepareToShare && !onePhone;
  const host = () =>
    task.run(async () => {
      const here = whileHere();
      const game = await draft.settled();
      const share = relayed ? await transport.prepareToShare?.() : undefined;
      if (here.aborted) return;
      await openTable(transport, name, game, [{ type: "options", ...options }], share);
      myName.value = name;
      chosenGame.value = game.rules;
      if (!alone) saveSetup({ ...game, options });
    });
  return (
    <Sheet title={t(alone ? "page.house_rules" : "relay.host")} onClose={onClose}>
      <Form onSubmit={host}>
        {relayed && busyTable.value && <Warning>{t("relay.busy.warning")}</Warning>}
        <NameField value={name} onInput={setName} />
        {transport.prepareToShare && !alone && (
          <Switch
            label={t("app.one_phone")}
            about={t("app.one_phone.about")}
            on={onePhone}
            onChange={setOnePhone}
          />
        )}
        <RulesForm draft={draft} unfolded={alone} />
        <p class={typography.note}>{optionsInWords(options).join(" · ")}</p>
        {relayed && <RelayChoice />}
        <div class={layout.foot}>
          {relayed && firstTime && <p class={typography.note}>{t("relay.about")}</p>}
          {alone && <p class={typography.note}>{t("solo.add_bots")}</p>}
          <Submit task={task} text={t("page.open_table")} />
        </div>
      </Form>
    </Sheet>
  );
}
