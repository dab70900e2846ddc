/** Odds between two players: which to suggest, how they are chosen, and the terms that they come to. */

import "./terms.css";
import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Options, Player, TimeControl } from "../api/types";
import { gameNamed } from "../games/catalogue";
import { hasAccount } from "../members/players";
import { fetchProfile } from "../ratings/api";
import { t } from "../text";
import { Choice } from "../ui/forms";
import { ClockChoice } from "./ClockChoice";
import { seatedClock } from "./CustomClock";
import { isTimed } from "./words";

const TIME = { name: "time", fromGap: 200 };
const CLOCK_FOR_TIME_ODDS = { initial_s: 300, increment_s: 0 };
const LONGEST_S = 10_800;

interface Setting {
  game: string;
  options: Options;
  /** Whether this table could have odds at all. */
  possible: boolean;
  /** The two players, if both are known. Their ratings suggest the odds, and who gives them. */
  players?: [Player | null, Player];
  /** Which of the two gives odds, where ratings do not say. */
  usualGiver?: number;
}

interface Plain {
  options: Options;
  clock?: TimeControl;
  /** The first player's. */
  seat?: number;
}

export type Odds = ReturnType<typeof useOdds>;

export function useOdds({ game, options, possible, players, usualGiver = 0 }: Setting) {
  const [chosen, setChosen] = useState<string>();
  const [chosenGiver, chooseGiver] = useState<number>();
  const lead = useLead(game, players);
  const { odds, isRatable } = gameNamed(game);
  const ofPieces = odds && (isRatable?.(options) ?? true) ? odds.kinds : [];
  const kinds = possible ? [...ofPieces, { ...TIME, label: t("odds.time") }] : [];
  const kind = kinds.find(({ name }) => name === chosen)?.name;
  const stronger = lead ? Number(lead < 0) : undefined;
  const giver = chosenGiver ?? stronger ?? usualGiver;

  /** Odds belong to a seat, so sides that were left to chance are drawn here. */
  function applyTo<Asked extends Plain>(plain: Asked): Asked {
    if (!kind) return plain;
    const seat = plain.seat ?? Math.round(Math.random());
    const clock = plain.seat === undefined ? seatedClock(plain.clock, [0, 1], seat) : plain.clock;
    const giverSeat = giver === 0 ? seat : 1 - seat;
    return kind === TIME.name
      ? { ...plain, seat, clock: withMoreTime(clock, 1 - giverSeat) }
      : { ...plain, seat, clock, options: { ...plain.options, ...odds?.options(kind, giverSeat) } };
  }

  return {
    kinds,
    kind,
    giver,
    suggested: giver === stronger ? kinds.find(({ fromGap }) => Math.abs(lead) >= fromGap)?.name : undefined,
    choose: (kind?: string) => setChosen(kind),
    chooseGiver,
    applyTo,
  };
}

/** By how much the first is rated above the second, each in the pool of this game that they play most; else 0. */
function useLead(game: string, players: Setting["players"]): number {
  const names = players?.flatMap((player) => (player && hasAccount(player) ? [player.name] : [])) ?? [];
  const { value: profiles = [] } = useFetched(
    () => Promise.all(names.length === 2 ? names.map((name) => fetchProfile(name)) : []),
    [names.join()],
  );
  const pools = Object.keys(gameNamed(game).pools ?? { [game]: "" });
  const [one, other] = profiles.map(
    ({ ratings }) => pools.flatMap((pool) => ratings[pool] ?? []).sort((a, b) => b.games - a.games)[0],
  );
  return one && other ? one.rating - other.rating : 0;
}

/** The seat gets twice the clock's time, or where that is too long the other gets half. */
function withMoreTime(clock: TimeControl | undefined, seat: number): TimeControl | undefined {
  if (!clock || "days_per_move" in clock) return clock;
  const less = Math.min(clock.initial_s || clock.increment_s, LONGEST_S / 2);
  return { ...clock, seats_s: seat === 0 ? [2 * less, less] : [less, 2 * less] } as TimeControl;
}

interface Props {
  odds: Odds;
  /** The two players', in the order that `useOdds` has them. */
  names: string[];
  clock?: TimeControl;
  /** Whether a custom clock may give the other side its own minutes. */
  exactTimes?: boolean;
  onClock(clock?: TimeControl): void;
}

/** More time needs a clock in minutes, so choosing it sets one, and choosing any other clock gives it up. */
export function OddsAndClock({ odds, names, clock, exactTimes, onClock }: Props) {
  const [timesSet, setTimesSet] = useState(0);

  function chooseOdds(kind?: string) {
    odds.choose(kind);
    if (kind !== TIME.name || isTimed({ clock })) return;
    onClock(CLOCK_FOR_TIME_ODDS);
    setTimesSet(timesSet + 1);
  }

  function chooseClock(clock?: TimeControl) {
    onClock(clock);
    if (odds.kind === TIME.name && !isTimed({ clock })) odds.choose(undefined);
  }

  return (
    <>
      <ClockChoice
        key={timesSet}
        initial={clock}
        odds={exactTimes && odds.kind !== TIME.name}
        onChoose={chooseClock}
      />
      <OddsChoice odds={{ ...odds, choose: chooseOdds }} names={names} />
    </>
  );
}

function OddsChoice({ odds, names }: Pick<Props, "odds" | "names">) {
  const { kinds, kind, giver, suggested } = odds;
  if (kinds.length === 0) return null;
  const label = (name?: string) => (
    <>
      {kinds.find((each) => each.name === name)?.label ?? t("odds.none")}{" "}
      {name && name === suggested && <small>{t("odds.suggested")}</small>}
    </>
  );
  return (
    <div class="odds stack">
      <Choice
        legend={t("odds.legend")}
        values={[undefined, ...kinds.map(({ name }) => name)]}
        chosen={kind}
        label={label}
        onChoose={odds.choose}
      />
      {kind && (
        <>
          <Choice
            legend={t("odds.who_gives")}
            values={[0, 1]}
            chosen={giver}
            label={(player: number) => names[player]}
            onChoose={odds.chooseGiver}
          />
          <p class="muted small">{kind === TIME.name ? t("odds.about_time") : t("odds.about")}</p>
        </>
      )}
    </div>
  );
}
