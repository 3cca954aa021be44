// The list of drills and study tools.

import { LinkButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon, type IconName } from "../ui/Icon";
import { t } from "../words";
import { dailyMarks, SET_SIZE, THEMES } from "./sets";
import { useHistory } from "./store";
import layout from "../ui/layout.module.css";
import typography from "../ui/typography.module.css";
import css from "./Drills.module.css";

function Choice(props: {
  href: string;
  title: string;
  about: string;
  icon: IconName;
  gold?: boolean;
}) {
  return (
    <LinkButton
      href={props.href}
      kind={props.gold ? "gold" : undefined}
      class={classes(css.drill, props.gold && css.suggested)}
      icon={props.icon}
    >
      <span class={typography.who}>
        <b>{props.title}</b>
        <small>{props.about}</small>
      </span>
      <Icon name="next" />
    </LinkButton>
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
    <div class={classes(layout.stack, layout.tight)}>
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
