/** Keeps the screen on while the page is in sight. Browsers allow it only over HTTPS, or on the server's own machine. */

import { useEffect } from "preact/hooks";

export function useWakeLock(): void {
  useEffect(() => {
    // The browser lets go whenever the page is hidden, and may refuse on a low battery.
    const hold = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
    hold();
    addEventListener("visibilitychange", hold);
    return () => removeEventListener("visibilitychange", hold);
  }, []);
}
