import "./organiser.css";
import { useState } from "preact/hooks";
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
  // A ban ends games, and so does shutting out guests, so every list is fetched again after any change.
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((changes) => changes + 1);
  return (
    <div class="desk page stack">
      <h1>Organiser's desk</h1>
      <div class="panels">
        <ClassList
          onCards={(cards) => {
            add(cards);
            changed();
          }}
        />
        <ClubSettings onChange={changed} />
      </div>
      {cards.length > 0 && <Cards cards={cards} onDiscard={discard} />}
      <div class="panels">
        <Members changes={changes} onChange={changed} onCard={(card) => add([card])} />
        <Games changes={changes} onChange={changed} />
      </div>
    </div>
  );
}
