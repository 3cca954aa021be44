// The app's status: its download, what works offline, and its updates.

import { computed } from "@preact/signals";
import { Button } from "../ui/Button";
import { Warning, Wording } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { SheetButton } from "../ui/Sheet";
import { classes, layout, typography } from "../ui/styles";
import { toast } from "../ui/toasts";
import { t } from "../words";
import { engine, start } from "./device";
import type { Pack } from "./files";
import { applyUpdate, offerInstall, pageStored, persistent, update } from "./install";
import { PassOn } from "./PassOn";
import { allStored, BOOKS, downloaded, ENGINE, loadPack, storageFailed } from "./packs";
import css from "./Offline.module.css";

const total = (bytes: number[]) => bytes.reduce((sum, more) => sum + more, 0);
const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
const titleOf = ({ name }: Pack) =>
  t("app.book", { game: t(name === "zhai-fei" ? "rule_set.common" : `preset.${name}`) });
const downloading = () => BUILD.packs.filter(({ name }) => name in downloaded.value);

/** How much works offline. It is "soon" while anything is downloading, a book included. */
export const offline = computed(() => {
  if (pageStored.value !== "yes") return pageStored.value === "no" ? "none" : "soon";
  if (downloading().length) return "soon";
  if (allStored(ENGINE)) return engine.value === "unsupported" ? "cup" : "ready";
  return engine.value === "starting" && !storageFailed.value ? "soon" : "cup";
});

export function DownloadProgress({ floating }: { floating?: boolean }) {
  const size = total(downloading().map((pack) => pack.size));
  if (!size) return null;
  const done = total(Object.values(downloaded.value));
  const what = downloading().every((pack) => pack.book) ? "app.download.book" : "app.download";
  return (
    <label class={classes(css.download, floating && css.floating)}>
      {t(what, { done: megabytes(done), size: megabytes(size) })}
      <progress max={size} value={done} />
    </label>
  );
}

function Part({ name, packs }: { name: string; packs: Pack[] }) {
  const page = pageStored.value === "yes";
  const here = page && allStored(packs);
  const size = megabytes(total(packs.map((pack) => pack.size)));
  const fetchAll = () =>
    Promise.all(packs.map(loadPack)).then(start, () => toast(t("app.download.failed"), true));
  return (
    <li class={layout.row}>
      <Wording label={name} about={t(here ? "app.offline.here" : "app.offline.not_here")} />
      {here && <Icon name="shield" class={css.stored} />}
      {page && !here && (
        <Button small icon="download" label={`${name}, ${size} MB`} onClick={fetchAll}>
          {`${size} MB`}
        </Button>
      )}
    </li>
  );
}

function Details() {
  const noRoom = pageStored.value === "yes" && storageFailed.value;
  const installed = matchMedia("(display-mode: standalone)").matches;
  return (
    <div class={layout.stack}>
      {pageStored.value === "no" && <Warning>{t("app.offline.impossible")}</Warning>}
      {noRoom && <Warning>{t("app.offline.no_room")}</Warning>}
      <ul class={layout.tight}>
        <Part name={t("app.cup")} packs={[]} />
        <Part name={t("app.offline.games")} packs={ENGINE} />
        {BOOKS.map((book) => (
          <Part key={book.name} name={titleOf(book)} packs={[book]} />
        ))}
      </ul>
      <DownloadProgress />
      <p class={typography.note}>{t("app.book.about")}</p>
      <p class={typography.note}>
        {t(persistent.value ? "app.storage.persistent" : "app.storage.at_risk")}
      </p>
      {offerInstall.value ? (
        <Button kind="gold" icon="phone" onClick={offerInstall.value} text={t("app.install")} />
      ) : (
        !installed && <p class={typography.note}>{t("app.install.by_hand")}</p>
      )}
    </div>
  );
}

/** The app's status, for the home page. */
export function Offline() {
  const icon = offline.value === "ready" ? "shield" : "download";
  const text = t(`app.offline.is.${offline.value}`);
  const trouble = engine.value === "missing" || engine.value === "unsupported";
  return (
    <>
      {trouble && <Warning>{t(`app.engine.${engine.value}`)}</Warning>}
      {update.value && <Button icon="download" onClick={applyUpdate} text={t("app.update")} />}
      <div class={classes(layout.pair, css.status)}>
        <SheetButton kind="quiet" small icon={icon} text={text} title={t("app.offline")}>
          <Details />
        </SheetButton>
        <SheetButton kind="quiet" small icon="phone" title={t("app.pass_on")}>
          <PassOn path="/" />
        </SheetButton>
      </div>
    </>
  );
}
