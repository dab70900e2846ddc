import { IconButton } from "./IconButton";

interface Props {
  /** What is paged, such as "my games". */
  of: string;
  page: number;
  more?: boolean;
  onTurn(page: number): void;
}

/** It shows only when there is more than one page. */
export function Pager({ of, page, more, onTurn }: Props) {
  if (page === 1 && !more) return null;
  return (
    <nav class="pager" aria-label={`Pages of ${of}`}>
      <IconButton
        icon="previous"
        label="Previous page"
        disabled={page === 1}
        onClick={() => onTurn(page - 1)}
      />
      <span aria-live="polite">Page {page}</span>
      <IconButton icon="next" label="Next page" disabled={!more} onClick={() => onTurn(page + 1)} />
    </nav>
  );
}
