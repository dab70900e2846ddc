import "./organiser.css";
import { useState } from "preact/hooks";
import type { Enrolment } from "../api/organiser";
import { useTitle } from "../ui/useTitle";
import { Cards } from "./Cards";
import { ClassList } from "./ClassList";
import { ClubSettings } from "./ClubSettings";
import { Games } from "./Games";
import { Members } from "./Members";
import { useCards } from "./useCards";

export function OrganiserPage() {
  useTitle("Organiser");
  const { cards, add, discard } = useCards();
  // A ban ends games, and a setting can shut out guests, so every list is fetched again after any change.
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((changes) => changes + 1);
  const [calls, setCalls] = useState(0);

  /** The page moves on to new cards, unless that would hide the rows that were refused. */
  function deal({ cards, refused }: Enrolment) {
    add(cards);
    changed();
    setCalls(refused.length > 0 ? 0 : calls + 1);
  }

  return (
    <div class="desk page stack">
      <h1>Organiser's desk</h1>
      <div class="panels">
        <ClassList onEnrolled={deal} />
        <ClubSettings onChange={changed} />
      </div>
      {cards.length > 0 && <Cards cards={cards} calls={calls} onDiscard={discard} />}
      <div class="panels">
        <Members
          changes={changes}
          onChange={changed}
          onCard={(card) => deal({ cards: [card], refused: [] })}
        />
        <Games changes={changes} onChange={changed} />
      </div>
    </div>
  );
}
