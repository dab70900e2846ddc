import { Modal } from "../../ui/Modal";
import { Piece } from "./Piece";

const CHOICES = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

interface Props {
  seat: number;
  onPick(piece: string): void;
  onCancel(): void;
}

export function PromotionPicker({ seat, onPick, onCancel }: Props) {
  return (
    <Modal title="Promote to" onClose={onCancel}>
      <div class="promotion">
        {Object.entries(CHOICES).map(([type, name]) => (
          <button type="button" onClick={() => onPick(type)}>
            <svg viewBox="0 0 40 40" aria-hidden="true">
              <Piece seat={seat} type={type} />
            </svg>
            {name}
          </button>
        ))}
      </div>
    </Modal>
  );
}
