import { useLayoutEffect } from "preact/hooks";

/** Shortcuts for the whole page. They give way to text fields, dialogs, the browser, and whatever took the key first. */
export function useKeys(shortcuts: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const shortcut = shortcuts[event.key];
      const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
      if (!shortcut || taken || (event.target as Element).closest("input, textarea, select, dialog")) return;
      event.preventDefault();
      shortcut();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
