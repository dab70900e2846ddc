/** Shows what went wrong: in a line, or in place of the page. */

import type { Refusal } from "../api/types";
import { refusalText, t } from "../text";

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
        {t("errors.back_to_the_games")}
      </a>
    </section>
  );
}

/** What replaces a page whose socket the server will not serve. */
export function RefusedPage({ refusal }: { refusal: Refusal }) {
  if (refusal.code === "not_found") {
    return <ErrorPage title={t("errors.no_such_game")}>{t("errors.check_the_link")}</ErrorPage>;
  }
  const message = refusalText(refusal);
  const why = message.charAt(0).toUpperCase() + message.slice(1);
  return <ErrorPage title={why}>{t("errors.if_you_cannot_sign")}</ErrorPage>;
}
