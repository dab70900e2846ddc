import "./icon-button.css";

const PATHS = {
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  close: "M6 6l12 12M18 6L6 18",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  sound: "M3 9.5v5h3.5L11 19V5L6.5 9.5zM15 9a4 4 0 0 1 0 6M18 5.5a9 9 0 0 1 0 13",
  muted: "M3 9.5v5h3.5L11 19V5L6.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
};

interface Props {
  icon: keyof typeof PATHS;
  label: string;
  /** It still takes the focus, which would otherwise be lost under the hand of a keyboard user. */
  disabled?: boolean;
  /** Makes it a switch. */
  pressed?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, disabled, pressed, onClick }: Props) {
  return (
    <button
      type="button"
      class="icon-button"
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
