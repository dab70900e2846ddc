/** Shows moves as the reader likes them written. */

import { usePreference } from "../preferences/store";
import { withFigurines } from "./chess/figurines";

/** `text` is one move, or any words with moves among them. */
export function MoveText({ text }: { text?: string | null }) {
  const [figurines] = usePreference("figurines");
  return <>{figurines && text ? withFigurines(text) : text}</>;
}
