import { CopyButton } from "../ui/CopyButton";

/** A token that has just been made, or nothing. */
export function Secret({ label, token }: { label: string; token?: string }) {
  return (
    <div role="status">
      {token && (
        <div class="notice stack">
          <label class="field">
            {label}
            <input readOnly value={token} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <p>Copy it now: it is shown only once.</p>
          <CopyButton class="button primary" label="Copy token" text={token} />
        </div>
      )}
    </div>
  );
}
