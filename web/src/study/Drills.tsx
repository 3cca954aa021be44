// The list of a game's drills.

import { today } from "../days";
import { layout, typography } from "../ui/styles";
import { sentences, t } from "../words";
import { Choice } from "./Choice";
import { dailyStreak } from "./done";
import { dailyPlace, SET_SIZE, THEMES_OF } from "./sets";
import { useHistory } from "./store";

/** Return a line on today's daily five, and on the streak if there is one. */
function dailyInWords(marks: boolean[]): string {
  const score = { right: marks.filter(Boolean).length, count: SET_SIZE };
  const line = marks.length < SET_SIZE ? t("drill.daily.about") : t("drill.daily.done", score);
  const count = dailyStreak();
  return sentences([line, ...(count ? [t("drill.streak.line", { count })] : [])]);
}

export function Drills({ game }: { game: string }) {
  const { value: { due = 0, all = 0 } = {} } = useHistory(
    async (store) => ({
      due: await store.countFromIndex("cards", "due", IDBKeyRange.upperBound(Date.now())),
      all: await store.countFromIndex("cards", "due"),
    }),
    [today.value],
  );
  const { marks } = dailyPlace(game);
  const done = marks.length >= SET_SIZE;
  const waiting = due ? "due" : all ? "later" : "none";
  const set = (name: string) => ({ href: `/drills?set=${name}`, title: t(`drill.${name}`) });
  return (
    <div class={layout.tight}>
      <Choice {...set("daily")} icon="star" about={dailyInWords(marks)} gold={!done} />
      <Choice
        {...set("mistakes")}
        icon="history"
        about={t(`drill.mistakes.${waiting}`, { count: due || all })}
        gold={done && due > 0}
      />
      {THEMES_OF[game]?.map((theme) => (
        <Choice key={theme} {...set(theme)} icon="bulb" about={t(`drill.${theme}.about`)} />
      ))}
      <p class={typography.note}>{t("drill.mistakes.about")}</p>
    </div>
  );
}
