/** A table's chat: its lines, and the field to write one. */

import "./chat.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Player, Table } from "../api/types";
import { PlayerName } from "../members/players";
import { t } from "../text";
import { IconButton } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { type ChatLine, fetchChat, MAX_LINE_LENGTH, say } from "./api";
import { useUnread } from "./useUnread";

interface Props {
  table: Table;
  player: Player | null;
  seated: boolean;
  /** Rises whenever there may be a new line. */
  updates: number;
  /** Told how many new lines are off the screen. */
  onUnread(count: number): void;
}

export function Chat({ table, player, seated, updates, onUnread }: Props) {
  const { value: lines, error } = useLines(table, updates);
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [lines?.length]);
  const unread = useUnread(log, lines, player);
  useLayoutEffect(() => onUnread(unread), [unread]);
  return (
    <section class="chat card" aria-labelledby="chat">
      <h2 id="chat">{seated ? t("chat.chat") : t("chat.spectators_chat")}</h2>
      {/* It comes with its first lines in it, so that only later ones are announced. */}
      {lines && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <div ref={log} role="log" aria-live="polite" aria-label={t("chat.messages")} tabIndex={0}>
          {lines.map(({ number, player, room, text }) => (
            <div key={number}>
              <PlayerName player={player} unlinked />
              {seated && room === "spectators" && <span class="muted"> {t("chat.watching")}</span>}{" "}
              <bdi>{text}</bdi>
            </div>
          ))}
        </div>
      )}
      <Alert message={error} />
      {player ? <Composer id={table.id} /> : <p class="muted small">{t("chat.sign_in_to_chat")}</p>}
    </section>
  );
}

/** Stands near the board, and leads to the chat. */
export function UnreadSign({ count }: { count: number }) {
  if (count === 0) return null;
  const show = () => document.querySelector<HTMLElement>(".chat [role=log]")?.focus();
  return (
    <span class="unread">
      <IconButton icon="chat" label={t("chat.unread", { count })} onClick={show} />
    </span>
  );
}

/** Fetches only what is new, until the game ends and the players may read what the spectators said. */
function useLines({ id, status }: Table, updates: number) {
  const known = useRef({ status, lines: [] as ChatLine[] });
  return useFetched(async () => {
    const earlier = known.current.status === status ? known.current.lines : [];
    const lines = [...earlier, ...(await fetchChat(id, earlier.at(-1)?.number ?? 0))];
    known.current = { status, lines };
    return lines;
  }, [status, updates]);
}

function Composer({ id }: { id: string }) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();

  function submit(event: Event) {
    event.preventDefault();
    const line = text.trim();
    if (!line) return;
    setText("");
    setError(undefined);
    say(id, line).catch((refusal: Error) => {
      setError(refusal.message);
      setText((typedSince) => typedSince || line);
    });
  }

  return (
    <form onSubmit={submit}>
      <Alert message={error} />
      <input
        aria-label={t("chat.write_a_message")}
        placeholder={t("chat.say_something_kind")}
        autocomplete="off"
        enterkeyhint="send"
        maxLength={MAX_LINE_LENGTH}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit">{t("chat.send")}</button>
    </form>
  );
}
