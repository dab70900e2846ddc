const PATHS = {
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  close: "M6 6l12 12M18 6L6 18",
};

interface Props {
  icon: keyof typeof PATHS;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, ...button }: Props) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...button}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
