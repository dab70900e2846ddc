/** Buttons that several subjects use: icons, copying, and turning pages. */

import "./buttons.css";
import { useState } from "preact/hooks";
import { t } from "../text";

const PATHS = {
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  close: "M6 6l12 12M18 6L6 18",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  sound: "M3 9.5v5h3.5L11 19V5L6.5 9.5zM15 9a4 4 0 0 1 0 6M18 5.5a9 9 0 0 1 0 13",
  muted: "M3 9.5v5h3.5L11 19V5L6.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  plus: "M12 5v14M5 12h14",
  more: "M4.5 12h1M11.5 12h1M18.5 12h1",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  rubber: "M9 20l-5-5L14 5l6 6-9 9zM9 10l6 6M11 20h9",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
};

interface IconButtonProps {
  icon: keyof typeof PATHS;
  label: string;
  /** It still takes the focus, which would otherwise be lost under the hand of a keyboard user. */
  disabled?: boolean;
  /** Makes it a switch. */
  pressed?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, disabled, pressed, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class={`icon-button ${icon}-icon`}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={() => disabled || onClick()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}

export function CopyButton({ text, label, class: style }: { text: string; label: string; class: string }) {
  const [copied, setCopied] = useState<string>();

  // navigator.clipboard exists only on https and localhost, and a shared server is neither.
  function copy(button: HTMLElement) {
    const source = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    Object.assign(source.style, { position: "fixed", top: 0, opacity: 0 });
    button.after(source);
    source.select();
    const done = document.execCommand("copy");
    button.focus();
    source.remove();
    if (done) setCopied(text);
  }

  return (
    <button
      type="button"
      class={style}
      onClick={(event) => copy(event.currentTarget)}
      onBlur={() => setCopied(undefined)}
    >
      {copied === text ? t("buttons.copied") : label}
    </button>
  );
}

interface PagerProps {
  /** Such as "Pages of my games". */
  label: string;
  page: number;
  more?: boolean;
  onTurn(page: number): void;
}

/** It shows only when there is more than one page. */
export function Pager({ label, page, more, onTurn }: PagerProps) {
  if (page === 1 && !more) return null;
  return (
    <nav class="pager" aria-label={label}>
      <IconButton
        icon="previous"
        label={t("buttons.previous_page")}
        disabled={page === 1}
        onClick={() => onTurn(page - 1)}
      />
      <span aria-live="polite">{t("buttons.page", { page })}</span>
      <IconButton
        icon="next"
        label={t("buttons.next_page")}
        disabled={!more}
        onClick={() => onTurn(page + 1)}
      />
    </nav>
  );
}
