/** A table's state in plain words. `mySeat` comes from `seatOf`. */

import type {
  Offer,
  OfferType,
  Outcome,
  Player,
  Reason,
  Summary,
  Table,
  Terms,
  TimeControl,
} from "../api/types";
import { gameAt, seatName } from "../games/catalogue";
import { facts, lookUp, sentences, t } from "../text";
import { formatAnd, formatNumber, isolate } from "../text/format";
import { clubClockName, isClubClock, timeOdds } from "./clockWords";
import { branchOf } from "./TableSocket";

/** Whether a seat left the game, rather than the game coming to its end. */
export function isDeparture(reason: Reason): boolean {
  return ["resignation", "timeout", "abandoned", "forfeit"].includes(reason);
}

/** Whose point of view the words take. People who share a device have none, and are called by their seats. */
export function seatOf(table: Summary, player: Player | null): number | null {
  if (table.pass_and_play) return null;
  const seat = table.seats.findIndex((sitter) => sitter && sitter.id === player?.id);
  return seat < 0 ? null : seat;
}

export function isOut(table: Table, seat: number | null): boolean {
  return table.withdrawn.some((withdrawal) => withdrawal.seat === seat);
}

export function nameAt(table: Summary, seat: number): string {
  return table.pass_and_play ? seatName(gameAt(table), seat) : isolate(`${table.seats[seat]?.name}`);
}

export function whoLeft(table: Summary, seat: number, reason: Reason): string {
  return t("table.departure", { reason, name: nameAt(table, seat) });
}

export function whoOffered(table: Table, type: OfferType, seats: number[], mySeat: number | null): string {
  const others = seats.filter((seat) => seat !== mySeat).map((seat) => nameAt(table, seat));
  const mine = others.length < seats.length;
  return t(`table.offered.${type}`, { mine, others: others.length, names: formatAnd(others) });
}

/** Who has yet to answer an offer, where that could be more than one player. */
export function whoIsAwaited(table: Table, type: OfferType, agreed: number[], mySeat: number | null) {
  const voters = [...table.seats.keys()].filter((seat) => type === "rematch" || !isOut(table, seat));
  const awaited = voters.filter((seat) => !agreed.includes(seat));
  if (voters.length <= 2 || awaited.some((seat) => seat === mySeat)) return undefined;
  return t("table.awaiting", { names: formatAnd(awaited.map((seat) => nameAt(table, seat))) });
}

export function offersOnlyIn(table: Table, other: Table): Offer[] {
  return table.offers.filter(
    (offer) => !other.offers.some(({ type, seat }) => type === offer.type && seat === offer.seat),
  );
}

/** A sentence for each offer that was declined or lapsed between two states, and each of the player's that a move ended. */
export function offersTurnedDown(before: Table, after: Table, mySeat: number | null): string[] {
  const granted = before.status !== after.status || branchOf(before) !== branchOf(after) || after.rematch;
  if (granted || before.withdrawn.length !== after.withdrawn.length) return [];
  const moved = before.version !== after.version;
  const gone = offersOnlyIn(before, after).filter(({ seat }) => !moved || seat === mySeat);
  const types = new Set(gone.map(({ type }) => type));
  // A rematch that was declined cannot be offered again.
  if (gone[0] && types.has("rematch") && after.allowed[gone[0].seat]?.includes("offer_rematch"))
    return [t("alerts.rematch_lapsed")];
  return [...types].map((type) => t(moved ? "alerts.lapsed" : "alerts.declined", { type }));
}

/** A sentence for each seat that gave time between two states. */
export function timeGiven(before: Table, after: Table, mySeat: number | null): string[] {
  return after.given_s.flatMap((total, seat) => {
    const seconds = total - (before.given_s[seat] ?? 0);
    return seconds > 0
      ? [t("alerts.gave_time", { mine: seat === mySeat, name: nameAt(after, seat), seconds })]
      : [];
  });
}

