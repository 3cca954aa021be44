// For a player who comes back: the game to continue, and the next one to play.

import { useEffect } from "preact/hooks";
import { useTransport } from "../api/useApi";
import { Portrait } from "../dice/Portrait";
import { Choice } from "../study/Choice";
import { GameRow, resume } from "../study/GameRow";
import { catchUp, ignoreFailure } from "../study/history";
import { latest, type Store, useHistory } from "../study/store";
import { lastTable } from "../table/savedSeats";
import { LinkButton } from "../ui/Button";
import { ErrorMessage } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { climbed, nextRung, RUNGS } from "./ladder";
import { LADDER, opponent, playAsChosen, rungInWords, seatsFor, seatsInWords } from "./solo";

function PlayAgain({ game, gold }: { game: string; gold: boolean }) {
  const transport = useTransport();
  const { busy, error, run } = useTask();
  const rung = opponent.value === LADDER ? nextRung(game) : undefined;
  const place = { number: Math.min(climbed(game) + 1, RUNGS.length), all: RUNGS.length };
  const level = t(`page.bot.${opponent.value}`);
  const about = [
    t(`preset.${game}`),
    rung ? t("ladder.place", place) : seatsInWords(seatsFor(game)),
  ];
  return (
    <>
      <Choice
        title={rung ? rungInWords(rung) : t("solo.play_level", { level })}
        about={busy ? t("page.starting") : about.join(" · ")}
        icon={rung ? undefined : "bot"}
        {...{ gold, busy }}
        onClick={() => run(() => playAsChosen(transport, game))}
      >
        {rung && <Portrait character={rung.character} />}
      </Choice>
      <ErrorMessage error={error} />
    </>
  );
}

/** Return the game to continue, whether it was the last played, and whether `code`'s is over. */
async function unfinished(store: Store, code = "") {
  const [[open], table] = await Promise.all([latest(store, "open", 1), store.get("tables", code)]);
  const id = Object.values(table?.games ?? {}).pop();
  const over = !!id && !table?.lobby && !(await store.get("games", id))?.open;
  const [last] = await latest(store, "at", 1);
  return { open, over, isLast: open?.id === last?.id };
}

/** `game` is the player's own, if they have one. */
export function Returning({ game }: { game?: string }) {
  const transport = useTransport();
  const code = lastTable();
  const { value: found, error } = useHistory((store) => unfinished(store, code), [code]);
  useEffect(() => {
    catchUp(transport).catch(ignoreFailure);
  }, []);
  if (!(found || error)) return null;
  const open = found?.open;
  const alone = found?.isLast && open?.players.filter(({ bot }) => !bot).length === 1;
  return (
    <>
      {open && <GameRow game={open} onClick={() => resume(open)} />}
      {code && !found?.over && code !== open?.table?.code && (
        <LinkButton href={`/t/${code}`}>
          {t("page.table.back", { code })}
          <Icon name="next" />
        </LinkButton>
      )}
      {game && !(alone && open?.rules === game) && <PlayAgain game={game} gold={!open} />}
    </>
  );
}
