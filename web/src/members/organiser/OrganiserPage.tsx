/** The desk of an organiser or a teacher, which lays out its panels and keeps them in step. */

import "./organiser.css";
import { useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import type { Me } from "../../api/types";
import { t } from "../../text";
import { useTitle } from "../../ui/frames";
import { type Card, fetchGroups } from "./api";
import { Cards, useCards } from "./Cards";
import { ClassList } from "./ClassList";
import { ClubLanguage } from "./ClubLanguage";
import { ClubSettings } from "./ClubSettings";
import { DeskContext } from "./desk";
import { Groups } from "./Groups";
import { Members } from "./Members";
import { StaffLog } from "./StaffLog";
import { UnfinishedGames } from "./UnfinishedGames";

export function OrganiserPage({ me }: { me: Me }) {
  useTitle(t(me.organiser ? "organiser.organiser" : "desk.classes"));
  const { cards, add, discard } = useCards();
  // A ban ends games, and a setting can shut out guests, so every list is fetched again after any change.
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((changes) => changes + 1);
  const [focusRequests, setFocusRequests] = useState(0);
  const { value: groups, error } = useFetched(fetchGroups, [changes]);

  /** The page moves on to new cards, unless that would hide the rows that were refused. */
  function showCards(cards: Card[], someRefused = false) {
    add(cards);
    changed();
    setFocusRequests(someRefused ? 0 : focusRequests + 1);
  }

  if (!groups && !error) return null;
  return (
    <DeskContext.Provider value={{ me, groups: groups ?? [], changes, changed, showCards }}>
      <div class="desk page stack">
        <h1>{t(me.organiser ? "organiser.organisers_desk" : "desk.teachers_desk")}</h1>
        <div class="panels">
          {(me.organiser || Boolean(groups?.length)) && (
            <ClassList onEnrolled={({ cards, refused }) => showCards(cards, refused.length > 0)} />
          )}
          {me.organiser && <ClubSettings onChange={changed} />}
        </div>
        {cards.length > 0 && <Cards cards={cards} focusRequests={focusRequests} onDiscard={discard} />}
        <div class="panels">
          <div class="stack">
            <Groups error={error} />
            {me.organiser && <ClubLanguage />}
            {me.organiser && <UnfinishedGames changes={changes} onChange={changed} />}
          </div>
          <Members />
        </div>
        {me.organiser && <StaffLog />}
      </div>
    </DeskContext.Provider>
  );
}
