/**
 * Short names for what several subjects send and receive. docs/api.md defines each field.
 * All come from `schema.d.ts`, which `make api-types` makes from the server's OpenAPI document.
 */

import type { components } from "./schema";

export type Schemas = components["schemas"];

/** A body to send. The generator marks a field that has a default as present, which is true only of replies. */
export type RequestBody<Schema, Needed extends keyof Schema> = Pick<Schema, Needed> & Partial<Schema>;

export type Player = Schemas["Player"];
export type Settings = Schemas["Settings"];
export type Me = Schemas["Me"];
export type Refusal = Schemas["Problem"];

export type Table = Schemas["Snapshot"];
/** A table as the lobby lists it. */
export type Summary = Schemas["Summary"];
export type Options = Table["options"];
export type TimeControl = NonNullable<Table["clock"]>;
/** What is played, at a table or in a challenge. */
export type Terms = Pick<Table, "game" | "options" | "rated"> &
  Partial<Pick<Table, "clock" | "pass_and_play" | "seats">>;

export type Outcome = Schemas["Outcome"];
export type Reason = Schemas["Reason"];
export type Offer = Schemas["Offer"];
export type OfferType = Offer["type"];
export type Command = Schemas["Request"]["type"];
export type Action = Schemas["Move"] | Schemas["GiveTime"] | RequestBody<Schemas["Request"], "type">;
