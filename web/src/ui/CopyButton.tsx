import { useState } from "preact/hooks";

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
      {copied === text ? "Copied" : label}
    </button>
  );
}
