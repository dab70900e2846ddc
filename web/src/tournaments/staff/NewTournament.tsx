/** Makes a tournament, from a short form or another program's file. */

import { useContext, useRef, useState } from "preact/hooks";
import type { TimeControl } from "../../api/types";
import { gameNamed } from "../../games/catalogue";
import { tournamentPath } from "../../links";
import { summary } from "../../live/words";
import { ClockChoice } from "../../lobby/ClockChoice";
import { GameForTwo, useGameForTwo } from "../../lobby/GameForTwo";
import { GroupsContext } from "../../members/GroupChoice";
import { t } from "../../text";
import { formatDay } from "../../text/format";
import { Choice, Form, Select, Switch } from "../../ui/forms";
import { Modal } from "../../ui/frames";
import { type Changes, createTournament, type Format, importTrf, type Tournament } from "../api";
import { Fold } from "../controls";
import { formatName } from "../words";
import { LengthField, RuleFields } from "./RuleFields";

const FORMATS: Format[] = ["swiss", "round_robin", "knockout", "arena", "ladder"];
const USUAL_CLOCK = { initial_s: 600, increment_s: 5 };

const usualRules = (format: Format): Changes => ({
  open_entry: true,
  ...(format === "arena" && { minutes: 30 }),
  ...(format === "ladder" && { reach: 3 }),
});

const open = ({ id }: Tournament) => location.assign(tournamentPath(id));

interface Props {
  /** An id, or empty. */
  group: string;
  onClose(): void;
}

export function NewTournament({ group, onClose }: Props) {
  const [format, setFormat] = useState<Format>("swiss");
  const [rules, setRules] = useState(usualRules(format));
  const [chosen, choose] = useGameForTwo();
  const [clock, setClock] = useState<TimeControl | undefined>(USUAL_CLOCK);
  const [wantsRated, setRated] = useState(false);
  const [wooden, setWooden] = useState(false);
  const ratable = gameNamed(chosen.game).isRatable?.(chosen.options) ?? true;
  const terms = { ...chosen, clock, rated: wantsRated && ratable };
  const usualName = t("tournaments.usual_name", { day: formatDay(Date.now()) });
  const fields = { format, rules, onChange: (change: Changes) => setRules({ ...rules, ...change }) };

  function chooseFormat(format: Format) {
    setFormat(format);
    setRules({ ...usualRules(format), open_entry: rules.open_entry });
  }

  const create = (field: (name: string) => string) =>
    createTournament({
      ...rules,
      ...terms,
      format,
      name: field("name").trim() || usualName,
      group: field("group") || null,
      over_the_board: wooden,
    }).then(open);

  return (
    <Modal title={t("tournaments.new")} onClose={onClose}>
      <Form submitLabel={t("tournaments.create")} onSubmit={create}>
        <div class="ways">
          <Choice
            legend={t("tournaments.format")}
            values={FORMATS}
            chosen={format}
            label={formatName}
            onChoose={chooseFormat}
          />
          <p class="field-hint">{t(`tournaments.about.${format}`)}</p>
        </div>
        <label class="field">
          {t("tournaments.name")}
          <input name="name" placeholder={usualName} autocomplete="off" />
        </label>
        <WhoFor group={group} />
        <LengthField key={format} {...fields} />
        <Switch label={t("tournaments.all_wooden")} on={wooden} onChange={setWooden} />
        <Fold title={summary(terms)}>
          <GameForTwo chosen={chosen} onChoose={choose} />
          <ClockChoice initial={USUAL_CLOCK} onChoose={setClock} />
          {ratable && <Switch label={t("terms.rated")} on={wantsRated} onChange={setRated} />}
        </Fold>
        <Fold title={t("tournaments.more_settings")}>
          <RuleFields key={format} {...fields} />
        </Fold>
      </Form>
    </Modal>
  );
}

export function ImportTournament({ group, onClose }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <Modal title={t("tournaments.import")} onClose={onClose}>
      <Form
        submitLabel={t("import.import")}
        onSubmit={(field) => importTrf(input.current?.files?.[0] as File, field("group")).then(open)}
      >
        <p class="muted small">{t("tournaments.about_import")}</p>
        <label class="field">
          {t("tournaments.trf_file")}
          <input ref={input} type="file" class="file" required />
        </label>
        <WhoFor group={group} />
      </Form>
    </Modal>
  );
}

function WhoFor({ group }: { group: string }) {
  const groups = useContext(GroupsContext).map(({ id, name }): [string, string] => [id, name]);
  if (groups.length === 0) return null;
  const options: typeof groups = [["", t("tournaments.whole_club")], ...groups];
  return <Select label={t("tournaments.who_for")} name="group" options={options} initial={group} />;
}
