/**
 * How the visitor likes their pages. An account's choices are kept by the server and never by the browser, where the
 * next pupil would find them. Anyone else's are kept by the browser.
 */

import { useLayoutEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import type { Me, Schemas } from "../api/types";
import { deviceSwitch } from "../ui/preferences";

type Chosen = Schemas["Preferences"];
export type Preferences = Required<Chosen>;
type Name = keyof Preferences;

export const BOARDS: Preferences["board"][] = ["brown", "green", "blue", "purple", "grey"];
export const PIECE_SETS: Preferences["pieces"][] = ["classic", "simple"];

const DEFAULTS: Preferences = {
  language: null,
  board: "brown",
  pieces: "classic",
  coordinates: true,
  move_dots: true,
  figurines: false,
  auto_queen: false,
  confirm_moves: false,
  premoves: true,
  // The first release kept this one with the device.
  sound: deviceSwitch("sound", true),
  hide_ratings: false,
  quiet: false,
};

const KEY = "preferences";
const changes = new EventTarget();
let onServer = false;
/** What is safely kept, and the later choices that are on their way to it. */
let kept: Chosen = {};
const unsaved: Chosen[] = [];
let saving: Promise<unknown> = Promise.resolve();

/** Called once, before the first draw. */
export function adoptPreferences({ preferences }: Me): void {
  onServer = preferences !== null;
  kept = preferences ?? inBrowser();
  // The device may have been marked as shared since they were chosen.
  keepInBrowser(inBrowser());
  announce();
}

export function preference<N extends Name>(name: N): Preferences[N] {
  return Object.assign({}, DEFAULTS, kept, ...unsaved)[name];
}

/** It takes effect at once. If it cannot be saved it is undone, and the promise rejects with the reason. */
export async function choose<N extends Name>(name: N, value: Preferences[N]): Promise<void> {
  const change = { [name]: value };
  unsaved.push(change);
  announce();
  // In turn, or the first of two quick taps could arrive last.
  const saved = saving.then(() => save(change));
  saving = saved.catch(() => {});
  try {
    await saved;
    kept = { ...kept, ...change };
  } finally {
    unsaved.shift();
    announce();
  }
}

/** A choice that cannot be saved springs back. To say why, use `choose`. */
export function usePreference<N extends Name>(name: N): [Preferences[N], (value: Preferences[N]) => void] {
  const [value, setValue] = useState(() => preference(name));
  useLayoutEffect(() => {
    const follow = () => setValue(preference(name));
    changes.addEventListener("change", follow);
    return () => changes.removeEventListener("change", follow);
  }, [name]);
  return [value, (value) => choose(name, value).catch(() => {})];
}

/** Hands a guest's choices to the account that they have just made. If that fails, the sign-up still stands. */
export async function carryOverPreferences(): Promise<void> {
  if (onServer) return;
  await request("PATCH", "/me/preferences", kept).then(
    () => keepInBrowser({}),
    () => {},
  );
}

async function save(change: Chosen): Promise<void> {
  if (onServer) await request("PATCH", "/me/preferences", change);
  else keepInBrowser({ ...inBrowser(), ...change });
}

function announce(): void {
  document.documentElement.dataset.board = preference("board");
  changes.dispatchEvent(new Event("change"));
}

function inBrowser(): Chosen {
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "{}");
    return Object.fromEntries(Object.entries(stored).filter(isOffered));
  } catch {
    return {};
  }
}

function isOffered([name, value]: [string, unknown]): boolean {
  if (name === "language") return typeof value === "string";
  if (name === "board") return BOARDS.some((board) => board === value);
  if (name === "pieces") return PIECE_SETS.some((set) => set === value);
  return name in DEFAULTS && typeof value === "boolean";
}

/** A shared device forgets them with the tab. Where storage is forbidden, they last for the page. */
function keepInBrowser(chosen: Chosen): void {
  try {
    const shared = deviceSwitch("shared-device");
    (shared ? localStorage : sessionStorage).removeItem(KEY);
    (shared ? sessionStorage : localStorage).setItem(KEY, JSON.stringify(chosen));
  } catch {}
}
