/** Puts a player's open challenges and their news into words. */

import type { Player } from "../api/types";
import { followPath, tableInAddress, tournamentPath } from "../links";
import type { News } from "../live/alerts/news";
import { summary } from "../live/words";
import { lookUp, sentences, t } from "../text";
import { isolate } from "../text/format";
import type { Challenge, Mine, TableNews } from "./api";
import { isTimed, termsOf } from "./words";

/** It is about a challenge, a table or a shared board, and has that one's id. */
export interface Notice extends News {
  id: string;
  headline: string;
  terms: string;
  challenge?: Challenge;
  table?: TableNews;
  /** The id of the ladder on whose page it is answered. */
  ladder?: string;
  /** The id of the group whose shared board it offers. */
  led?: string;
}

const CALL = { sound: "call", urgent: true } as const;

/** Those that keep someone waiting come first. */
export function noticesOf(
  { challenges, news, rung_challenges, shared_boards }: Mine,
  player: Player,
): Notice[] {
  const tables = news.tables.filter(({ id }) => id !== tableInAddress());
  const told = new Set([...news.tables, ...news.challenges].map(({ id }) => id));
  const open = challenges.filter(({ id, status }) => status === "open" && !told.has(id));
  return [
    ...tables.map((table) => ofTable(table, player)),
    ...[...open, ...news.challenges].map((challenge) => ofChallenge(challenge, player)),
    ...rung_challenges
      .filter(({ tournament }) => location.pathname !== tournamentPath(tournament))
      .map(ofRung),
    ...shared_boards.filter(({ group }) => location.pathname !== followPath(group)).map(ofSharedBoard),
  ].sort((one, other) => Number(Boolean(other.urgent)) - Number(Boolean(one.urgent)));
}

function ofTable(table: TableNews, player: Player): Notice {
  const others = table.seats.filter((sitter) => sitter?.id !== player.id);
  const other = others.find(
    (sitter) => sitter && (sitter.kind !== "computer" || table.origin?.kind === "lesson"),
  );
  const name = other && isolate(other.name);
  const headline = !name
    ? t("news.nobody_joined")
    : {
        waiting: t("news.joined", { name }),
        playing: t("news.begun", { name }),
        over: t("news.ended_before_you_moved", { name }),
      }[table.status];
  const call = table.status === "playing" ? CALL : {};
  return { id: table.id, table, headline, terms: summary(table), text: headline, ...call };
}

function ofRung({
  id,
  tournament,
  tournament_name,
  challenger_name,
}: Mine["rung_challenges"][number]): Notice {
  const headline = t("news.challenged_for_your_rung", { name: isolate(challenger_name) });
  return { id, ladder: tournament, headline, terms: isolate(tournament_name), text: headline };
}

function ofSharedBoard({ id, group, group_name, leader_name }: Mine["shared_boards"][number]): Notice {
  const headline = t("news.is_leading", { name: isolate(leader_name) });
  return { id, led: group, headline, terms: isolate(group_name), text: headline };
}

function ofChallenge(challenge: Challenge, player: Player): Notice {
  const incoming = challenge.challenger.id !== player.id;
  const open = challenge.status === "open";
  const headline = incoming ? received(challenge) : sent(challenge);
  const terms = termsOf(challenge, player);
  const text = open ? t("challenge.news", { status: headline, terms }) : headline;
  return { id: challenge.id, challenge, headline, terms, text, ...(incoming && open ? CALL : {}) };
}

function received({ challenger, status }: Challenge): string {
  const name = isolate(challenger.name);
  if (status === "open") return t("challenge.received", { name });
  return status === "expired" ? t("challenge.missed", { name }) : t("challenge.withdrawn", { name });
}

function sent(challenge: Challenge): string {
  const { opponent, status, reason, clock } = challenge;
  if (!opponent) {
    if (status === "open") return t("challenge.looking_for_an_opponent");
    return clock && !isTimed(challenge) ? t("challenge.nobody_took_your_game") : t("challenge.search_lapsed");
  }
  const name = isolate(opponent.name);
  if (status === "open") return t("challenge.awaiting", { name });
  if (status === "cancelled") return t("challenge.called_off", { name });
  if (status === "declined")
    return sentences(t("challenge.declined", { name }), lookUp(`challenge.reason.${reason}`));
  return isTimed(challenge) ? t("challenge.lapsed", { name }) : t("challenge.unanswered", { name });
}
