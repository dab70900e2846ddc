/** The browser's own notifications. Plain http has none. */

export function notificationPermission(): NotificationPermission {
  return "Notification" in window ? Notification.permission : "denied";
}

/** Shows only while the page is hidden. It replaces the last one with that tag, from whichever tab. */
export function notify(title: string, body: string, tag: string): void {
  if (!document.hidden || notificationPermission() !== "granted") return;
  try {
    const notification = new Notification(title, { body, tag });
    notification.onclick = () => focus();
    addEventListener("visibilitychange", () => notification.close(), { once: true });
  } catch {
    // Android grants the permission, and then allows only a service worker to use it.
  }
}
