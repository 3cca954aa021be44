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
