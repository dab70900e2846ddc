/** Chooses a tournament's tie-breaks, and their order. */

import { t } from "../../text";
import { IconButton } from "../../ui/buttons";
import type { Format } from "../api";
import { offeredTiebreaks, tiebreakMeaning, tiebreakName } from "../tiebreaks";

interface Props {
  format: Format;
  order: string[];
  onChange(order: string[]): void;
}

export function TiebreakOrder({ format, order, onChange }: Props) {
  const offered = offeredTiebreaks(format);
  if (offered.length === 0) return null;
  const without = (code: string) => order.filter((each) => each !== code);

  function moveUp(code: string, place: number) {
    const others = without(code);
    onChange([...others.slice(0, place - 1), code, ...others.slice(place - 1)]);
  }

  return (
    <>
      <fieldset class="field">
        <legend>{t("tournaments.tiebreaks")}</legend>
        <ol class="entries tiebreak-order">
          {order.map((code, place) => (
            <li key={code}>
              <span>
                <strong>{tiebreakName(code)}</strong>
                <small class="muted">{tiebreakMeaning(code)}</small>
              </span>
              <IconButton
                icon="previous"
                label={t("tournaments.move_up", { name: tiebreakName(code) })}
                disabled={place === 0}
                onClick={() => moveUp(code, place)}
              />
              <IconButton
                icon="close"
                label={t("tournaments.drop_tiebreak", { name: tiebreakName(code) })}
                onClick={() => onChange(without(code))}
              />
            </li>
          ))}
        </ol>
      </fieldset>
      <label class="field">
        {t("tournaments.add_tiebreak")}
        <select value="" onChange={({ currentTarget }) => onChange([...order, currentTarget.value])}>
          <option value="" />
          {offered
            .filter((code) => !order.includes(code))
            .map((code) => (
              <option key={code} value={code}>
                {tiebreakName(code)}
              </option>
            ))}
        </select>
      </label>
    </>
  );
}
