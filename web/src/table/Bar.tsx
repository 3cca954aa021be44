import { useState } from "preact/hooks";
import type { TableView } from "../api/types";
import { Help } from "../rules/Help";
import { Button, IconButton } from "../ui/Button";
import { Header } from "../ui/Header";
import { Icon } from "../ui/Icon";
import { SheetButton } from "../ui/Sheet";
import { layout } from "../ui/styles";
import { t } from "../words";
import { ReactSheet } from "./Emotes";
import { Menu } from "./Menu";
import type { TableProps } from "./table";

export function stageInWords({ phase, round, tiebreak, rules }: TableView): string {
  if (phase === "lobby" || phase === "over") return t(`page.phase.${phase}`);
  if (tiebreak) return t("page.round.tiebreak", { round });
  const { target, round_limit: limit } = rules.settings;
  if (target) return t("page.round.target", { round, target: Number(target) });
  return limit ? t("page.round.of", { round, limit: Number(limit) }) : t("page.round", { round });
}

export function Bar({ onJoin, ...props }: TableProps & { onJoin: () => void }) {
  const { table, view } = props;
  const [open, setOpen] = useState<"menu" | "react">();
  const close = () => setOpen(undefined);
  return (
    <Header>
      <IconButton icon="menu" label={t("page.menu")} onClick={() => setOpen("menu")} />
      <h1>
        {stageInWords(view)}
        <small>
          {t(`preset.${view.rules.name}`)}
          {view.options.hints && (
            <span role="img" aria-label={t("page.option.hints")}>
              <Icon name="bulb" />
            </span>
          )}
        </small>
      </h1>
      {table.tokens.first ? (
        <IconButton icon="smile" label={t("page.react")} onClick={() => setOpen("react")} />
      ) : (
        <Button small onClick={onJoin} text={t("page.sit_down")} />
      )}
      <SheetButton kind="round" icon="help" title={t("page.help")}>
        {/* Nothing here changes once it is drawn, so a browser's translator can do no harm. */}
        <div class={layout.stack} translate>
          <Help rules={view.rules} aloud={view.aloud || view.options.aloud} />
        </div>
      </SheetButton>
      {open === "menu" && <Menu {...props} onClose={close} />}

      {open === "react" && <ReactSheet {...props} onClose={close} />}
    </Header>
  );
}
