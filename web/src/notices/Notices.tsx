import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { LiveTable } from "../api/socket";
import type { Table } from "../api/types";
import { gameAt } from "../games/catalogue";
import { IconButton } from "../ui/IconButton";
import { usePreference } from "../ui/usePreference";
import { headline, warning, whoOffered } from "../words";
import { notificationPermission, notify } from "./notifications";
import { playSound, wakeSpeaker } from "./sounds";
import { useNews } from "./useNews";

/** Tells the news by screen reader, tab title, sound and notification, and shows the switches for the last two. */
export function Notices({ table, mySeat }: { table: LiveTable; mySeat: number | null }) {
  const [spoken, setSpoken] = useState<string[]>([]);
  const [sounding, setSounding] = usePreference("sound");
  const [notifying, setNotifying] = usePreference("notifications");
  const [permission, setPermission] = useState(notificationPermission);
  const bellOn = notifying && permission === "granted";

  useNews(table, mySeat, (news) => {
    const text = news.map(({ text }) => text).join(" ");
    const sound = news.findLast(({ sound }) => sound)?.sound;
    setSpoken((earlier) => [...earlier, text]);
    if (sounding && sound) playSound(sound);
    if (bellOn && mySeat !== null && news.some(({ urgent }) => urgent))
      notify(gameAt(table).title, text, table.id);
  });

  const title = tabTitle(table, mySeat);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  useEffect(() => {
    if (!sounding) return;
    addEventListener("pointerup", wakeSpeaker);
    return () => removeEventListener("pointerup", wakeSpeaker);
  }, [sounding]);

  function switchSound() {
    if (!sounding) playSound("move");
    setSounding(!sounding);
  }

  async function switchBell() {
    setNotifying(!bellOn);
    if (!bellOn) setPermission(await Notification.requestPermission());
  }

  return (
    <div class="switches">
      {mySeat !== null && permission !== "denied" && (
        <IconButton icon="bell" label="Notify me when I am away" pressed={bellOn} onClick={switchBell} />
      )}
      <IconButton
        icon={sounding ? "sound" : "muted"}
        label="Sound"
        pressed={sounding}
        onClick={switchSound}
      />
      <div class="announcer" role="log" aria-live="polite" aria-label="Announcements">
        {spoken.map((text) => (
          <p>{text}</p>
        ))}
      </div>
    </div>
  );
}

function tabTitle(table: Table, mySeat: number | null): string {
  const offer = table.offers.find(({ seat }) => mySeat !== null && seat !== mySeat);
  const question = offer && whoOffered(table, offer.type, [offer.seat], mySeat).slice(0, -1);
  return [question, warning(table), headline(table, mySeat), gameAt(table).title, "Kibitz"]
    .filter(Boolean)
    .join(" · ");
}
