/** Adds a chapter, and renames, moves or deletes the one that is open. */

import { useState } from "preact/hooks";
import { t } from "../../text";
import { Form, Select } from "../../ui/forms";
import { addChapter, arrangeStudy, deleteChapter, fetchStudy, importChapters } from "./api";
import { Deleting, type MenuProps } from "./menus";
import { NameField, SourceForm } from "./SourceForm";

export function NewChapter({ study: { heading, chapters }, opened, onClose }: MenuProps) {
  const [known] = useState(chapters.map(({ id }) => id));
  return (
    <SourceForm
      onEmpty={(name, chapter) => addChapter(heading.id, { ...chapter, name })}
      onPgn={async (_, pgn, encoding) => {
        const imported = await importChapters(heading.id, pgn, encoding);
        opened.setStudy(imported.study);
        return imported;
      }}
      onDone={(grown) => opened.show(grown.chapters.find(({ id }) => !known.includes(id))?.id).then(onClose)}
    />
  );
}

export function ChapterMenu({ study: { heading, chapters }, opened, onClose }: MenuProps) {
  const { open, outbox } = opened;
  if (!open) return null;
  const place = chapters.findIndex(({ id }) => id === open.id);

  const save = async (field: (name: string) => string) => {
    const [name, newPlace] = [field("name"), Number(field("place"))];
    if (newPlace !== place) {
      const fresh = await fetchStudy(heading.id);
      const order = fresh.chapters.map(({ id }) => id).filter((id) => id !== open.id);
      order.splice(newPlace, 0, open.id);
      opened.setStudy(await arrangeStudy(fresh.heading, { order }));
    }
    if (name !== open.chapter.name) opened.change({ ...open.chapter, name });
    onClose();
  };

  const remove = async () => {
    await outbox.flush();
    await deleteChapter(heading.id, open.id, outbox.versionOf(open.id) ?? 0);
    outbox.discard(open.id);
    await opened.show(chapters[place - 1]?.id);
    onClose();
  };

  return (
    <Deleting label={t("studies.delete_chapter")} onDelete={remove}>
      <Form submitLabel={t("studies.save")} onSubmit={save}>
        <NameField initial={open.chapter.name} />
        <Select
          label={t("studies.place")}
          name="place"
          initial={`${place}`}
          options={chapters.map((_, index) => [
            `${index}`,
            t("studies.chapter_number", { number: index + 1 }),
          ])}
        />
      </Form>
    </Deleting>
  );
}
