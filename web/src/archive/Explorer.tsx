import { useMemo, useState } from "preact/hooks";
import { ChessBoard } from "../games/chess/ChessBoard";
import { SIDES, seatToMove } from "../games/chess/view";
import { IconButton } from "../ui/IconButton";
import { useFocusHaven } from "../ui/useFocusHaven";
import { useKeys } from "../ui/useKeys";
import type { Found } from "./api";
import { NextMoves } from "./NextMoves";
import { START_FEN, type Trail } from "./useTrail";

interface Props {
  trail: Trail;
  found?: Found;
  /** Whether `found` still tells of the position before. */
  stale: boolean;
}

export function Explorer({ trail: { here, visit, back, forward }, found, stale }: Props) {
  const [viewpoint, setViewpoint] = useState(0);
  const flip = () => setViewpoint(1 - viewpoint);
  const restart = () => visit({ fen: START_FEN });
  useKeys({ ArrowLeft: back, ArrowRight: forward, f: flip });
  const haven = useFocusHaven<HTMLHeadingElement>();
  const position = found?.position;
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
    <section class="explorer" aria-label="Position explorer">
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
        <nav class="explorer-steps" aria-label="Positions visited">
          <IconButton
            icon="first"
            label="Starting position"
            disabled={here.fen === START_FEN}
            onClick={restart}
          />
          <IconButton icon="previous" label="Back" disabled={!back} onClick={() => back?.()} />
          <IconButton icon="next" label="Forward" disabled={!forward} onClick={() => forward?.()} />
          <IconButton icon="flip" label="Flip board" onClick={flip} />
        </nav>
      </div>
      <div class="explorer-side card stack">
        <h2 ref={haven} tabIndex={-1}>
          {position ? `${SIDES[seatToMove(position.view)]} to move` : "Position"}
        </h2>
        {found && position && <NextMoves key={position.view.fen} moves={found.moves} onPlay={play} />}
        <form class="explorer-fen" onSubmit={paste}>
          <label class="field">
            FEN
            <input
              name="fen"
              ref={useFenField(here.fen)}
              onFocus={(event) => event.currentTarget.select()}
              autocomplete="off"
              spellcheck={false}
            />
          </label>
          <button type="submit" class="button">
            Show
          </button>
        </form>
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
