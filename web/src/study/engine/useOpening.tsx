/** The name of a line's opening. */

import type { VNode } from "preact";
import { request, useFetched } from "../../api/http";
import type { Options, Schemas } from "../../api/types";
import { linkTo, rich } from "../../text";

/** No name in the catalogue is given later than this, so later moves ask nothing. */
const NAMED_PLIES = 40;

/** The latest name that the line has reached, if its game has names. Show it with `OpeningName`. */
export function useOpening(game: string, options: Options, moves: string[]): string | undefined {
  const body = { game, options, moves: moves.slice(0, NAMED_PLIES) };
  const { value, error } = useFetched(
    () => request<Schemas["NamedOpening"]>("POST", "/opening", body),
    [JSON.stringify(body)],
  );
  return error ? undefined : value?.opening?.name;
}

/** With the credit that the names' licence asks for. */
export function OpeningName({ name }: { name: string | undefined }): VNode | null {
  if (!name) return null;
  return (
    <p class="opening-name">
      <strong>{name}</strong>{" "}
      <small class="muted">
        {rich("engine.opening_credit", {
          source: linkTo("https://github.com/escacsfigueres/ocn"),
          licence: linkTo("https://creativecommons.org/licenses/by/4.0/"),
        })}
      </small>
    </p>
  );
}
