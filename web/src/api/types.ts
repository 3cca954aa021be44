import type { components, paths } from "./schema";

type Schemas = components["schemas"];
type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : never;
type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;

export type Text = Schemas["Text"];
export type TableView = Schemas["TableView"];
export type SeatView = Schemas["SeatView"];
export type RulesView = Schemas["RulesView"];
export type OptionsView = Schemas["OptionsView"];
export type RevealView = Schemas["RevealView"];
export type ShoutView = Schemas["ShoutView"];
export type Emote = Schemas["ReactionView"]["emote"];
export type Settings = RulesView["settings"];

export type Command = WithoutId<Json<paths["/api/tables/{code}/commands"]["post"]["requestBody"]>>;
export type OpenTable = Schemas["OpenTable"];
export type Invitation = Schemas["Invite"];
export type Rulebook = Schemas["RulesInWords"];
export type Seated = Schemas["Seated"];
export type NewTable = Schemas["Hosting"];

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

export type Explored = Schemas["Explored"];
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
