import { useState } from "preact/hooks";
import { NameInSentence } from "../dice/Name";
import { useDraft } from "../rules/draft";
import { HouseRules } from "../rules/Help";
import { RulesForm } from "../rules/RulesForm";
import { ShareRules } from "../rules/ShareRules";
import { saveSetup, setupOf } from "../rules/setup";
import { Button, LinkButton, SteadyButton } from "../ui/Button";
import { Sheet, SheetFoot } from "../ui/Sheet";
import { t } from "../words";
import { Columns } from "./Columns";
import { Invite } from "./Invite";
import { Options, optionsInWords } from "./Options";
import { LastGame } from "./Over";
import { Players } from "./Players";
import type { TableProps } from "./table";
import layout from "../ui/layout.module.css";
import typography from "../ui/typography.module.css";

export function ScreenLink({ view }: TableProps) {
  return (
    <LinkButton href={`/t/${view.code}/screen`} icon="screen" newTab>
      {t("page.big_screen")}
    </LinkButton>
  );
}

function ChangeRules({ table, view, onClose }: TableProps & { onClose: () => void }) {
  const setup = setupOf(view);
  const draft = useDraft({ rules: setup.rules, settings: setup.settings });
  const save = async () => {
    const game = await draft.settled();
    if (!(await table.asHost({ type: "rules", ...game }))) return;
    saveSetup({ ...setup, ...game });
    onClose();
  };
  return (
    <Sheet title={t("page.rules.change")} onClose={onClose}>
      <RulesForm draft={draft} unfolded />
      <SheetFoot>
        <Button kind="gold" onClick={save}>
          {t("page.rules.save")}
        </Button>
      </SheetFoot>
    </Sheet>
  );
}

export function Lobby(props: TableProps) {
  const { table, view } = props;
  const [open, setOpen] = useState<"rules" | "share">();
  const close = () => setOpen(undefined);
  const enough = view.seats.filter((seat) => !seat.sitting_out).length > 1;
  const start = table.isHost ? (
    <SteadyButton
      kind="gold"
      disabled={!enough}
      takesFocus
      onClick={() => table.asHost({ type: "start" })}
    >
      {t(enough ? "page.start" : "page.short_of_players")}
    </SteadyButton>
  ) : (
    <Button disabled>
      <NameInSentence code="page.start.wait" seat={view.host ?? -1} />
    </Button>
  );
  return (
    <Columns foot={start}>
      <div class={layout.stack}>
        <LastGame {...props} />
        {table.transport.canInvite && <Invite {...props} />}
        <Players {...props} />
      </div>
      <div class={layout.stack}>
        <section class={layout.card}>
          <h2>{t(`preset.${view.rules.name}`)}</h2>
          <p class={typography.note}>{t(`preset.${view.rules.name}.about`)}</p>
          <HouseRules rules={view.rules} also={table.isHost ? [] : optionsInWords(view.options)} />
          <div class={layout.pair}>
            {table.isHost && (
              <Button small icon="book" onClick={() => setOpen("rules")}>
                {t("page.rules.change")}
              </Button>
            )}
            <Button small icon="link" onClick={() => setOpen("share")}>
              {t("page.rules.share")}
            </Button>
          </div>
        </section>
        {table.isHost && <Options {...props} />}
        {table.transport.canInvite && <ScreenLink {...props} />}
      </div>
      {open === "rules" && <ChangeRules {...props} onClose={close} />}
      {open === "share" && (
        <Sheet title={t("page.rules.share")} onClose={close}>
          <ShareRules view={view} />
        </Sheet>
      )}
    </Columns>
  );
}
