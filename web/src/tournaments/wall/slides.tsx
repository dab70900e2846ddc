/** What the projector can show, each cut into as many slides as the room calls for. */

import type { ComponentChildren } from "preact";
import { gameAt, seatName } from "../../games/catalogue";
import type { SmallBoard } from "../../lessons/api";
import { Boards } from "../../lessons/Boards";
import { rich, t } from "../../text";
import { formatNumber, isolate } from "../../text/format";
import type { Pairing, Tournament } from "../api";
import { alphabetical, byName, type Placing } from "../byName";
import { entrantsById, fateOf, hasPoints, pointsName } from "../words";
import type { Room, Slide } from "./Slideshow";

const ROW_EM = 1.5;
const LETTER_EM = 0.56;
/** Beyond this, opponents' names give way to more columns, so that nobody waits long for their own. */
const MOST_ROOMY_SLIDES = 3;
/** Beyond this, a list is set smaller. */
const MOST_FULL_SIZE_SLIDES = 4;
const SMALL_SCALE = 0.75;
/** Until the end, so that a large field's pairings come round again soon. */
const MOST_INTERIM_SLIDES = 4;
const BOARD_EM = 8;
const BOARD_CAPTION_EM = 2;
const MOST_BOARD_SLIDES = 2;

interface List<Item> {
  title: string;
  kind?: string;
  items: Item[];
  /** The narrowest that a column can be. */
  columnEm: number;
  row(item: Item): ComponentChildren;
  /** What an alphabetical list is ordered by. */
  nameOf?(item: Item): string;
}

/** As few runs as will hold the items, of even length. */
function runsOf<Item>(items: Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  const length = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, run) => items.slice(run * length, (run + 1) * length));
}

/** Room for all but the odd very long name, which must not cost everyone else a column. */
function widthOf(named: { name?: string }[]): number {
  const lengths = named.map(({ name = "" }) => name.length).sort((one, other) => one - other);
  const letters = lengths[Math.floor(lengths.length * 0.97)] ?? 0;
  return LETTER_EM * Math.max(8, Math.min(letters, 30));
}

const fitting = (spaceEm: number, eachEm: number) => Math.max(1, Math.floor(spaceEm / eachEm));

function listSlides<Item>(
  { title, kind = "", items, columnEm, row, nameOf }: List<Item>,
  room: Room,
): Slide[] {
  const rowsAt = (scale: number) => fitting(room.height, scale * ROW_EM);
  const capacityAt = (scale: number) => rowsAt(scale) * fitting(room.width, scale * columnEm);
  const leastScale = items.length > MOST_FULL_SIZE_SLIDES * capacityAt(1) ? SMALL_SCALE : 1;
  const mostRows = rowsAt(leastScale);
  const runs = runsOf(items, capacityAt(leastScale));
  return runs.map((run) => {
    const columns = Math.ceil(run.length / mostRows);
    const rows = Math.ceil(run.length / columns);
    // A short list is set larger.
    const scale = Math.max(
      leastScale,
      Math.min(1.5, room.height / (rows * ROW_EM), room.width / (columns * columnEm)),
    );
    const [first, last] = [run[0], run.at(-1)].map((item) => isolate(nameOf?.(item as Item) ?? ""));
    return {
      title,
      part: nameOf && runs.length > 1 ? t("wall.from_to", { first: `${first}`, last: `${last}` }) : undefined,
      draw: () => (
        <ul
          class={`wall-list ${kind}`}
          style={{
            "--rows": rows,
            "--column": `${1.25 * columnEm}em`,
            "--row": `${ROW_EM}em`,
            fontSize: `${scale}em`,
          }}
        >
          {run.map((item) => (
            <li>{row(item)}</li>
          ))}
        </ul>
      ),
    };
  });
}

const Name = ({ children }: { children?: string }) => <bdi class="name clipped">{children}</bdi>;

export function entrantSlides({ entrants }: Tournament, room: Room): Slide[] {
  const items = alphabetical(entrants.filter(({ attendance }) => attendance !== "withdrawn"));
  const title = t("wall.entered", { count: items.length });
  if (items.length === 0) return [{ title, draw: () => null }];
  const nameOf = ({ name }: { name: string }) => name;
  return listSlides(
    { title, items, columnEm: widthOf(items) + 1.5, nameOf, row: ({ name }) => <Name>{name}</Name> },
    room,
  );
}

export function pairingSlides(tournament: Tournament, pairings: Pairing[], room: Room): Slide[] {
  const game = gameAt(tournament);
  const items = byName(tournament, pairings);
  const slides = (columnEm: number, roomy: boolean) => {
    const boardName = ({ board }: Pairing) => (roomy ? t("playing.board", { board }) : formatNumber(board));
    const row = ({ entrant, pairing, seat, opponent }: Placing) => (
      <>
        <Name>{entrant.name}</Name>
        <strong class="board">{opponent ? boardName(pairing) : t("event.bye")}</strong>
        <span class="side">
          {opponent && <game.SeatIcon seat={seat} />}
          {opponent && <span class="clipped">{seatName(game, seat)}</span>}
        </span>
        {roomy && (
          <span class="opponent clipped">
            {opponent &&
              rich("wall.against", { fate: fateOf(pairing, entrant.id), name: <bdi>{opponent.name}</bdi> })}
          </span>
        )}
      </>
    );
    const nameOf = ({ entrant }: Placing) => entrant.name;
    return listSlides(
      { title: t("wall.find_your_board"), kind: roomy ? "roomy" : "", items, columnEm, row, nameOf },
      room,
    );
  };
  const nameEm = widthOf(tournament.entrants);
  const roomy = slides(2 * nameEm + 14.5, true);
  return roomy.length > MOST_ROOMY_SLIDES ? slides(nameEm + 7, false) : roomy;
}

export function standingSlides(tournament: Tournament, room: Room): Slide[] {
  const entrants = entrantsById(tournament);
  const ranking = (
    title: string,
    items: { rank: number; name?: string; points: number }[],
    scored: boolean,
  ) => {
    const row = ({ rank, name, points }: (typeof items)[number]) => (
      <>
        <span class="rank">{formatNumber(rank)}</span>
        <Name>{name}</Name>
        {scored && <strong>{pointsName(points)}</strong>}
      </>
    );
    return listSlides({ title, items, columnEm: widthOf(items) + 5.5, row }, room);
  };
  const players = tournament.standings.map((each) => ({ ...each, name: entrants.get(each.entrant)?.name }));
  const most = tournament.status === "finished" ? Infinity : MOST_INTERIM_SLIDES;
  const groups = tournament.teams.map((each) => ({ ...each, name: each.team }));
  return [
    ...ranking(t("event.standings"), players, hasPoints(tournament)).slice(0, most),
    ...(groups.length > 1 ? ranking(t("event.group_standings"), groups, true) : []),
  ];
}

/** The top boards, in one row or two, whichever shows them larger. */
export function boardSlides(tables: SmallBoard[], room: Room): Slide[] {
  const most = 2 * fitting(room.width, BOARD_EM);
  return runsOf(tables.slice(0, most * MOST_BOARD_SLIDES), most).map((run) => {
    const sideIn = (rows: number) =>
      Math.min(room.width / Math.ceil(run.length / rows), room.height / rows - BOARD_CAPTION_EM);
    const rows = sideIn(1) >= sideIn(2) ? 1 : 2;
    return {
      title: t("lesson.boards"),
      draw: () => (
        <div style={{ "--side": `${sideIn(rows)}em`, "--columns": Math.ceil(run.length / rows) }}>
          <Boards tables={run} />
        </div>
      ),
    };
  });
}
