import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { OpenTable } from "../api/types";
import { useApi, useTransport } from "../api/useApi";
import { Cup } from "../dice/Cup";
import { busyTable } from "../relay/saved";
import { address } from "../router";
import { savedSetup, setupIn } from "../rules/setup";
import { dailyStreak } from "../study/done";
import { useMyGame } from "../study/myGame";
import { useHasStudy } from "../study/StudyPage";
import { lastTable } from "../table/savedSeats";
import { Button, LinkButton } from "../ui/Button";
import { LanguagePicker } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { SheetButton } from "../ui/Sheet";
import { classes, layout, typography } from "../ui/styles";
import { t } from "../words";
import { type Hosting, HostSheet } from "./HostSheet";
import { JoinByCode } from "./JoinByCode";
import { Logo } from "./Logo";
import { Returning } from "./Returning";
import { SoloSheet } from "./SoloSheet";
import css from "./Home.module.css";

function OpenTables() {
  const tables = useApi<OpenTable[]>("/tables", undefined, { every: 3000 }).value ?? [];
  const mine = lastTable();
  return (
    <>
      {tables.map(({ code, host, rules, players }, i) => (
        <LinkButton key={code} href={`/t/${code}`} kind="gold" class={css.openTable}>
          <Cup player={i} />
          <span class={typography.who}>
            <b>{t(code === mine ? "page.table.back" : "page.table.join", { code, name: host })}</b>
            <small>{`${t(`preset.${rules}`)} · ${t("page.seated", { count: players })}`}</small>
          </span>
          <Icon name="next" />
        </LinkButton>
      ))}
    </>
  );
}

function StudyOrLearn() {
  const [hasStudy, count] = [useHasStudy(), dailyStreak()];
  return (
    <LinkButton href={hasStudy ? "/drills" : "/lesson"} icon="book">
      {hasStudy !== undefined && t(hasStudy ? "study.title" : "page.lesson")}
      {count > 0 && <small>{t("drill.streak", { count })}</small>}
    </LinkButton>
  );
}

export function Home({ alerts, status }: Record<"alerts" | "status", ComponentChildren>) {
  const transport = useTransport();
  const mine = useMyGame();
  const known = mine?.known ? mine.game : undefined;
  const [solo, setSolo] = useState(false);
  const [hosting, setHosting] = useState((): Hosting | undefined => {
    const setup = setupIn(address.value.searchParams);
    return setup && { setup };
  });
  const houseRules = (rules: string) => {
    const saved = savedSetup();
    const settings = saved.rules === rules ? saved.settings : {};
    setHosting({ setup: { rules, settings, options: {} }, alone: true });
  };
  return (
    <div class={classes(layout.page, css.home)}>
      <header>
        <Logo class={css.logo} />
      </header>
      <main class={layout.tight}>
        {alerts}
        {transport.canFindTables && <OpenTables />}
        {busyTable.value && (
          <LinkButton
            href={`/t/${busyTable.value}`}
            kind="gold"
            icon="phone"
            text={t("relay.busy")}
          />
        )}
        <Returning game={known} />
        <div class={css.ways}>
          <Button
            icon="smile"
            onClick={() => setHosting({ setup: savedSetup(known) })}
            text={t("relay.host")}
          />
          <Button icon="bot" onClick={() => setSolo(true)} text={t("page.solo")} />
          <LinkButton href="/cup">
            <Cup />
            {t("app.cup")}
          </LinkButton>
          <StudyOrLearn />
        </div>
      </main>
      <footer>
        <SheetButton
          kind="quiet"
          small
          icon="link"
          title={t(transport.canFindTables ? "page.join_by_code" : "app.join")}
        >
          <JoinByCode />
        </SheetButton>
        <LanguagePicker />
        {status}
      </footer>
      {solo && mine && (
        <SoloSheet
          game={mine.game}
          onClose={() => setSolo(false)}
          onHouseRules={() => houseRules(mine.game)}
        />
      )}
      {hosting && <HostSheet {...hosting} onClose={() => setHosting(undefined)} />}
    </div>
  );
}
