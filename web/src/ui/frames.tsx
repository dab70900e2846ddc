/** What gives content a title and a frame: the browser's tab, a panel or a dialog. */

import "./frames.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { facts, t } from "../text";
import { IconButton } from "./buttons";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = facts(title, t("site.name"));
  }, [title]);
}

/** One titled part of a page of settings. */
export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="titled card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface ModalProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. Escape, the cross and a tap outside all ask to close it. */
export function Modal({ title, onClose, children }: ModalProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // A dialog hands the focus back when it is closed, but not when it is removed.
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog
      ref={dialog}
      class="modal card"
      aria-label={title}
      onClose={onClose}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
      <div class="modal-content">
        <h2>{title}</h2>
        {children}
        <IconButton icon="close" label={t("buttons.close")} onClick={onClose} />
      </div>
    </dialog>
  );
}
