import type { components } from "../api/schema";

type Schemas = components["schemas"];

export type HintView = Schemas["HintView"];
export type PlayedGame = Schemas["PlayedGame"];
export type PlayedRound = Schemas["PlayedRound"];
export type GradedPage = Schemas["GradedPage"];
export type GradedRound = Schemas["GradedRound"];
export type Grade = Schemas["GradeView"];
export type Totals = Schemas["Totals"];
export type SeatTotals = Schemas["SeatTotals"];
export type Spot = Schemas["Spot"];
export type Attempt = Schemas["Attempt"];
export type Lesson = Schemas["Lesson"];
export type LessonStep = Schemas["LessonStep"];
