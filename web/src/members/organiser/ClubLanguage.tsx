/** The language that the club's pages are in, for those who have not chosen one. */

import type { Settings } from "../../api/types";
import { t } from "../../text";
import { LANGUAGES } from "../../text/languages";
import { Form, Select } from "../../ui/forms";
import { Panel } from "../../ui/frames";
import { useSettings } from "../players";
import { changeSettings } from "./api";

export function ClubLanguage() {
  async function save(field: (name: string) => string) {
    await changeSettings({ language: (field("language") || null) as Settings["language"] });
    location.reload();
  }

  return (
    <Panel title={t("settings.language")}>
      <Form submitLabel={t("settings.set_language")} onSubmit={save}>
        <Select
          label={t("settings.show_pages_in")}
          name="language"
          options={[["", t("settings.browsers_language")], ...Object.entries(LANGUAGES)]}
          initial={useSettings().language ?? ""}
        />
        <p class="muted small">{t("settings.about_language")}</p>
      </Form>
    </Panel>
  );
}
