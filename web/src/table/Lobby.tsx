import { useState } from "preact/hooks";
import type { Invitation, TableView } from "../api/types";
import { useApi } from "../api/useApi";
import { NameInSentence } from "../dice/Name";
import { urlOf } from "../router";
import { HouseRules } from "../rules/Help";
import { RulesForm, useDraft } from "../rules/RulesForm";
import { pathTo, saveSetup, setupOf } from "../rules/setup";
import { Button, LinkButton, SteadyButton } from "../ui/Button";
import { CopyLink } from "../ui/CopyLink";
import { Sheet, SheetButton, SheetFoot } from "../ui/Sheet";
import { layout, typography } from "../ui/styles";
import { t } from "../words";
import { Columns } from "./Columns";
import { Invite } from "./Invite";
import { Options, optionsInWords } from "./Options";
import { LastGame } from "./Over";
import { Players } from "./Players";
import type { TableProps } from "./table";

export function ScreenLink({ view }: TableProps) {
  return (
    <LinkButton href={`/t/${view.code}/screen`} icon="screen" newTab text={t("page.big_screen")} />
  );
}

/** A link to these rules, at the address of invitations, since this page's may be localhost. */
function ShareRules({ view }: { view: TableView }) {
  const path = pathTo(setupOf(view));
  const { value: site, error } = useApi<Invitation>("/site");
  const url = site ? site.url.replace(/\/$/, "") + path : !!error && urlOf(path);
  return (
    <>
      <p>{t("page.rules.share.about")}</p>
      {url && <CopyLink label={t("page.rules.link")} url={url} />}
    </>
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
        <Button kind="gold" onClick={save} text={t("page.rules.save")} />
      </SheetFoot>
    </Sheet>
  );
}

export function Lobby(props: TableProps) {
  const { table, view } = props;
  const [changing, setChanging] = useState(false);
  const enough = view.seats.filter((seat) => !seat.sitting_out).length > 1;
  const start = () => table.asHost({ type: "start" });
  const foot = table.isHost ? (
    <SteadyButton kind="gold" disabled={!enough} takesFocus onClick={start}>
      {t(enough ? "page.start" : "page.short_of_players")}
    </SteadyButton>
  ) : (
    <Button disabled>
      <NameInSentence code="page.start.wait" seat={view.host} />
    </Button>
  );
  return (
    <Columns foot={foot}>
      <div class={layout.stack}>
        <LastGame {...props} />
        {table.transport.canInvite && <Invite {...props} />}
        <Players {...props} />
      </div>
      <div class={layout.stack}>
        <section class={layout.card}>
          <h2>{t(`preset.${view.rules.name}`)}</h2>
          {!["dice", "wilds", "lives"].some((key) => view.rules.house_rules.includes(key)) && (
            <p class={typography.note}>{t(`preset.${view.rules.name}.about`)}</p>
          )}
          <HouseRules rules={view.rules} also={table.isHost ? [] : optionsInWords(view.options)} />
          <div class={layout.pair}>
            {table.isHost && (
              <Button small icon="book" onClick={() => setChanging(true)}>
                {t("page.rules.change")}
              </Button>
            )}
            <SheetButton small icon="link" title={t("page.rules.share")}>
              <ShareRules view={view} />
            </SheetButton>
          </div>
        </section>
        {table.isHost && <Options {...props} />}
        {table.transport.canInvite && <ScreenLink {...props} />}
      </div>
      {changing && <ChangeRules {...props} onClose={() => setChanging(false)} />}
    </Columns>
  );
}
