import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../ui/IconButton";
import { usePreference } from "../ui/usePreference";
import type { News } from "./news";
import { notificationPermission, notify } from "./notifications";
import { playSound, wakeSpeaker } from "./sounds";

export type Herald = ReturnType<typeof useHerald>;

/** Tells news by screen reader, sound and notification. A notification replaces the last with its `tag`. */
export function useHerald(title: string, tag: string) {
  const [spoken, setSpoken] = useState<string[]>([]);
  const [sounding, setSounding] = usePreference("sound");
  const [notifying, setNotifying] = usePreference("notifications");
  const [permission, setPermission] = useState(notificationPermission);
  const bellOn = notifying && permission === "granted";

  useEffect(() => {
    if (!sounding) return;
    addEventListener("pointerup", wakeSpeaker);
    return () => removeEventListener("pointerup", wakeSpeaker);
  }, [sounding]);

  function tell(news: News[], mayNotify = true) {
    const text = news.map(({ text }) => text).join(" ");
    const sound = news.findLast(({ sound }) => sound)?.sound;
    setSpoken((earlier) => [...earlier, text]);
    if (sounding && sound) playSound(sound);
    if (bellOn && mayNotify && news.some(({ urgent }) => urgent)) notify(title, text, tag);
  }

  function switchSound() {
    if (!sounding) playSound("move");
    setSounding(!sounding);
  }

  async function switchBell() {
    setNotifying(!bellOn);
    if (!bellOn) setPermission(await Notification.requestPermission());
  }

  return { tell, spoken, sounding, switchSound, hasBell: permission !== "denied", bellOn, switchBell };
}

export function Switches({ herald, bell }: { herald: Herald; bell: boolean }) {
  const { sounding, switchSound, hasBell, bellOn, switchBell } = herald;
  return (
    <div class="switches">
      {bell && hasBell && (
        <IconButton icon="bell" label="Notify me when I am away" pressed={bellOn} onClick={switchBell} />
      )}
      <IconButton
        icon={sounding ? "sound" : "muted"}
        label="Sound"
        pressed={sounding}
        onClick={switchSound}
      />
    </div>
  );
}

export function Announcer({ herald, label }: { herald: Herald; label: string }) {
  return (
    <div class="announcer" role="log" aria-live="polite" aria-label={label}>
      {herald.spoken.map((text) => (
        <p>{text}</p>
      ))}
    </div>
  );
}