/** Such as "Check", while it matters. */
export function warning(table: Table): string | undefined {
  return table.status === "playing" ? gameAt(table).warning?.(table.view) : undefined;
}

export function points(score: number): string {
  return score % 1 === 0.5 ? t("table.and_a_half", { whole: Math.floor(score) }) : formatNumber(score);
}

export function headline(table: Summary & { outcome?: Outcome | null }, mySeat: number | null): string {
  const { status, outcome, turn } = table;
  if (status === "waiting") return t("table.waiting_for_players");
  if (!outcome)
    return turn === mySeat ? t("table.your_turn") : t("table.to_move", { name: nameAt(table, turn) });
  if (outcome.reason === "aborted") return t("table.game_aborted");
  if (outcome.reason === "unfinished") return t("table.no_result");
  if (outcome.winner === null) return t("table.draw");
  return outcome.winner === mySeat
    ? t("table.you_won")
    : t("table.won", { name: nameAt(table, outcome.winner) });
}

export function whyItEnded(table: Table, outcome: Outcome): string {
  const leaver = isDeparture(outcome.reason) && table.withdrawn.at(-1);
  if (table.no_show_forfeits && leaver && outcome.reason === "forfeit" && !table.movers.includes(leaver.seat))
    return t("playing.no_show", { name: nameAt(table, leaver.seat) });
  const why = leaver ? whoLeft(table, leaver.seat, outcome.reason) : ending(table, outcome.reason);
  return sentences(why, gameAt(table).explain?.(outcome, table.view));
}

function ending(table: Table, reason: Reason): string | undefined {
  const { seats, movers, withdrawn, pass_and_play, tournament, no_show_forfeits } = table;
  const hasHadTurn = (seat: number) => movers.includes(seat) || withdrawn.some((gone) => gone.seat === seat);
  const couldLapse = !no_show_forfeits && ![...seats.keys()].every(hasHadTurn);
  if (reason !== "aborted" || couldLapse) return lookUp(`ending.${reason}`);
  if (tournament) return t("playing.stopped_by_staff");
  // Players cannot abort so late. A game on one device is also aborted when its owner's account goes.
  return t(pass_and_play ? "table.aborted_in_play" : "table.aborted_by_organiser");
}

export function timeControlName(clock?: TimeControl | null): string {
  if (!clock) return t("table.no_clock");
  if ("days_per_move" in clock) return t("clock.days_a_move", { days: clock.days_per_move });
  if (isClubClock(clock)) return clubClockName(clock);
  const { initial_s: seconds, increment_s: increment } = clock;
  return seconds % 60
    ? t("clock.seconds_and_increment", { seconds, increment })
    : t("clock.minutes_and_increment", { minutes: seconds / 60, increment });
}

/** Such as "Tic-tac-toe · 4×4 · 5 + 3 · Rated". */
export function summary(terms: Terms): string {
  const { options, pass_and_play, clock, rated } = terms;
  const game = gameAt(terms);
  const pace = pass_and_play
    ? [t("table.pass_and_play")]
    : [timeControlName(clock), rated ? t("table.rated") : t("table.casual")];
  return facts(game.title, game.variant?.(options), ...pace, ...oddsAt(terms));
}

/** Who gives or gets what: by name, or by side while the seat is empty. */
function oddsAt(terms: Terms): string[] {
  const { options, clock, seats, pass_and_play } = terms;
  const game = gameAt(terms);
  const who = (seat: number) => {
    const sitter = !pass_and_play && seats?.[seat];
    return sitter ? isolate(sitter.name) : seatName(game, seat);
  };
  const times = seats?.length === 2 ? timeOdds(clock) : [];
  const richer = times.indexOf(Math.max(...times));
  return [
    game.odds?.inWords(options, who) ?? [],
    richer < 0 ? [] : t("odds.has_more_time", { name: who(richer) }),
  ].flat();
}
