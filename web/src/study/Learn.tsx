// A game's lessons and rules of thumb, and the tools that need no game of your own.

import { LESSONS, lessonPath, lessonTitle, nextLesson } from "../coach/lessons";
import { FoldTitle } from "../ui/fields";
import { layout, typography } from "../ui/styles";
import { t } from "../words";
import { Choice } from "./Choice";
import { isDone } from "./done";

// As in dicecup/study/guides.py, where each is played and measured.
const RULES_OF_THUMB: Record<string, string[]> = {
  raven: ["believe", "ravens", "leap", "pounce", "stop"],
  dahua: ["believe", "creep", "wait", "limit", "stake"],
  dudo: ["believe", "creep", "pounce"],
  classic: ["believe", "creep", "wait"],
};

function Guide({ game }: { game: string }) {
  return (
    <details class={layout.card} open={!LESSONS[game]}>
      <FoldTitle label={t("study.guide")} about={t("study.guide.about")} />
      <ol class={layout.stack}>
        <li>
          <h2>{t("guide.reckon")}</h2>
          <p>{t(`guide.reckon.${game}`)}</p>
        </li>
        {RULES_OF_THUMB[game]?.map((rule) => (
          <li key={rule}>
            <h2>{t(`guide.${rule}`)}</h2>
            <p>{t(`guide.${rule}.about`)}</p>
          </li>
        ))}
        <li class={typography.note}>{t("guide.measured")}</li>
      </ol>
    </details>
  );
}

export function Learn({ game }: { game: string }) {
  const tool = (name: string) => ({
    href: `/${name}?rules=${game}`,
    title: t(`study.${name}`),
    about: t(`study.${name}.about`),
  });
  return (
    <div class={layout.tight}>
      {LESSONS[game]?.map((topic) => (
        <Choice
          key={topic}
          href={lessonPath(game, topic)}
          icon={isDone("lesson", game, topic) ? "check" : "book"}
          title={lessonTitle(topic)}
          about={t(isDone("lesson", game, topic) ? "lesson.done" : `lesson.topic.${topic}.about`)}
          gold={topic === nextLesson(game)}
        />
      ))}
      <Choice {...tool("explore")} icon="eye" />
      <Choice {...tool("position")} icon="die" />
      <Guide game={game} />
    </div>
  );
}
