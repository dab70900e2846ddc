/** The ways a player comes to a move: on the board, ahead of their turn, with a hint, or by typing. */

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Table } from "../api/types";
import { preference, usePreference } from "../preferences/store";
import { t } from "../text";
import { fetchHint } from "./api";
import { clockRunsFromMs, remainingMs } from "./countdown";
import { branchOf, type LiveTable } from "./TableSocket";
import type { Connection } from "./useTable";
import { isOut } from "./words";

export const NO_MOVES: string[] = [];

interface PendingMove {
  move: string;
  version: number;
  /** What the mover's clock showed as the move was made. */
  clockMs?: number;
}

export interface Moves {
  legal: string[];
  pending: PendingMove | null;
  /** Resolves to whether the move was accepted. */
  play(move: string): Promise<boolean>;
  /** Takes a move from the board: it is played, or else proposed if the player confirms each one. */
  choose(move: string): void;
  /** The move that waits to be confirmed. The server knows nothing of it, so the clock runs on. */
  proposed: string | null;
  retract(): void;
  /** Whether some move would draw if it were sent with a claim. */
  canClaim: boolean;
  /** While true, only those moves are legal here, and the next one carries the claim. */
  claiming: boolean;
  setClaiming(claiming: boolean): void;
}

/** The player's own moves: which the board may offer, and the one on its way to the server. */
export function useMoves(table: LiveTable, seat: number | null, act: Connection["act"]): Moves {
  const { version, turn, turnBeganMs } = table;
  const [sent, setSent] = useState<PendingMove | null>(null);
  const [claimVersion, setClaimVersion] = useState<number | null>(null);
  const pending = sent?.version === version && table.status === "playing" ? sent : null;
  const mayMove = turn === seat && !pending;
  const claiming = claimVersion === version;
  const offered = claiming ? table.claiming_moves : table.legal_moves;

  const [proposal, setProposal] = useState<Pick<PendingMove, "move" | "version"> | null>(null);
  const stands = mayMove && proposal?.version === version && offered.includes(proposal.move);
  const proposed = stands ? proposal.move : null;

  async function play(move: string) {
    if (pending) return false;
    setProposal(null);
    const budgetMs = table.running === seat ? table.clocks_ms?.[turn] : undefined;
    const made = { move, version, clockMs: budgetMs && remainingMs(budgetMs, clockRunsFromMs(table)) };
    const think_ms = turnBeganMs && Math.round(performance.now() - turnBeganMs);
    if (mayMove) setSent(made);
    const accepted = await act({ type: "move", move, version, claim_draw: claiming, think_ms });
    setSent((latest) => (latest === made ? null : latest));
    return accepted;
  }

  return {
    legal: mayMove && !proposed ? offered : NO_MOVES,
    pending,
    play,
    choose: (move) => (preference("confirm_moves") ? setProposal({ move, version }) : play(move)),
    proposed,
    retract: () => setProposal(null),
    canClaim: mayMove && table.claiming_moves.length > 0,
    claiming,
    setClaiming: (wanted) => setClaimVersion(wanted ? version : null),
  };
}

/** A move, and the one turn it is meant for: after so many of the player's own moves, with no takeback between. */
interface Plan {
  move: string;
  branch: number;
  afterMoves: number;
}

interface Premove {
  allowed: boolean;
  move: string | null;
  choose(move: string | null): void;
}

/** The move chosen for the player's next turn. Their tabs share it, and if several send it, it still plays once. */
export function usePremove(table: Table, mySeat: number | null, moves: Moves): Premove {
  const [plan, setPlan] = useState<Plan | null>(null);
  const tabs = useMemo(() => new BroadcastChannel(`premove ${table.id} ${mySeat}`), [table.id, mySeat]);
  useEffect(() => {
    tabs.onmessage = ({ data }) => setPlan(data);
    return () => tabs.close();
  }, [tabs]);

  const [wanted] = usePreference("premoves");
  const [confirming] = usePreference("confirm_moves");
  // A premove would be played unconfirmed.
  const enabled =
    wanted && !confirming && mySeat !== null && table.status === "playing" && !isOut(table, mySeat);
  const myTurn = table.turn === mySeat && !moves.pending;
  const branch = branchOf(table);
  const afterMoves = table.movers.filter((seat) => seat === mySeat).length + (moves.pending ? 1 : 0);
  const move = enabled && plan?.branch === branch && plan.afterMoves === afterMoves ? plan.move : null;

  // A layout effect waits for no frame, so the move costs no time and also goes from a hidden tab.
  useLayoutEffect(() => {
    if (!myTurn || !plan) return;
    setPlan(null);
    if (move && moves.legal.includes(move)) moves.play(move);
  }, [myTurn, plan]);

  function choose(move: string | null) {
    const chosen = move ? { move, branch, afterMoves } : null;
    setPlan(chosen);
    tabs.postMessage(chosen);
  }

  return { allowed: enabled && !myTurn, move, choose };
}

export interface Hint {
  /** Missing when no hint may be asked for. */
  ask?(): void;
  move: string | null;
  /** What to tell the player, from asking until the position changes. */
  words?: string;
}

export function useHint(table: Table, mySeat: number | null): Hint {
  const [last, setLast] = useState<{ version: number; move?: string; words: string }>();
  const { id, version } = table;
  if (!table.hints || table.status !== "playing" || table.turn !== mySeat) return { move: null };

  function ask() {
    setLast({ version, words: t("table.thinking") });
    fetchHint(id).then(
      ({ move, version, notation }) =>
        setLast({ version, move, words: t("table.hint_given", { move: notation }) }),
      (error: Error) => setLast({ version, words: error.message }),
    );
  }

  const current = last?.version === version ? last : undefined;
  return { ask, move: current?.move ?? null, words: current?.words };
}

/** The server reads the text as typed: in chess, "bxc3" and "Bxc3" are different moves. */
export function TypedMove({ example, onMove }: { example?: string; onMove(move: string): Promise<boolean> }) {
  const [text, setText] = useState("");

  async function submit(event: Event) {
    event.preventDefault();
    const move = text.trim();
    if (!move) return;
    setText("");
    if (!(await onMove(move))) setText((typedSince) => typedSince || move);
  }

  return (
    <form class="typed-move" onSubmit={submit}>
      <input
        aria-label={t("table.type_a_move")}
        placeholder={example ? t("table.type_a_move_like", { example }) : t("table.type_a_move")}
        autocapitalize="off"
        autocomplete="off"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}
