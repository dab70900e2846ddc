import { IconButton } from "../ui/IconButton";
import { useKeys } from "../ui/useKeys";
import type { History } from "./useHistory";

/** The buttons and keys that change what the board shows. */
export function Steps({ history: { ply, atLatest, goTo }, onFlip }: { history: History; onFlip?(): void }) {
  const first = () => goTo(0);
  const previous = () => goTo(ply - 1);
  const next = () => goTo(ply + 1);
  const last = () => goTo(Infinity);
  useKeys({ Home: first, ArrowLeft: previous, ArrowRight: next, End: last, f: onFlip });
  return (
    <nav class={atLatest ? "steps" : "steps behind"} aria-label="Step through the game">
      <IconButton icon="first" label="Start" disabled={ply === 0} onClick={first} />
      <IconButton icon="previous" label="Previous move" disabled={ply === 0} onClick={previous} />
      <IconButton icon="next" label="Next move" disabled={atLatest} onClick={next} />
      <IconButton icon="last" label="Latest move" disabled={atLatest} onClick={last} />
      {onFlip && <IconButton icon="flip" label="Flip board" onClick={onFlip} />}
    </nav>
  );
}
