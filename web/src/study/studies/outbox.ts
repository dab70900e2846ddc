/** Gets a study's changes to the server. Until they arrive they are kept in the browser, even past closing it. */

import { Refused } from "../../api/http";
import { t } from "../../text";
import type { Chapter } from "../analysis/tree";
import { addChapter, lastChapterId, MAX_NAME, type Study, saveChapter, saveOnLeaving } from "./api";

const QUIET_MS = 500;
const RETRY_MS = 3000;
const MOST_ON_LEAVING = 20_000; // characters, which are within a browser's 64 KiB in any script
const PASSING = ["unavailable", "rate_limited", "unauthorized"];

interface Draft {
  chapterId: string;
  /** What the changes were made to. */
  version: number;
  chapter: Chapter;
  /** It may have arrived unanswered, so it is sent again first: or we would take it for another tab's. */
  sent?: Chapter;
}

interface Listener {
  onStatus(): void;
  /** The chapter had been changed or deleted elsewhere, so this tab's is now a new one. */
  onKeptApart(study: Study, oldId: string, newId: string): void;
}

export class Outbox {
  /** Why the drafts have not arrived. */
  failure?: Error;
  /** By their keys in the browser's storage, which differ between tabs. */
  private readonly drafts = new Map<string, Draft>();
  private readonly versions = new Map<string, number>();
  private readonly prefix: string;
  private readonly studyId: string;
  private readonly listener: Listener;
  private sending = Promise.resolve();
  private timer?: number;

  constructor(playerId: string, studyId: string, listener: Listener) {
    this.prefix = `study.${playerId}.${studyId}.`;
    this.studyId = studyId;
    this.listener = listener;
    withStorage((storage) => {
      for (const key of Object.keys(storage).sort())
        if (key.startsWith(this.prefix)) this.drafts.set(key, JSON.parse(storage[key]));
    });
  }

  get isEmpty(): boolean {
    return this.drafts.size === 0;
  }

  unsent(chapterId: string): Chapter | undefined {
    return this.entryOf(chapterId)?.[1].chapter;
  }

  versionOf(chapterId: string): number | undefined {
    return this.versions.get(chapterId);
  }

  /** Says which version of a chapter is on the screen. */
  noteOpening(chapterId: string, version: number): void {
    this.versions.set(chapterId, version);
  }

  put(chapterId: string, chapter: Chapter): void {
    const [key, draft] = this.entryOf(chapterId) ?? [
      `${this.prefix}${Date.now() + Math.random()}`,
      { chapterId, chapter, version: this.versions.get(chapterId) ?? 0 },
    ];
    this.keep(key, Object.assign(draft, { chapter }));
    this.flushIn(QUIET_MS);
    this.listener.onStatus();
  }

  /** Of one chapter, or all. */
  discard(chapterId?: string): void {
    for (const [key, draft] of this.drafts) if (!chapterId || draft.chapterId === chapterId) this.drop(key);
  }

  /** Tries each draft. It never rejects. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.sending = this.sending.then(async () => {
      let failure: Error | undefined;
      for (const [key, draft] of [...this.drafts])
        await this.deliver(key, draft).catch((error: Error) => {
          failure = error;
        });
      this.failure = failure;
      if (failure && isPassing(failure)) this.flushIn(RETRY_MS);
      this.listener.onStatus();
    });
    return this.sending;
  }

  /** Sends what can outlive the page, and says whether that was everything. */
  leave(): boolean {
    const sendable = [...this.drafts].filter(
      ([, { chapter, sent }]) =>
        (sent ?? chapter) === chapter && JSON.stringify(chapter).length < MOST_ON_LEAVING,
    );
    for (const [key, draft] of sendable) {
      this.keep(key, Object.assign(draft, { sent: draft.chapter }));
      saveOnLeaving(this.studyId, draft.chapterId, draft.version, draft.chapter);
    }
    return sendable.length === this.drafts.size && (this.isEmpty || !this.failure);
  }

  private async deliver(key: string, draft: Draft): Promise<void> {
    while (this.drafts.has(key)) {
      const sent = draft.sent ?? draft.chapter;
      this.keep(key, Object.assign(draft, { sent }));
      try {
        draft.version = await saveChapter(this.studyId, draft.chapterId, draft.version, sent);
      } catch (error) {
        if (isPassing(error)) throw error;
        draft.sent = undefined;
        if (["stale_version", "not_found"].includes((error as Refused).code)) await this.keepApart(draft);
        else if (draft.chapter === sent) throw error;
        continue;
      }
      draft.sent = undefined;
      this.versions.set(draft.chapterId, draft.version);
      if (draft.chapter === sent) this.drop(key);
    }
  }

  private async keepApart(draft: Draft): Promise<void> {
    const oldId = draft.chapterId;
    const name = [...t("studies.other_version", { name: draft.chapter.name }).trim()]
      .slice(-MAX_NAME)
      .join("");
    const study = await addChapter(this.studyId, { ...draft.chapter, name });
    const chapterId = lastChapterId(study) as string;
    Object.assign(draft, { chapterId, version: 1, chapter: { ...draft.chapter, name } });
    this.versions.set(chapterId, 1);
    this.listener.onKeptApart(study, oldId, chapterId);
  }

  private entryOf(chapterId: string): [string, Draft] | undefined {
    return [...this.drafts].reverse().find(([, draft]) => draft.chapterId === chapterId);
  }

  private flushIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), ms);
  }

  private keep(key: string, draft: Draft): void {
    this.drafts.set(key, draft);
    withStorage((storage) => storage.setItem(key, JSON.stringify(draft)));
  }

  private drop(key: string): void {
    this.drafts.delete(key);
    withStorage((storage) => storage.removeItem(key));
  }
}

export function isPassing(error: unknown): boolean {
  return !(error instanceof Refused) || PASSING.includes(error.code);
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // It is full or forbidden. The page still asks before it is left with changes unsent.
  }
}
