/** A puzzle at once, with the visitor's own mistakes and their homework a tap away. */

import "./practice.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import type { Me } from "../../api/types";
import { gameNamed } from "../../games/catalogue";
import { preference } from "../../preferences/store";
import { t } from "../../text";
import { formatDay, formatRating } from "../../text/format";
import { Alert } from "../../ui/errors";
import { Form } from "../../ui/forms";
import { Modal, useTitle } from "../../ui/frames";
import { fetchPractice, listHomework, nextMistake, nextPuzzle, type Practice, reviewMyGames } from "./api";
import { HomeworkForm } from "./HomeworkForm";
import { HomeworkLinks, isToDo } from "./HomeworkLinks";
import { Solver } from "./Solver";
import { themeName } from "./themes";
import { useRefresh } from "./useRefresh";

const TABS = ["puzzles", "mistakes", "homework"] as const;
type Tab = (typeof TABS)[number];

export function PuzzlesPage({ me }: { me: Me }) {
  const asked = new URLSearchParams(location.search);
  const [tab, setTab] = useState<Tab>(
    asked.has("from_study") || asked.has("group")
      ? "homework"
      : (TABS.find((each) => each === asked.get("tab")) ?? "puzzles"),
  );
  const [reviewing, setReviewing] = useState(false);
  const [tick, refresh] = useRefresh(reviewing);
  const { value: practice, error } = useFetched(async () => {
    const found = await fetchPractice();
    setReviewing(found.games_in_review > 0);
    return found;
  }, [tick]);
  const { value: list } = useFetched(listHomework, [tab]);
  const counts = {
    puzzles: 0,
    mistakes: practice?.mistakes.due,
    homework: list?.homework.filter(isToDo).length,
  };
  useTitle(t("puzzles.tab_puzzles"));

  function open(chosen: Tab) {
    history.replaceState(null, "", `?${new URLSearchParams({ tab: chosen })}`);
    setTab(chosen);
  }

  return (
    <div class="page stack practice-page">
      <h1>{t("puzzles.tab_puzzles")}</h1>
      <nav class="practice-tabs" aria-label={t("puzzles.tab_puzzles")}>
        {TABS.filter((each) => each !== "homework" || me.groups.length > 0 || tab === each).map((each) => (
          <button type="button" class="button" aria-current={each === tab} onClick={() => open(each)}>
            {t(`puzzles.tab_${each}`)}
            {Boolean(counts[each]) && <span class="practice-count">{counts[each]}</span>}
          </button>
        ))}
      </nav>
      <Alert message={error} />
      {practice && tab === "puzzles" && <ClubPuzzles practice={practice} refresh={refresh} />}
      {practice && tab === "mistakes" && <Mistakes practice={practice} refresh={refresh} />}
      {list && tab === "homework" && (
        <>
          {(me.teacher || me.organiser) && <Setting me={me} asked={asked} />}
          {list.homework.length === 0 && <p class="muted">{t("homework.none")}</p>}
          <HomeworkLinks list={list.homework} />
        </>
      )}
    </div>
  );
}

interface Props {
  practice: Practice;
  refresh(): void;
}

/** The next of something. While there is none, it looks again whenever `stock` changes. */
function useNext(load: typeof nextMistake, choice: string, stock: unknown) {
  const [round, setRound] = useState(0);
  const [isEmpty, setIsEmpty] = useState(false);
  const [seenStock, setSeenStock] = useState(stock);
  if (isEmpty && stock !== seenStock) setSeenStock(stock);
  const { value, error } = useFetched(async () => {
    const { puzzle } = await load();
    setIsEmpty(!puzzle);
    return { puzzle, key: `${puzzle?.id} ${round}` };
  }, [choice, round, seenStock]);
  return { next: value, error, onNext: () => setRound(round + 1) };
}

