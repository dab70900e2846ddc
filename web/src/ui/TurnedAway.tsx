import type { Refusal } from "../api/types";
import { DeadEnd } from "./DeadEnd";

/** What replaces a page whose socket the server will not serve. */
export function TurnedAway({ refusal: { code, message } }: { refusal: Refusal }) {
  if (code === "not_found") {
    return <DeadEnd title="No such game">Check that the whole link was copied, or ask for it again.</DeadEnd>;
  }
  const why = message.charAt(0).toUpperCase() + message.slice(1);
  return <DeadEnd title={why}>If you cannot sign in, ask the organiser.</DeadEnd>;
}
