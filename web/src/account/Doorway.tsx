import "./doorway.css";
import "../ui/panels.css";
import type { ComponentChildren } from "preact";
import { useTitle } from "../ui/useTitle";

/** The frame of a page by which one comes in. */
export function Doorway({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <section class="doorway card stack">
      <h1>{title}</h1>
      {children}
    </section>
  );
}
