import { useState } from "preact/hooks";
import { signOut } from "../api/accounts";

/** A failure must show: the next person at this device would otherwise find the account open. */
export function SignOut() {
  const [failed, setFailed] = useState(false);

  function leave() {
    sessionStorage.clear();
    location.assign("/");
  }

  return (
    <button
      type="button"
      class="site-link"
      aria-live="polite"
      onClick={() => signOut().then(leave, () => setFailed(true))}
    >
      {failed ? "Not signed out: try again" : "Sign out"}
    </button>
  );
}
