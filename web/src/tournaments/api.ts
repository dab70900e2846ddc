/** The routes of tournaments. docs/tournaments-api.md defines each field. */

import { request } from "../api/http";
import type { RequestBody, Schemas } from "../api/types";
import { queryOf } from "../archive/api";

export type Tournament = Schemas["TournamentView"];
export type Listed = Schemas["ListedTournament"];
export type Pulse = Schemas["TournamentPulse"];
export type Entrant = Schemas["EntrantView"];
export type Pairing = Schemas["PairingView"];
export type Standing = Tournament["standings"][number];
export type TeamStanding = Tournament["teams"][number];
export type Format = Tournament["format"];
export type Result = NonNullable<Pairing["result"]>;
export type Seats = Pairing["seats"];
export type Absence = Entrant["absences"][string];
export type Changes = Schemas["TournamentChanges"];
export type NewRound = Partial<Schemas["NewRound"]>;
export type Venue = Schemas["Venue"]["on"];

const at = (id: string) => `/tournaments/${encodeURIComponent(id)}`;

/** `group` and `player` narrow the list. */
export function listTournaments(
  filters: { group?: string; player?: string },
  page = 1,
): Promise<Schemas["TournamentList"]> {
  return request("GET", `/tournaments${queryOf({ ...filters, page: `${page}` })}`);
}

export function createTournament(
  body: RequestBody<Schemas["NewTournament"], "name" | "format" | "game">,
): Promise<Tournament> {
  return request("POST", "/tournaments", body);
}

export function importTrf(file: Blob, group?: string): Promise<Tournament> {
  return request("POST", `/tournaments/imports${queryOf({ group })}`, file);
}

/** With `top`, a large field may be cut to that many standings and the visitor's own part. */
export function fetchTournament(id: string, top?: number): Promise<Tournament> {
  return request("GET", `${at(id)}${queryOf({ top: top?.toString() })}`);
}

export function fetchPulse(id: string): Promise<Pulse> {
  return request("GET", `${at(id)}/pulse`);
}

/** With no filter, those of every round. */
export function fetchPairings(
  id: string,
  { round, entrant }: { round?: number; entrant?: string } = {},
): Promise<Schemas["PairingList"]> {
  return request("GET", `${at(id)}/pairings${queryOf({ round: round?.toString(), entrant })}`);
}

export function fetchLiveBoards(id: string): Promise<Schemas["LiveBoards"]> {
  return request("GET", `${at(id)}/boards`);
}

export function filePath(id: string, kind: "trf" | "pgn" | "csv"): string {
  return `/v1${at(id)}/${kind}`;
}

export function changeTournament(id: string, changes: Changes): Promise<Tournament> {
  return request("PATCH", at(id), changes);
}

export function deleteTournament(id: string): Promise<void> {
  return request("DELETE", at(id));
}

/** With nobody named, the caller enters. */
export function addEntrant(id: string, entrant: Schemas["NewEntrant"] = {}): Promise<Entrant> {
  return request("POST", `${at(id)}/entrants`, entrant);
}

export function changeEntrant(
  id: string,
  entrant: string,
  changes: Schemas["EntrantChanges"],
): Promise<Entrant> {
  return request("PATCH", `${at(id)}/entrants/${entrant}`, changes);
}

export function removeEntrant(id: string, entrant: string): Promise<void> {
  return request("DELETE", `${at(id)}/entrants/${entrant}`);
}

export function eraseEntrant(id: string, entrant: string): Promise<void> {
  return request("DELETE", `${at(id)}/entrants/${entrant}?erase=true`);
}

export function callRoll(id: string, roll: Schemas["RollCall"]): Promise<Tournament> {
  return request("POST", `${at(id)}/roll-call`, roll);
}

export function pairRound(id: string, round: NewRound): Promise<Tournament> {
  return request("POST", `${at(id)}/rounds`, round);
}

/** Drops a draft, or takes back the last round. */
export function takeBackRound(id: string, round: number): Promise<Tournament> {
  return request("DELETE", `${at(id)}/rounds/${round}`);
}

export function finishTournament(id: string): Promise<Tournament> {
  return request("POST", `${at(id)}/finish`, {});
}

export function setResult(id: string, pairing: string, result: Result): Promise<Tournament> {
  return request("PUT", `${at(id)}/pairings/${pairing}/result`, { result });
}

export function nameWinner(id: string, pairing: string, entrant: string): Promise<Tournament> {
  return request("PUT", `${at(id)}/pairings/${pairing}/winner`, { entrant });
}

export function setVenue(id: string, pairing: string, on: Venue): Promise<Tournament> {
  return request("PUT", `${at(id)}/pairings/${pairing}/venue`, { on });
}

/** Staff name the `challenger`. */
export function challengeRung(id: string, entrant: string, challenger?: string): Promise<Pairing> {
  return request("POST", `${at(id)}/challenges`, { entrant, challenger });
}

export function callOffChallenge(id: string, pairing: string): Promise<void> {
  return request("DELETE", `${at(id)}/challenges/${pairing}`);
}
