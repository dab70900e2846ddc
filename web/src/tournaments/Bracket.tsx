/** A knockout's matches, in a column for each round, down to the final. */

import "./bracket.css";
import { t } from "../text";
import { Alert } from "../ui/errors";
import type { Entrant, Pairing, Tournament } from "./api";
import { useAllPairings } from "./useAllPairings";
import { entrantsById, fateMark, fateOf, roundName } from "./words";

/** A board's game, then its replays. It is empty until its round is paired. */
type Match = Pairing[];

export function Bracket({ tournament }: { tournament: Tournament }) {
  const { pairings, error } = useAllPairings(tournament);
  if (!pairings) return <Alert message={error} />;
  if (pairings.length === 0) return <p class="muted">{t("event.no_games_yet")}</p>;
  const entrants = entrantsById(tournament);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="bracket" aria-label={t("event.bracket_by_round")} tabIndex={0}>
      {roundsOf(pairings, tournament.rounds ?? 0).map((matches, index) => (
        <div>
          <p>{roundName(tournament, index + 1)}</p>
          <ol>
            {matches.map((match) => (
              <li>
                <div class="match">
                  {(match[0]?.seats ?? [undefined, undefined]).map((id) => (
                    <Side match={match} entrant={id ? entrants.get(id) : undefined} />
                  ))}
                </div>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}

function roundsOf(pairings: Pairing[], planned: number): Match[][] {
  const rounds: Match[][] = [];
  for (const pairing of pairings) {
    const matches = rounds[pairing.round - 1] ?? [];
    matches[pairing.board - 1] = [...(matches[pairing.board - 1] ?? []), pairing];
    rounds[pairing.round - 1] = matches;
  }
  while (rounds.length < planned) rounds.push(Array(2 ** (planned - rounds.length - 1)).fill([]));
  return rounds.map((matches) => Array.from(matches, (match) => match ?? []));
}

function Side({ match, entrant }: { match: Match; entrant?: Entrant }) {
  if (!entrant) return <p class="muted">{match.length > 0 ? t("event.bye") : t("event.to_be_decided")}</p>;
  const fates = match.map((pairing) => fateOf(pairing, entrant.id));
  const named = match.find(({ advances }) => advances)?.advances;
  const decisive = fates.find((fate) => fate !== "drew" && fate !== "unplayed");
  const through = named ? named === entrant.id : ["won", "won_by_forfeit", "bye"].includes(`${decisive}`);
  const Name = through ? "strong" : "span";
  return (
    <p class={through ? "through" : undefined}>
      <Name class="clipped" dir="auto">
        {entrant.name}
      </Name>
      {named === entrant.id && <small>{t("event.put_through")}</small>}
      {fates.map((fate) => fate !== "bye" && <span>{fateMark(fate)}</span>)}
    </p>
  );
}
