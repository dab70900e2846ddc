import { useLayoutEffect, useRef } from "preact/hooks";

/** The element given this ref takes the focus whenever its holder leaves the page. It needs `tabIndex={-1}`. */
export function useFocusHaven<Haven extends HTMLElement>() {
  const haven = useRef<Haven>(null);
  useLayoutEffect(() => {
    let holder: Element | null = null;
    const note = () => {
      holder = document.activeElement;
    };
    const removals = new MutationObserver(() => {
      const lost = holder?.isConnected === false && document.activeElement === document.body;
      if (lost) haven.current?.focus({ preventScroll: true });
    });
    addEventListener("focusin", note);
    removals.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener("focusin", note);
      removals.disconnect();
    };
  }, []);
  return haven;
}