function ClubPuzzles({ practice, refresh }: Props) {
  const { shelves } = practice;
  const fitting = (shelves.find((each) => each.untried) ?? shelves[0])?.game;
  const [chosen, setChosen] = useState({ game: fitting, theme: "" });
  const { game = fitting, theme } = chosen;
  if (game !== chosen.game) setChosen({ game, theme });
  const shelf = shelves.find((each) => each.game === game);
  const { next, error, onNext } = useNext(
    async () => (game ? nextPuzzle(game, theme) : { puzzle: null }),
    `${game} ${theme}`,
    shelf?.untried,
  );
  const choices = shelf && (
    <div class="practice-choices">
      {!preference("hide_ratings") && (
        <p>{t("puzzles.your_rating", { rating: formatRating(shelf.rating) })}</p>
      )}
      {shelves.length > 1 && (
        <label class="field">
          {t("puzzles.game")}
          <select
            value={game}
            onChange={(event) => setChosen({ game: event.currentTarget.value, theme: "" })}
          >
            {shelves.map((each) => (
              <option value={each.game}>{gameNamed(each.game).title}</option>
            ))}
          </select>
        </label>
      )}
      <label class="field">
        {t("puzzles.theme")}
        <select value={theme} onChange={(event) => setChosen({ game, theme: event.currentTarget.value })}>
          {[...new Set(["", ...shelf.themes, theme])].map((each) => (
            <option key={each} value={each}>
              {each ? themeName(each) : t("puzzles.any_theme")}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
  return (
    <>
      <Alert message={error} />
      {next?.puzzle && (
        <Solver key={next.key} puzzle={next.puzzle} onJudged={refresh} onNext={onNext}>
          {choices}
        </Solver>
      )}
      {next?.puzzle === null && (
        <Empty
          title={shelf ? t("puzzles.all_done") : t("puzzles.none_yet")}
          practice={practice}
          refresh={refresh}
        >
          {choices}
        </Empty>
      )}
    </>
  );
}

function Mistakes({ practice, refresh }: Props) {
  const { due, next_unix_ms } = practice.mistakes;
  const { next, error, onNext } = useNext(nextMistake, "", due);
  return (
    <>
      <Alert message={error} />
      {next?.puzzle && <Solver key={next.key} puzzle={next.puzzle} onJudged={refresh} onNext={onNext} />}
      {next?.puzzle === null && (
        <Empty title={t("puzzles.no_mistakes")} practice={practice} refresh={refresh}>
          {next_unix_ms && <p>{t("puzzles.comes_back", { day: formatDay(next_unix_ms) })}</p>}
        </Empty>
      )}
    </>
  );
}

function Empty({
  title,
  practice,
  refresh,
  children,
}: Props & { title: string; children: ComponentChildren }) {
  const { games_in_review: count, games_to_review } = practice;
  return (
    <section class="card titled stack practice-empty">
      <h2>{title}</h2>
      {children}
      <p class="muted">{t("puzzles.made_from_games")}</p>
      <p role="status">{count > 0 && t("puzzles.in_review", { count })}</p>
      {count === 0 && games_to_review > 0 && (
        <Form
          submitLabel={t("puzzles.review_my_games")}
          reusable
          onSubmit={() => reviewMyGames().then(refresh)}
        />
      )}
      {count === 0 && games_to_review === 0 && (
        <a class="button primary" href="/">
          {t("puzzles.play_a_game")}
        </a>
      )}
    </section>
  );
}

function Setting({ me, asked }: { me: Me; asked: URLSearchParams }) {
  const [isOpen, setIsOpen] = useState(asked.has("from_study"));
  if (me.groups.length === 0) return <p class="notice">{t("homework.needs_group")}</p>;
  return (
    <div>
      <button type="button" class="button primary" onClick={() => setIsOpen(true)}>
        {t("homework.set")}
      </button>
      {isOpen && (
        <Modal title={t("homework.set")} onClose={() => setIsOpen(false)}>
          <HomeworkForm groups={me.groups} group={asked.get("group")} study={asked.get("from_study")} />
        </Modal>
      )}
    </div>
  );
}
