/** Serves the keyboard: shortcuts, and a place for the focus when its holder goes. */

import { useLayoutEffect, useRef } from "preact/hooks";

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

/** The element given this ref takes the focus whenever its holder leaves the page. It needs `tabIndex={-1}`. */
export function useFocusFallback<Fallback extends HTMLElement>() {
  const focusFallback = useRef<Fallback>(null);
  useLayoutEffect(() => {
    let holder: Element | null = null;
    const note = () => {
      holder = document.activeElement;
    };
    const removals = new MutationObserver(() => {
      const lost = holder?.isConnected === false && document.activeElement === document.body;
      if (lost) focusFallback.current?.focus({ preventScroll: true });
    });
    addEventListener("focusin", note);
    removals.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener("focusin", note);
      removals.disconnect();
    };
  }, []);
  return focusFallback;
}
