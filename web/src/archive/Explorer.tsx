/** The chess explorer: a board to move on, and what was played from its position. */

import { useMemo, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { ChessBoard } from "../games/chess/ChessBoard";
import { START_FEN } from "../games/chess/setUp";
import { type ChessView, seatToMove } from "../games/chess/view";
import { analysisPath } from "../links";
import { t } from "../text";
import { IconButton } from "../ui/buttons";
import { useFocusFallback, useKeys } from "../ui/keyboard";
import type { Found } from "./api";
import { NextMoves } from "./NextMoves";

/** The schema leaves a view open, since only its game knows it. */
type Position = Omit<Schemas["Diagram"], "view"> & { view: ChessView };

interface ExplorerProps {
  visited: VisitedPositions;
  found?: Found;
  /** Whether `found` still tells of the position before. */
  stale: boolean;
}

export function Explorer({ visited: { here, visit, back, forward }, found, stale }: ExplorerProps) {
  const [viewpoint, setViewpoint] = useState(0);
  const flip = () => setViewpoint(1 - viewpoint);
  const restart = () => visit({ fen: START_FEN });
  useKeys({ ArrowLeft: back, ArrowRight: forward, f: flip });
  const focusFallback = useFocusFallback<HTMLHeadingElement>();
  const position = found?.position as Position | null | undefined;
  const legalMoves = useMemo(() => Object.keys((!stale && position?.legal_moves) || {}), [position, stale]);

  function play(move: string) {
    const fen = position?.legal_moves[move];
    if (fen && !stale) visit({ fen, move });
  }

  function paste(event: SubmitEvent) {
    event.preventDefault();
    const fen = `${new FormData(event.target as HTMLFormElement).get("fen")}`.trim();
    visit({ fen: fen || START_FEN });
  }

  return (
    <section class="explorer" aria-label={t("explorer.position_explorer")}>
      <div>
        {position && (
          <ChessBoard
            view={{ ...position.view, last_move: (!stale && here.move) || null }}
            viewpoint={viewpoint}
            seat={seatToMove(position.view)}
            legalMoves={legalMoves}
            pendingMove={
              stale && here.move && position.legal_moves[here.move] === here.fen ? here.move : null
            }
            onMove={play}
            mayPremove={false}
            premove={null}
            onPremove={() => {}}
            hint={null}
          />
        )}
        <nav class="explorer-steps" aria-label={t("explorer.positions_visited")}>
          <IconButton
            icon="first"
            label={t("explorer.starting_position")}
            disabled={here.fen === START_FEN}
            onClick={restart}
          />
          <IconButton icon="previous" label={t("explorer.back")} disabled={!back} onClick={() => back?.()} />
          <IconButton
            icon="next"
            label={t("explorer.forward")}
            disabled={!forward}
            onClick={() => forward?.()}
          />
          <IconButton icon="flip" label={t("explorer.flip_board")} onClick={flip} />
        </nav>
      </div>
      <div class="explorer-side card stack">
        <h2 ref={focusFallback} tabIndex={-1}>
          {position
            ? seatToMove(position.view) === 0
              ? t("explorer.white_to_move")
              : t("explorer.black_to_move")
            : t("explorer.position")}
        </h2>
        {found && position && <NextMoves key={position.view.fen} moves={found.moves} onPlay={play} />}
        <form class="explorer-fen" onSubmit={paste}>
          <label class="field">
            {t("explorer.fen")}
            <input
              name="fen"
              ref={useFenField(here.fen)}
              onFocus={(event) => event.currentTarget.select()}
              autocomplete="off"
              spellcheck={false}
            />
          </label>
          <button type="submit" class="button">
            {t("explorer.show")}
          </button>
        </form>
        {position && (
          <a class="button" href={analysisPath({ game: "chess", fen: position.view.fen })}>
            {t("analysis.analyse")}
          </a>
        )}
      </div>
    </section>
  );
}

/** Shows each new position, and otherwise leaves alone what is being typed. */
function useFenField(fen: string) {
  return useMemo(
    () => (field: HTMLInputElement | null) => {
      if (field) field.value = fen;
    },
    [fen],
  );
}

/** `move` led here, in UCI. */
interface Step {
  fen: string;
  move?: string;
}

interface VisitedPositions {
  here: Step;
  visit(step: Step): void;
  back?(): void;
  forward?(): void;
}

/** The positions visited in the explorer. As in a browser, a new one replaces those that lay ahead. */
export function useVisitedPositions(fen = START_FEN): VisitedPositions {
  const [{ steps, at }, setVisited] = useState<{ steps: Step[]; at: number }>({ steps: [{ fen }], at: 0 });
  const goTo = (to: number) => (steps[to] ? () => setVisited({ steps, at: to }) : undefined);
  return {
    here: steps[at] as Step,
    visit: (step) => setVisited({ steps: [...steps.slice(0, at + 1), step], at: at + 1 }),
    back: goTo(at - 1),
    forward: goTo(at + 1),
  };
}
