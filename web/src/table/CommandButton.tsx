import type { Command, Table } from "../api/types";
import type { Connection } from "./useTable";

/** What this device may do. A spectator is allowed nothing. */
export interface Actor {
  seated: boolean;
  allowed: Command[];
  send(type: Command): void;
}

export function actorAt(table: Table, seat: number | null, act: Connection["act"]): Actor {
  return {
    seated: seat !== null,
    allowed: (seat !== null && table.allowed[seat]) || [],
    // Should it arrive late, a takeback must not undo some other move.
    send: (type) => act({ type, version: type.endsWith("takeback") ? table.version : undefined }),
  };
}

interface Props {
  actor: Actor;
  type: Command;
  tone?: "primary" | "danger";
  children: string;
}

/** It shows only while the server allows its action. */
export function CommandButton({ actor, type, tone, children }: Props) {
  if (!actor.allowed.includes(type)) return null;
  return (
    <button type="button" class={`button ${tone ?? ""}`} onClick={() => actor.send(type)}>
      {children}
    </button>
  );
}
