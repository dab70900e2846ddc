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
  /** How many there are, if only some are here. `onShowAll` then brings the rest. */
  count?: number;
  onShowAll?(): void;
  /** Whether a row shows however far down it is. */
  isKept(row: Row): boolean;
  children(row: Row): ComponentChildren;
}

export function Rows<Row>(props: Props<Row>) {
  const { label, class: kind, head, rows, count = rows.length, onShowAll, isKept, children } = props;
  const [all, setAll] = useState(false);
  const shown = rows.filter((row, index) => all || index < FIRST_ROWS || isKept(row));

  function showAll() {
    setAll(true);
    onShowAll?.();
  }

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
      {shown.length < count && (
        <button type="button" class="button" onClick={showAll}>
          {t("event.show_all", { count })}
        </button>
      )}
    </>
  );
}
