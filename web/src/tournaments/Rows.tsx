/** What lets a table of a whole field fit a phone: its top first, and room to scroll sideways. */

import "./tables.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text";

const FIRST_ROWS = 100;

interface Props<Row> {
  label: string;
  class: string;
  head: ComponentChildren;
  rows: Row[];
  /** Whether a row shows however far down it is. */
  isKept(row: Row): boolean;
  children(row: Row): ComponentChildren;
}

export function Rows<Row>({ label, class: kind, head, rows, isKept, children }: Props<Row>) {
  const [all, setAll] = useState(false);
  const shown = rows.filter((row, index) => all || index < FIRST_ROWS || isKept(row));
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="sideways" aria-label={t("event.table_of", { label })} tabIndex={0}>
        <table class={`event-table ${kind}`}>
          <thead>
            <tr>{head}</tr>
          </thead>
          <tbody>{shown.map(children)}</tbody>
        </table>
      </section>
      {shown.length < rows.length && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("event.show_all", { count: rows.length })}
        </button>
      )}
    </>
  );
}
