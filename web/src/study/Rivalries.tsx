import { ErrorMessage } from "../ui/fields";
import { layout, typography } from "../ui/styles";
import { t } from "../words";
import { nameKey, type Rivalry, useRivalries } from "./friends";

const Scores = ({ scores }: { scores: Rivalry[] }) => (
  <ul class={layout.list}>
    {scores.map(({ name, won, lost, tied }) => (
      <li key={name}>
        <span class={typography.who}>
          <bdi>{name}</bdi>
        </span>
        <span class={typography.score}>
          <b>{`${won}–${lost}`}</b>
          <small>
            {t(`study.friends.${won > lost ? "ahead" : won < lost ? "behind" : "level"}`)}
          </small>
          {tied > 0 && <small>{t("study.friends.tied", { count: tied })}</small>}
        </span>
      </li>
    ))}
  </ul>
);

export function AllFriends() {
  const { value: scores, error } = useRivalries();
  return (
    <>
      <ErrorMessage error={error} />
      {scores && <Scores scores={scores} />}
      <p class={typography.note}>
        {t(scores?.length === 0 ? "study.friends.none" : "study.friends.about")}
      </p>
    </>
  );
}

/** The score against the friends with these names. */
export function FriendsHere({ names }: { names: string[] }) {
  const here = names.map(nameKey);
  const scores = useRivalries().value?.filter(({ name }) => here.includes(nameKey(name)));
  if (!scores?.length) return null;
  return (
    <section class={layout.card}>
      <h3>{t("study.friends")}</h3>
      <Scores scores={scores} />
    </section>
  );
}
