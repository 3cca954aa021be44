import type { components } from "../api/schema";

type Schemas = components["schemas"];

export type Habit = Schemas["Habit"];
export type PlayerResult = Schemas["PlayerResult"];
export type Posed = Schemas["Posed"];
export type PositionAnswer = Schemas["PositionAnswer"];
export type Puzzle = Schemas["Puzzle"];
export type Rating = Schemas["Rating"];
export type RecordedGame = Schemas["RecordedGame"];
export type Report = Schemas["Report"];
export type Studied = Schemas["Studied"];
export type Sums = Studied["sums"];

export const PRESETS = ["raven", "dahua", "dudo", "classic"];
