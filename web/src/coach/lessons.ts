// Which lessons there are. Their scripts are in dicecup/study/lessons.py.

import type { Sums } from "../api/types";
import { isDone } from "../study/done";
import { t } from "../words";

const TOPICS = ["first", "reading", "bluffing", "wilds"];

export const LESSONS: Record<string, string[] | undefined> = { raven: TOPICS, dahua: TOPICS };

export const lessonPath = (game: string, topic: string) => `/lesson?game=${game}&topic=${topic}`;

export const lessonTitle = (topic: string) => t(`lesson.topic.${topic}`);

export const nextLesson = (game: string) =>
  LESSONS[game]?.find((topic) => !isDone("lesson", game, topic));

/** Return the lesson on the mistakes that cost most in a game with these sums, if there were any. */
export function lessonCalledFor(game: string, sums: Sums): string | undefined {
  const cost = (topic: string) => sums[`lesson.${topic}`] ?? 0;
  return LESSONS[game]?.filter(cost).sort((a, b) => cost(b) - cost(a))[0];
}
