// The home page's links to the last game and to the study screens.

import { useEffect } from "preact/hooks";
import { useTransport } from "../api/useTransport";
import { Link } from "../router";
import { lastTable } from "../table/savedSeats";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { t } from "../words";
import { GameRow, resume } from "./GameRow";
import { catchUp, retryLater } from "./history";
import { latest, useHistory } from "./store";
import "./links.css";

const PARTS: [path: string, icon: IconName][] = [
  ["games", "history"],
  ["progress", "chart"],
  ["drills", "bulb"],
];

export function StudyNav({ current }: { current?: string }) {
  return (
    <nav class="study-parts" aria-label={t("study.parts")}>
      {PARTS.map(([part, icon]) => (
        <Link key={part} href={`/${part}`} class={`button small${part === current ? " here" : ""}`}>
          <Icon name={icon} />
          {t(`study.${part}`)}
        </Link>
      ))}
    </nav>
  );
}

export function StudyLinks() {
  const { value: found, error } = useHistory((store) => latest(store, "open", 1));
  const transport = useTransport();
  const [game] = found ?? [];
  const code = lastTable(); // which may be in its lobby, or between games
  useEffect(() => {
    catchUp(transport).catch(retryLater);
  }, []);
  return (
    <>
      <StudyNav />
      {game && (
        <Button kind="saved-game" onClick={() => resume(game)}>
          <GameRow game={game} />
        </Button>
      )}
      {code && (found || error) && code !== game?.table?.code && (
        <Link href={`/t/${code}`} class="button">
          {t("page.table.back", { code })}
          <Icon name="next" />
        </Link>
      )}
    </>
  );
}
