/** Tells a player the news by screen reader, sound and notification, with switches for the last two. */

import { useEffect, useState } from "preact/hooks";
import { usePreference } from "../../preferences/store";
import { sentences, t } from "../../text";
import { IconButton } from "../../ui/buttons";
import { useDeviceSwitch } from "../../ui/preferences";
import type { News } from "./news";
import { playSound, wakeSpeaker } from "./sounds";

export type Alerts = ReturnType<typeof useAlerts>;

/** Tells news by screen reader, sound and notification. A notification replaces the last with its `tag`. */
export function useAlerts(title: string, tag: string) {
  const [spoken, setSpoken] = useState<string[]>([]);
  const [sounding, setSounding] = usePreference("sound");
  const [notifying, setNotifying] = useDeviceSwitch("notifications");
  const [permission, setPermission] = useState(notificationPermission);
  const bellOn = notifying && permission === "granted";

  useEffect(() => {
    if (!sounding) return;
    addEventListener("pointerup", wakeSpeaker);
    return () => removeEventListener("pointerup", wakeSpeaker);
  }, [sounding]);

  function tell(news: News[], mayNotify = true) {
    const text = sentences(...news.map(({ text }) => text));
    const sound = news.filter(({ sound }) => sound).at(-1)?.sound;
    setSpoken((earlier) => [...earlier, text]);
    if (sounding && sound) playSound(sound);
    if (bellOn && mayNotify && news.some(({ urgent }) => urgent)) notify(title, text, tag);
  }

  function switchSound() {
    if (!sounding) {
      wakeSpeaker();
      playSound("move");
    }
    setSounding(!sounding);
  }

  async function switchBell() {
    setNotifying(!bellOn);
    if (!bellOn) setPermission(await Notification.requestPermission());
  }

  return { tell, spoken, sounding, switchSound, hasBell: permission !== "denied", bellOn, switchBell };
}

export function AlertSwitches({ alerts, bell }: { alerts: Alerts; bell: boolean }) {
  const { sounding, switchSound, hasBell, bellOn, switchBell } = alerts;
  return (
    <div class="switches">
      {bell && hasBell && (
        <IconButton icon="bell" label={t("alerts.notify_me")} pressed={bellOn} onClick={switchBell} />
      )}
      <IconButton
        icon={sounding ? "sound" : "muted"}
        label={t("alerts.sound")}
        pressed={sounding}
        onClick={switchSound}
      />
    </div>
  );
}

export function Announcer({ alerts, label }: { alerts: Alerts; label: string }) {
  return (
    <div class="announcer" role="log" aria-live="polite" aria-label={label}>
      {alerts.spoken.map((text) => (
        <p>{text}</p>
      ))}
    </div>
  );
}

function notificationPermission(): NotificationPermission {
  return "Notification" in window ? Notification.permission : "denied";
}

/** Shows only while the page is hidden. It replaces the last one with that tag, from whichever tab. */
function notify(title: string, body: string, tag: string): void {
  if (!document.hidden || notificationPermission() !== "granted") return;
  try {
    const notification = new Notification(title, { body, tag });
    notification.onclick = () => focus();
    addEventListener("visibilitychange", () => notification.close(), { once: true });
  } catch {
    // Android grants the permission, and then allows only a service worker to use it.
  }
}
