/** Chess in words, for a screen reader. */

import { t } from "../../text";
import type { Man } from "./view";

const SAN = /^([KQRBN]?)([a-h]?[1-8]?)(x?)([a-h][1-8])(?:=(.))?/;

/** "Nxf3+" is "knight takes f3, check". */
export function speak(san: string): string {
  const move = san.startsWith("O-O") ? castling(san) : step(san);
  if (san.endsWith("#")) return t("chess.spoken.checkmate", { move });
  return san.endsWith("+") ? t("chess.spoken.check", { move }) : move;
}

function castling(san: string): string {
  return t(san.startsWith("O-O-O") ? "chess.spoken.queenside" : "chess.spoken.kingside");
}

function step(san: string): string {
  const [, letter, from = "", capture, to = san, promotion] = SAN.exec(san) ?? [];
  const takes = Boolean(capture);
  if (promotion)
    return t("chess.spoken.promotion", { takes, from, to, piece: pieceName(promotion.toLowerCase()) });
  if (!letter) return t("chess.spoken.pawn", { takes, from, to });
  const piece = pieceName(letter.toLowerCase());
  return from
    ? t("chess.spoken.piece_from", { takes, piece, from, to })
    : t("chess.spoken.piece", { takes, piece, to });
}

export function pieceName(type: string): string {
  return t("chess.piece", { type });
}

export function nameOf({ seat, type }: Man): string {
  return t(seat === 0 ? "chess.white_piece" : "chess.black_piece", { type });
}
