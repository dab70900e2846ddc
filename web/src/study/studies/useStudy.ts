/** A study, the chapter that is open, and the saving of changes to it. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Chapter } from "../analysis/tree";
import { fetchChapter, fetchStudy, type Study, studyPath } from "./api";
import { Outbox } from "./outbox";

interface Open {
  id: string;
  chapter: Chapter;
  /** It differs for each opening, and not when the chapter is kept apart under another id. */
  key: number;
}

export function useStudy(id: string, playerId: string) {
  const [study, setStudy] = useState<Study>();
  const [open, setOpen] = useState<Open>();
  const [error, setError] = useState<string>();
  const [keptApart, setKeptApart] = useState(false);
  const [, redraw] = useState({});
  const openings = useRef(0);

  const outbox: Outbox = useMemo(
    () =>
      new Outbox(playerId, id, {
        onStatus: () => redraw({}),
        onKeptApart(study, oldId, newId) {
          const chapter = outbox.unsent(newId) as Chapter;
          setStudy(study);
          setKeptApart(true);
          setOpen((open) => (open?.id === oldId ? { ...open, id: newId, chapter } : open));
        },
      }),
    [],
  );

  /** Reads the study afresh and opens that chapter, or failing that its first. */
  async function show(chapterId?: string | null) {
    const key = ++openings.current;
    try {
      await outbox.flush();
      const fresh = await fetchStudy(id);
      const listed = fresh.chapters.find((each) => each.id === chapterId) ?? fresh.chapters[0];
      const saved = listed && (await fetchChapter(id, listed.id));
      if (key !== openings.current) return;
      if (listed && saved) outbox.noteOpening(listed.id, saved.version);
      setStudy(fresh);
      setOpen(listed && saved && { id: listed.id, chapter: outbox.unsent(listed.id) ?? saved.chapter, key });
      setError(undefined);
    } catch (error) {
      setError((error as Error).message);
    }
  }

  useEffect(() => {
    show(new URLSearchParams(location.search).get("chapter"));
    addEventListener("online", () => outbox.flush());
    // A phone may end a hidden page with no further word.
    document.addEventListener("visibilitychange", () => document.hidden && outbox.leave());
    addEventListener("beforeunload", (event) => outbox.leave() || event.preventDefault());
  }, []);

  useEffect(() => {
    if (open) history.replaceState(null, "", studyPath(id, open.id));
  }, [open?.id]);

  function change(chapter: Chapter) {
    if (!open) return;
    setOpen({ ...open, chapter });
    outbox.put(open.id, chapter);
  }

  return {
    study,
    open,
    error,
    keptApart,
    outbox,
    setStudy,
    show,
    change,
    dismiss: () => setKeptApart(false),
  };
}

export type OpenStudy = ReturnType<typeof useStudy>;
