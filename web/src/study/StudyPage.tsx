// The one place to study: its tabs, and the screens that they lead to.

import { GuidedRound } from "../coach/LessonPage";
import { LESSONS } from "../coach/lessons";
import { Pending } from "../coach/Speech";
import { today } from "../days";
import { address } from "../router";
import { PRESETS } from "../rules/setup";
import { LinkButton } from "../ui/Button";
import { Select } from "../ui/fields";
import { Page } from "../ui/Page";
import { classes, layout, typography } from "../ui/styles";
import { t } from "../words";
import { Drill } from "./Drill";
import { Drills } from "./Drills";
import { done } from "./done";
import { ExplorerPage } from "./ExplorerPage";
import { Games } from "./Games";
import { useGrading } from "./grading";
import { Learn } from "./Learn";
import { chosenGame, useMyGame } from "./myGame";
import { PositionEditor } from "./PositionEditor";
import { Progress } from "./Progress";
import { THEMES } from "./sets";
import { useHistory } from "./store";
import css from "./StudyPage.module.css";

const TABS = { lesson: Learn, drills: Drills, games: Games, progress: Progress };
const TOOLS = { explore: ExplorerPage, position: PositionEditor };

export const STUDY_PARTS = Object.keys({ ...TABS, ...TOOLS });

/** Return whether there is anything of the player's own to study, once that is known. */
export function useHasStudy(): boolean | undefined {
  const { value, error } = useHistory(
    async (store) => !!((await store.count("games")) || (await store.count("cards"))),
  );
  return done.value.length > 0 || (error ? false : value);
}

/** Grades new games, and says so below the screen, where the notice moves nothing. */
function Grading() {
  const { count, error, again } = useGrading();
  if (!count) return null;
  return (
    <div class={layout.foot}>
      {error ? (
        <Pending error={error} onRetry={again} />
      ) : (
        <p class={classes(typography.note, typography.centred)} role="status">
          {t("study.reading", { count })}
        </p>
      )}
    </div>
  );
}

function Tab({ part, game }: { part: keyof typeof TABS; game: string }) {
  const hasStudy = useHasStudy();
  if (hasStudy === undefined) return null;
  const newcomer = part === "lesson" && !hasStudy;
  const Screen = TABS[part];
  return (
    <Page title={t(newcomer ? "page.lesson" : "study.title")}>
      {!newcomer && (
        <nav class={css.nav} aria-label={t("study.title")}>
          {Object.keys(TABS).map((tab) => (
            <LinkButton
              key={tab}
              href={`/${tab}`}
              replace
              small
              class={classes(tab === part && css.here)}
            >
              {t(`study.${tab}`)}
            </LinkButton>
          ))}
        </nav>
      )}
      {part !== "games" && (
        <Select
          label={t("study.my_game")}
          value={game}
          choices={PRESETS.map((name) => [name, t(`preset.${name}`)])}
          onChange={(name) => (chosenGame.value = name)}
        />
      )}
      <Screen key={part === "games" || game} game={game} />
      {newcomer && <LinkButton href="/games" replace kind="quiet" small text={t("study.bring")} />}
      <Grading />
    </Page>
  );
}

export function StudyPage() {
  const mine = useMyGame()?.game;
  const { pathname, searchParams } = address.value;
  const part = pathname.split("/")[1] ?? "";
  if (part in TOOLS) {
    const Tool = TOOLS[part as keyof typeof TOOLS];
    return (
      <Page title={t(`study.${part}`)} from="/lesson">
        <Tool />
      </Page>
    );
  }
  const asked = PRESETS.find((name) => name === searchParams.get("game"));
  const topic = LESSONS[asked ?? ""]?.find(
    (name) => name === (searchParams.get("topic") ?? "first"),
  );
  if (part === "lesson" && asked && topic) {
    return <GuidedRound key={asked + topic} game={asked} topic={topic} />;
  }
  if (!mine) return null;
  const set = searchParams.get("set") ?? "";
  if (part === "drills" && ["daily", "mistakes", ...THEMES].includes(set)) {
    return <Drill key={set === "daily" ? today.value : set} name={set} game={asked ?? mine} />;
  }
  return <Tab part={part as keyof typeof TABS} game={mine} />;
}
