/** Shows what went wrong: in a line, or in place of the page. */

import type { Refusal } from "../api/types";

/** Something that went wrong, or nothing. */
export function Alert({ message }: { message?: string }) {
  return message ? (
    <p class="alert" role="alert">
      {message}
    </p>
  ) : null;
}

export function ErrorPage({ title, children }: { title: string; children: string }) {
  return (
    <section class="error-page card stack">
      <h1>{title}</h1>
      <p class="muted">{children}</p>
      <a class="button primary" href="/">
        Back to the games
      </a>
    </section>
  );
}

/** What replaces a page whose socket the server will not serve. */
export function RefusedPage({ refusal: { code, message } }: { refusal: Refusal }) {
  if (code === "not_found") {
    return (
      <ErrorPage title="No such game">Check that the whole link was copied, or ask for it again.</ErrorPage>
    );
  }
  const why = message.charAt(0).toUpperCase() + message.slice(1);
  return <ErrorPage title={why}>If you cannot sign in, ask the organiser.</ErrorPage>;
}
