// "Play the computer": the game and the opponent, and then the button that starts it.

import { useTransport } from "../api/useApi";
import { Portrait } from "../dice/Portrait";
import { Presets } from "../rules/Presets";
import { chosenGame } from "../study/myGame";
import { Button } from "../ui/Button";
import { ErrorMessage, Segments } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Sheet, SheetFoot } from "../ui/Sheet";
import { classes, layout, typography } from "../ui/styles";
import { t } from "../words";
import { climbed, nextRung, PENALTY_LIMIT, RUNGS } from "./ladder";
import {
  botChoices,
  LADDER,
  opponent,
  playAsChosen,
  rungInWords,
  seatsInWords,
  soloSeats,
} from "./solo";
import css from "./SoloSheet.module.css";

const SEATS = [2, 3, 4, 6];

function Ladder({ game }: { game: string }) {
  const beaten = climbed(game);
  const about = beaten === RUNGS.length ? "top" : game === "dahua" ? "tally" : "about";
  return (
    <>
      <div
        class={css.ladder}
        role="img"
        aria-label={t("ladder.beaten", { count: beaten, all: RUNGS.length })}
      >
        {RUNGS.map(({ character }, i) => (
          <span key={character} class={classes(i === beaten && css.next, i > beaten && css.later)}>
            <Portrait character={character} />
          </span>
        ))}
      </div>
      <p class={typography.note}>{t(`ladder.${about}`, { limit: PENALTY_LIMIT })}</p>
    </>
  );
}

function Level({ game }: { game: string }) {
  return (
    <>
      {game !== "raven" && (
        <Segments
          label={t("app.seats")}
          value={soloSeats.value}
          choices={SEATS.map((count) => [count, seatsInWords(count)])}
          onChange={(count) => (soloSeats.value = count)}
        />
      )}
      <p class={typography.note}>{t(`page.bot.${opponent.value}.about`)}</p>
    </>
  );
}

function Start({ game, onHouseRules }: { game: string; onHouseRules: () => void }) {
  const transport = useTransport();
  const { busy, error, run } = useTask();
  const text = opponent.value === LADDER ? rungInWords(nextRung(game)) : t("solo.start");
  return (
    <SheetFoot>
      <ErrorMessage error={error} />
      <div class={layout.beside}>
        <Button small onClick={onHouseRules} text={t("page.house_rules")} />
        <Button
          kind="gold"
          class={css.start}
          busy={busy}
          onClick={() => run(() => playAsChosen(transport, game))}
        >
          {busy ? t("page.starting") : text}
        </Button>
      </div>
    </SheetFoot>
  );
}

export function SoloSheet({
  game,
  onClose,
  onHouseRules,
}: { game: string } & Record<"onClose" | "onHouseRules", () => void>) {
  return (
    <Sheet title={t("page.solo")} onClose={onClose}>
      <Presets chosen={game} onPick={({ name }) => (chosenGame.value = name)} />
      <div class={classes(layout.tight, css.opponent)}>
        <Segments
          label={t("page.solo.level")}
          value={opponent.value}
          choices={[[LADDER, t("ladder.title")], ...botChoices()]}
          onChange={(bot) => (opponent.value = bot)}
        />
        {opponent.value === LADDER ? <Ladder game={game} /> : <Level game={game} />}
      </div>
      {/* The key lets another choice be started while this one is still on its way. */}
      <Start
        key={`${game} ${opponent.value} ${soloSeats.value}`}
        game={game}
        onHouseRules={onHouseRules}
      />
    </Sheet>
  );
}
