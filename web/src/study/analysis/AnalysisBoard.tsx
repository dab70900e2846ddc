/** A chapter on a board, with its tree of variations and the tools to go over it. */

import "./analysis.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameNamed } from "../../games/catalogue";
import type { Mark } from "../../games/game";
import { Palette, Pencil, usePen } from "../../games/marks/MarkTools";
import { t } from "../../text";
import { Alert } from "../../ui/errors";
import { EngineLines } from "../engine/EngineLines";
import { EvalBar } from "../engine/EvalBar";
import { useAnalysis } from "../engine/useAnalysis";
import { OpeningName, useOpening } from "../engine/useOpening";
import { PlainBoard } from "../PlainBoard";
import { LineTools, NoteFields } from "./editing";
import { MoveTree, useWriter } from "./MoveTree";
import { PlayedHere } from "./PlayedHere";
import { Here, Steps } from "./steps";
import { TakeAway } from "./TakeAway";
import { annotated, type Chapter, type MoveNode, type Notes, ROOT } from "./tree";
import { useWalk } from "./useWalk";

/** Where the board stands. */
export interface Place {
  node: MoveNode;
  /** From the chapter's start, spelt as in `legal_moves`. */
  moves: string[];
  marks: Mark[];
  viewpoint: number;
  /** Plays a move here, as if on the board. */
  play(move: string): void;
}

/** Give it a `key` for each chapter, so that another one starts afresh. */
export interface AnalysisBoardProps {
  chapter: Chapter;
  onChange(chapter: Chapter): void;
  /** Moves may still be tried, but they stay on this board and `onChange` is never called. */
  readOnly?: boolean;
  /** The id of the node to start at. By default the root. */
  startAt?: number;
  /** The seat whose side is nearest at first. */
  startViewpoint?: number;
  onPlace?(place: Place): void;
  /** They go in the side panel. */
  children?: ComponentChildren;
}

export function AnalysisBoard({
  startAt = ROOT.id,
  startViewpoint = 0,
  onPlace,
  children,
  ...props
}: AnalysisBoardProps) {
  const [chapter, onNodes] = useNodes(props);
  const game = gameNamed(chapter.game);
  const walk = useWalk(chapter, onNodes, startAt);
  const { node, moves, shown } = walk;
  const { position } = shown;
  const write = useWriter(chapter);
  const [viewpoint, setViewpoint] = useState(startViewpoint);
  const [pen, setPen] = usePen();
  const [dock, setDock] = useState<HTMLElement | null>(null);
  const [noting, setNoting] = useState(false);
  const [exploring, setExploring] = useState(false);
  const [advised, setAdvised] = useState(false);
  const analysis = useAnalysis(chapter.game, chapter.options, moves, advised);
  const opening = useOpening(chapter.game, chapter.options, moves);

  const annotate = (notes: Partial<Notes>) => onNodes(annotated(chapter.nodes, node.id, notes));
  const best = analysis.lines[0]?.moves[0];
  const advice = best && position && !shown.stale ? game.moveMark?.(best, position.view) : undefined;
  const onMarks = (marks: Mark[]) => annotate({ marks: marks.filter((mark) => mark !== advice) });
  const stage = useRef<HTMLDivElement>(null);
  const playNow = useRef(walk.play);
  playNow.current = walk.play;
  const play = (move: string) => void playNow.current([move]);
  useLayoutEffect(() => onPlace?.({ node, moves, marks: node.marks, viewpoint, play }), [node, viewpoint]);

  return (
    <div class="analysis-board">
      <div ref={stage} class="analysis-stage">
        <div class="board-column">
          {position && (
            <PlainBoard
              game={chapter.game}
              position={position}
              viewpoint={viewpoint}
              legalMoves={shown.legalMoves}
              pendingMove={shown.pendingMove}
              onMove={play}
              marks={shown.stale ? [] : node.marks.concat(advice ?? [])}
              onMarks={shown.stale ? undefined : onMarks}
              {...pen}
              dock={dock}
            />
          )}
        </div>
        {advised && (
          <div class="bar-column">
            <EvalBar game={game} analysis={analysis} viewpoint={viewpoint} />
          </div>
        )}
      </div>
      <div class="analysis-side stack">
        <div ref={setDock} class="dock" />
        <Alert message={walk.refusal ?? shown.error} />
        {shown.error && (
          <button type="button" class="button" onClick={shown.retry}>
            {t("analysis.retry")}
          </button>
        )}
        <div class="card">
          <Steps
            walk={walk}
            stage={stage}
            onFlip={game.flips ? () => setViewpoint(1 - viewpoint) : undefined}
          >
            <Pencil pen={pen} onPen={setPen} />
          </Steps>
          <Palette pen={pen} onPen={setPen} marks={node.marks} onMarks={onMarks} />
          <Here game={game} walk={walk} write={write} />
          {advised && <EngineLines game={game} analysis={analysis} onPlay={walk.play} />}
          <MoveTree walk={walk} write={write} />
          {!props.readOnly && <LineTools nodes={chapter.nodes} walk={walk} write={write} onNodes={onNodes} />}
        </div>
        <div class="buttons">
          <Toggle label={t("analysis.engine")} on={advised} onChange={setAdvised} />
          {game.explorerFen && (
            <Toggle label={t("analysis.explorer")} on={exploring} onChange={setExploring} />
          )}
          {!props.readOnly && <Toggle label={t("analysis.notes")} on={noting} onChange={setNoting} />}
        </div>
        {noting && !props.readOnly && <NoteFields node={node} onNotes={annotate} />}
        {exploring && position && game.explorerFen && (
          <PlayedHere fen={game.explorerFen(position.view)} onPlay={(move) => shown.stale || play(move)} />
        )}
        <OpeningName name={opening} />
        {children}
        {position && <TakeAway chapter={chapter} moves={moves} position={position} />}
      </div>
    </div>
  );
}

/** The chapter as shown, and how to change its nodes. What is tried in a read-only one lasts until that changes. */
function useNodes({
  chapter,
  onChange,
  readOnly,
}: Pick<AnalysisBoardProps, "chapter" | "onChange" | "readOnly">) {
  const [tried, setTried] = useState<{ over: MoveNode[]; nodes: MoveNode[] }>();
  const change = (nodes: MoveNode[]) =>
    readOnly ? setTried({ over: chapter.nodes, nodes }) : onChange({ ...chapter, nodes });
  return [
    readOnly && tried?.over === chapter.nodes ? { ...chapter, nodes: tried.nodes } : chapter,
    change,
  ] as const;
}

function Toggle({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <button type="button" class="button" aria-pressed={on} onClick={() => onChange(!on)}>
      {label}
    </button>
  );
}
