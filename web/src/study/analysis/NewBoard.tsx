/** Starts an analysis: from pasted PGN or a FEN, or from an empty board of any game. */

import { useState } from "preact/hooks";
import { request } from "../../api/http";
import { allGames, gameNamed } from "../../games/catalogue";
import { initialOptions, OptionFields } from "../../lobby/OptionFields";
import { facts, t } from "../../text";
import { pgnFaultText } from "../../text/pgnFaults";
import { Choice, Form } from "../../ui/forms";
import { emptyChapter } from "./draft";
import type { Chapter } from "./tree";

const SOURCES = ["empty", "paste"] as const;

interface Props {
  game: string;
  onBegin(chapter: Chapter): void;
}

export function NewBoard(props: Props) {
  const [source, setSource] = useState<(typeof SOURCES)[number]>("empty");
  return (
    <div class="new-board stack">
      <Choice
        legend={t("analysis.start_from")}
        values={[...SOURCES]}
        chosen={source}
        label={(each: typeof source) => t(`analysis.${each}`)}
        onChoose={setSource}
      />
      {source === "empty" ? <Empty {...props} /> : <Pasted {...props} />}
    </div>
  );
}

function Empty({ game, onBegin }: Props) {
  const startOf = (name: string) => ({ name, options: initialOptions(gameNamed(name).optionFields) });
  const [{ name, options }, choose] = useState(() => startOf(game));
  return (
    <Form submitLabel={t("analysis.analyse")} onSubmit={() => emptyChapter(name, options).then(onBegin)}>
      <Choice
        legend={t("archive.game")}
        values={Object.keys(allGames())}
        chosen={name}
        label={(each: string) => gameNamed(each).title}
        onChoose={(each) => choose(startOf(each))}
      />
      <OptionFields
        key={name}
        fields={gameNamed(name).optionFields}
        onChange={(change) => choose({ name, options: { ...options, ...change } })}
      />
    </Form>
  );
}

/** Text with several games, or with faults that the reader passed over, is shown before it is opened. */
function Pasted({ onBegin }: Props) {
  type Read = { chapters: Chapter[]; warnings: string[] };
  const [found, setFound] = useState<Read>();

  async function read(text: string) {
    const reply = await request<Read>("POST", "/chapters", { text });
    const [first, second] = reply.chapters;
    if (first && !second && reply.warnings.length === 0) onBegin(first);
    else setFound(reply);
  }

  if (found)
    return (
      <section class="stack" aria-label={t("analysis.choose_game")}>
        <h3>{t("analysis.choose_game")}</h3>
        {found.chapters.map((chapter, index) => (
          <button type="button" class="button" autofocus={index === 0} onClick={() => onBegin(chapter)}>
            <span class="clipped">{facts(`${index + 1}`, chapter.name)}</span>
          </button>
        ))}
        {found.warnings.map((warning) => (
          <p class="notice">{pgnFaultText(warning)}</p>
        ))}
      </section>
    );
  return (
    <Form submitLabel={t("analysis.analyse")} onSubmit={(field) => read(field("text"))}>
      <label class="field">
        {t("analysis.paste_here")}
        <textarea name="text" required autocapitalize="off" spellcheck={false} />
      </label>
    </Form>
  );
}
