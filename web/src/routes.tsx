/** Which page each address shows, and to whom. */

import type { ComponentChildren } from "preact";
import type { Me } from "./api/types";
import { isEntryPage } from "./links";
import { TablePage } from "./live/TablePage";
import { hasAccount, isShutOut } from "./members/players";
import { t } from "./text";
import { ErrorPage } from "./ui/errors";

/** `part` is what the route's `*` stands for in the address. */
type Route = (me: Me, part: string) => ComponentChildren | Promise<ComponentChildren>;

/** The server has the same list. A route that uses `await import()` costs other pages nothing. */
const ROUTES: Record<string, Route> = {
  "/sign-in": signInPage,

  "/sign-up": (me) => import("./members/entryPages").then(({ SignUpPage }) => <SignUpPage me={me} />),

  "/setup": (me) => import("./members/entryPages").then(({ SetupPage }) => <SetupPage me={me} />),

  "/account": async (me) => {
    if (!me.player || !hasAccount(me.player)) return signInPage(me);
    const { AccountPage } = await import("./members/AccountPage");
    return <AccountPage me={me} player={me.player} />;
  },

  "/preferences": (me) =>
    import("./preferences/PreferencesPage").then(({ PreferencesPage }) => <PreferencesPage me={me} />),

  "/organiser": async (me) => {
    if (!hasAccount(me.player)) return signInPage(me);
    if (!me.organiser && !me.teacher)
      return <ErrorPage title={t("site.for_the_organiser")}>{t("site.organiser_only")}</ErrorPage>;
    const { OrganiserPage } = await import("./members/organiser/OrganiserPage");
    return <OrganiserPage me={me} />;
  },

  "/groups/*": async (me, id) => {
    if (!hasAccount(me.player)) return signInPage(me);
    const group = me.groups.find((each) => each.id === id);
    if (!group || !(me.organiser || me.teacher))
      return <ErrorPage title={t("lesson.for_teachers")}>{t("lesson.teachers_only")}</ErrorPage>;
    const { GroupPage } = await import("./lessons/GroupPage");
    return <GroupPage id={id} name={group.name} />;
  },

  "/tournaments": async (me) => {
    const { TournamentsPage } = await import("./tournaments/TournamentsPage");
    return <TournamentsPage me={me} />;
  },

  "/tournaments/*": async (me, id) => {
    const { TournamentPage } = await import("./tournaments/TournamentPage");
    return <TournamentPage id={id} player={me.player} />;
  },

  "/follow/*": async (me, group) => {
    if (!hasAccount(me.player)) return signInPage(me);
    const { FollowPage } = await import("./study/shared/FollowPage");
    return <FollowPage group={group} />;
  },

  "/wall/*": (_, id) => import("./tournaments/wall/WallPage").then(({ WallPage }) => <WallPage id={id} />),

  "/print/*": (_, id) =>
    import("./tournaments/print/PrintPage").then(({ PrintPage }) => <PrintPage id={id} />),

  "/studies": async (me) => {
    if (!me.player) return signInPage(me);
    const { StudiesPage } = await import("./study/studies/StudiesPage");
    return <StudiesPage />;
  },

  "/studies/*": async (me, id) => {
    if (!me.player) return signInPage(me);
    const { StudyPage } = await import("./study/studies/StudyPage");
    return <StudyPage id={id} me={me} playerId={me.player.id} />;
  },

  "/puzzles": async (me) => {
    if (!me.player) return signInPage(me);
    const { PuzzlesPage } = await import("./study/practice/PuzzlesPage");
    return <PuzzlesPage me={me} />;
  },

  "/homework/*": async (me, id) => {
    if (!hasAccount(me.player)) return signInPage(me);
    const { HomeworkPage } = await import("./study/practice/HomeworkPage");
    return <HomeworkPage id={id} />;
  },

  "/archive": (me) => import("./archive/ArchivePage").then(({ ArchivePage }) => <ArchivePage me={me} />),

  "/analysis": (me) =>
    import("./study/analysis/AnalysisPage").then(({ AnalysisPage }) => <AnalysisPage player={me.player} />),

  "/review/*": async (me, id) => {
    const { ReviewPage } = await import("./study/review/ReviewPage");
    return <ReviewPage id={id} player={me.player} />;
  },

  "/": () => import("./lobby/HomePage").then(({ HomePage }) => <HomePage />),

  "/t/*": (me, id) => <TablePage id={id} player={me.player} />,

  "/players/*": async (me, name) => {
    const { ProfilePage } = await import("./ratings/ProfilePage");
    return <ProfilePage name={name} player={me.player} />;
  },

  "/leaderboards": async (me) => {
    const { LeaderboardsPage } = await import("./ratings/LeaderboardsPage");
    return <LeaderboardsPage player={me.player} />;
  },
};

async function signInPage(me: Me) {
  const { SignInPage } = await import("./members/entryPages");
  return <SignInPage me={me} />;
}

export async function pageAt(path: string, me: Me): Promise<ComponentChildren> {
  if (isShutOut(me) && !isEntryPage(path) && path !== "/preferences") return signInPage(me);
  const [, first, part] = path.split("/");
  const route = part ? `/${first}/*` : `/${first}`;
  return ROUTES[route]?.(me, decodeURIComponent(part ?? ""));
}
