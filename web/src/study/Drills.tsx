// The list of drills and study tools.

import { Link } from "../router";
import { Icon, type IconName } from "../ui/Icon";
import { t } from "../words";
import { dailyMarks, SET_SIZE, THEMES } from "./sets";
import { useHistory } from "./store";

function Choice(props: {
  href: string;
  title: string;
  about: string;
  icon: IconName;
  gold?: boolean;
}) {
  return (
    <Link href={props.href} class={props.gold ? "button drill gold" : "button drill"}>
      <Icon name={props.icon} />
      <span class="who">
        <b>{props.title}</b>
        <small>{props.about}</small>
      </span>
      <Icon name="next" />
    </Link>
  );
}

export function Drills() {
  const { value: { due = 0, all = 0 } = {} } = useHistory(async (store) => ({
    due: await store.countFromIndex("cards", "due", IDBKeyRange.upperBound(Date.now())),
    all: await store.count("cards"),
  }));
  const marks = dailyMarks();
  const done = marks.length >= SET_SIZE;
  const score = { right: marks.filter(Boolean).length, count: SET_SIZE };
  const waiting = due ? "due" : all ? "later" : "none";
  return (
    <div class="stack tight">
      <Choice
        href="/drills?set=daily"
        icon="star"
        gold={!done}
        title={t("drill.daily")}
        about={done ? t("drill.daily.done", score) : t("drill.daily.about")}
      />
      <Choice
        href="/drills?set=mistakes"
        icon="history"
        gold={done && due > 0}
        title={t("drill.mistakes")}
        about={t(`drill.mistakes.${waiting}`, { count: due || all })}
      />
      <h3>{t("drill.themes")}</h3>
      {THEMES.map((theme) => (
        <Choice
          key={theme}
          href={`/drills?set=${theme}`}
          icon="bulb"
          title={t(`drill.${theme}`)}
          about={t(`drill.${theme}.about`)}
        />
      ))}
      <h3>{t("study.more")}</h3>
      <Choice
        href="/position"
        icon="eye"
        title={t("study.position")}
        about={t("study.position.about")}
      />
      <Choice href="/guide" icon="book" title={t("study.guide")} about={t("study.guide.about")} />
    </div>
  );
}
