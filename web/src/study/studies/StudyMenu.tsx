/** Renames, shares, downloads, copies or deletes a study. */

import type { Me } from "../../api/types";
import { gameNamed } from "../../games/catalogue";
import { t } from "../../text";
import { Form, Select } from "../../ui/forms";
import {
  arrangeStudy,
  copyStudy,
  deleteStudy,
  fetchStudy,
  pgnPath,
  shareStudy,
  studyPath,
  unshareStudy,
} from "./api";
import { Deleting, type MenuProps } from "./menus";
import { NameField } from "./SourceForm";

export function StudyMenu({ me, study, opened: { outbox, setStudy }, onClose }: MenuProps & { me: Me }) {
  const { id, name, group, mine, teaching } = study.heading;
  const isStaff = me.organiser || me.teacher;
  const toList = () => location.assign("/studies");

  async function save(field: (name: string) => string) {
    if (field("group") !== (group?.id ?? ""))
      await (field("group") ? shareStudy(id, field("group")) : unshareStudy(id));
    const fresh = await fetchStudy(id);
    setStudy(field("name") === name ? fresh : await arrangeStudy(fresh.heading, { name: field("name") }));
    onClose();
  }

  async function copy() {
    await outbox.flush();
    location.assign(studyPath((await copyStudy(id)).heading.id));
  }

  async function remove() {
    await deleteStudy(id);
    outbox.discard();
    toList();
  }

  const uses = (
    <>
      {isStaff && (
        <a class="button" href={`/puzzles?${new URLSearchParams({ from_study: id })}`}>
          {t("studies.set_as_homework")}
        </a>
      )}
      {study.chapters.some(({ game }) => gameNamed(game).hasPgn) && (
        <a class="button" href={pgnPath(id)} download>
          {t("studies.download")}
        </a>
      )}
      <Form submitLabel={t("studies.copy")} tone="plain" onSubmit={copy} />
    </>
  );

  if (!mine) {
    return (
      <div class="stack">
        {uses}
        {teaching && (
          <Form
            submitLabel={t("studies.unshare")}
            tone="plain"
            onSubmit={() => unshareStudy(id).then(toList)}
          />
        )}
      </div>
    );
  }
  return (
    <Deleting label={t("studies.delete")} onDelete={remove}>
      <Form submitLabel={t("studies.save")} onSubmit={save}>
        <NameField initial={name} />
        {me.groups.length > 0 && (
          <Select
            label={t("studies.share_with")}
            name="group"
            initial={group?.id}
            options={[
              ["", t("studies.nobody")],
              ...me.groups.map((each): [string, string] => [each.id, each.name]),
            ]}
          />
        )}
        {me.groups.length > 0 && !isStaff && !me.settings.chat && (
          <p class="muted small">{t("studies.text_hidden")}</p>
        )}
      </Form>
      {uses}
    </Deleting>
  );
}
