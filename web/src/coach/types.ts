import type { components } from "../api/schema";

type Schemas = components["schemas"];

export type TableHint = Schemas["TableHint"];
export type PlayedGame = Schemas["PlayedGame"];
export type PlayedRound = Schemas["PlayedRound"];
export type GradedPage = Schemas["GradedPage"];
export type GradedRound = Schemas["GradedRound"];
export type Grade = Schemas["Grade"];
export type Summary = Schemas["Summary"];
export type SeatSummary = Schemas["SeatSummary"];
export type Spot = Schemas["Spot"];
export type Attempt = Schemas["Attempt"];
export type Lesson = Schemas["Lesson"];
export type LessonStep = Schemas["LessonStep"];
