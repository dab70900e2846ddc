import "./panels.css";
import type { ComponentChildren } from "preact";

/** One titled part of a page of settings. */
export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="titled card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
