import type { ComponentChildren } from "preact";
import type { Cell } from "../Grid";

const NUDGES: [name: string, arrow: string, step: Cell][] = [
  ["left", "←", [0, -1]],
  ["up", "↑", [-1, 0]],
  ["down", "↓", [1, 0]],
  ["right", "→", [0, 1]],
];

interface Props {
  move: string;
  legal: boolean;
  sidewaysOnly: boolean;
  /** The magnified view. */
  children: ComponentChildren;
  onNudge(step: Cell): void;
  onPlay(): void;
  onCancel(): void;
}

/** Finger-sized controls to correct and confirm a move on a board of small cells. */
export function AimBar({ move, legal, sidewaysOnly, children, onNudge, onPlay, onCancel }: Props) {
  return (
    <section class="aim-bar card" aria-label="Aim">
      {children}
      <div class="buttons">
        {NUDGES.filter(([, , [down]]) => !(sidewaysOnly && down)).map(([name, arrow, step]) => (
          <button type="button" class="button" aria-label={`Aim ${name}`} onClick={() => onNudge(step)}>
            {arrow}
          </button>
        ))}
      </div>
      <div class="buttons">
        <button type="button" class="button" onClick={onCancel}>
          Cancel
        </button>
        <button type="button" class="button primary" disabled={!legal} onClick={onPlay}>
          Play {move}
        </button>
      </div>
    </section>
  );
}
