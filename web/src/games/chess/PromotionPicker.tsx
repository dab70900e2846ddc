import { useLayoutEffect, useState } from "preact/hooks";
import { Modal } from "../../ui/Modal";
import { Piece } from "./Piece";

const CHOICES = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

interface Props {
  seat: number;
  onPick(piece: string): void;
  onCancel(): void;
}

export function PromotionPicker({ seat, onPick, onCancel }: Props) {
  // Focus goes back to the board once the dialog has left the page.
  const [opener] = useState(document.activeElement as SVGElement | null);
  useLayoutEffect(() => () => queueMicrotask(() => opener?.focus()), []);

  return (
    <Modal title="Promote to" onClose={onCancel}>
      <div class="promotion">
        {Object.entries(CHOICES).map(([type, name]) => (
          <button type="button" onClick={() => onPick(type)}>
            <svg class="plinth" viewBox="0 0 40 40" aria-hidden="true">
              <Piece seat={seat} type={type} />
            </svg>
            {name}
          </button>
        ))}
      </div>
    </Modal>
  );
}
