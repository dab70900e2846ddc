/** The board, with the graph, the figures and the turning points that lead around it. */

import { useMemo, useRef, useState } from "preact/hooks";
import type { Player, Table } from "../../api/types";
import { gameNamed, seatName } from "../../games/catalogue";
import { MoveText } from "../../games/MoveText";
import { analysisPath, tablePath } from "../../links";
import { nameAt, seatOf } from "../../live/words";
import { facts, t } from "../../text";
import { formatNumber, formatPercent } from "../../text/format";
import { Alert } from "../../ui/errors";
import { MoveTree, useWriter } from "../analysis/MoveTree";
import { glyphOf } from "../analysis/signs";
import { Here, Steps } from "../analysis/steps";
import type { Chapter, MoveNode } from "../analysis/tree";
import { useWalk } from "../analysis/useWalk";
import { PlainBoard } from "../PlainBoard";
import type { Judgement, Review, ReviewedMove } from "./api";
import { Fault, whyItWasWrong } from "./Fault";
import { Graph } from "./Graph";
import { judged, SIGNS, turningPoints } from "./judged";
import { useSecondLook } from "./useSecondLook";

interface Props {
  review: Review;
  table: Table;
  played: Chapter;
  player: Player | null;
}

export function ReviewedGame({ review, table, played, player }: Props) {
  const game = gameNamed(played.game);
  const mySeat = seatOf(table, player);
  const chapter = useMemo(() => judged(played, review), [played, review]);
  const plies = chapter.nodes.length - 1;
  const points = turningPoints(review, mySeat).filter((ply) => ply <= plies);
  const walk = useWalk(chapter, () => {}, points[0] ?? plies);
  const write = useWriter(chapter);
  const ply = walk.node.id;
  const made = review.moves[ply - 1];
  const fault = made?.judgement ? made : undefined;
  const look = useSecondLook(chapter, walk, fault);
  const [viewpoint, setViewpoint] = useState(mySeat ?? 0);
  const [dock, setDock] = useState<HTMLElement | null>(null);
  const stage = useRef<HTMLDivElement>(null);
  const nextPoint = points[points.indexOf(ply) + 1];
  const { position, error } = look.shown;

  function show(point: number) {
    walk.goTo(point);
    stage.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class="analysis-board review-page">
      <div ref={stage} class="analysis-stage">
        <div class="board-column">
          {position && (
            <PlainBoard
              game={chapter.game}
              position={position}
              viewpoint={viewpoint}
              dock={dock}
              {...look.board}
            />
          )}
        </div>
      </div>
      <div class="analysis-side stack">
        <div ref={setDock} class="dock" />
        <Alert message={error} />
        <div class="card">
          <Steps
            walk={walk}
            stage={stage}
            onFlip={game.flips ? () => setViewpoint(1 - viewpoint) : undefined}
          >
            {null}
          </Steps>
          {fault ? (
            <Fault
              chapter={chapter}
              fault={fault}
              written={write(walk.node, true)}
              look={look}
              onNext={points.includes(ply) && nextPoint ? () => show(nextPoint) : undefined}
            />
          ) : (
            <Here game={game} walk={walk} write={write} />
          )}
        </div>
        <div class="card stack review-part">
          <h1>{t("review.title")}</h1>
          {plies > 0 && (
            <Graph review={review} side={seatName(game, 0)} plies={plies} ply={ply} onPly={walk.goTo} />
          )}
          <Figures review={review} table={table} />
        </div>
        <section class="card stack review-part" aria-label={t("review.turning_points")}>
          <h2>{t("review.turning_points")}</h2>
          {!points.length && <p class="muted">{t("review.no_faults")}</p>}
          {points.map((point) => {
            const move = review.moves[point - 1] as ReviewedMove;
            const who = move.seat === mySeat ? t("review.you") : nameAt(table, move.seat);
            return (
              <button
                key={point}
                type="button"
                class="turning-point"
                aria-current={point === ply}
                onClick={() => show(point)}
              >
                <strong>
                  <MoveText text={facts(write(chapter.nodes[point] as MoveNode, true), who)} />
                </strong>{" "}
                <span>
                  <MoveText text={whyItWasWrong(move)} />
                </span>
              </button>
            );
          })}
        </section>
        {plies > 0 && <MoveTree walk={walk} write={write} />}
        <div class="buttons">
          <a class="button" href={analysisPath({ table: table.id, ply })}>
            {t("analysis.analyse")}
          </a>
          <a class="button" href={tablePath(table.id)}>
            {t("analysis.to_game")}
          </a>
        </div>
      </div>
    </div>
  );
}

function Figures({ review: { accuracy, moves }, table }: Pick<Props, "review" | "table">) {
  const kinds = Object.keys(SIGNS) as Judgement[];
  return (
    <table class="review-figures">
      <thead>
        <tr>
          <td />
          <th scope="col">{t("review.accuracy")}</th>
          {kinds.map((kind) => (
            <th
              key={kind}
              scope="col"
              class={kind}
              title={t(`review.judged.${kind}`)}
              aria-label={t(`review.judged.${kind}`)}
            >
              {glyphOf(SIGNS[kind])}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {accuracy.map((own, seat) => {
          const { SeatIcon } = gameNamed(table.game);
          return (
            <tr key={seat}>
              <th scope="row">
                <SeatIcon seat={seat} /> {nameAt(table, seat)}
              </th>
              <td>{own !== null && <strong>{formatPercent(own / 100)}</strong>}</td>
              {kinds.map((kind) => (
                <td key={kind}>
                  {formatNumber(moves.filter((move) => move.seat === seat && move.judgement === kind).length)}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
