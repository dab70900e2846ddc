import type { ComponentChildren } from "preact";
import type { Me } from "./api/types";
import { hasAccount, isShutOut } from "./api/who";
import { HomePage } from "./home/HomePage";
import { isDoorway } from "./links";
import { Doorbell } from "./lobby/Challenges";
import { TablePage } from "./table/TablePage";
import { DeadEnd } from "./ui/DeadEnd";

/** `part` is what the route's `*` stands for in the address. */
type Route = (me: Me, part: string) => ComponentChildren | Promise<ComponentChildren>;

/** The server has the same list. A route that uses `await import()` costs other pages nothing. */
const ROUTES: Record<string, Route> = {
  "/sign-in": signInPage,

  "/sign-up": (me) => import("./account/SignUpPage").then(({ SignUpPage }) => <SignUpPage me={me} />),

  "/setup": (me) => import("./account/SetupPage").then(({ SetupPage }) => <SetupPage me={me} />),

  "/account": async (me) => {
    if (!me.player || !hasAccount(me.player)) return signInPage(me);
    const { AccountPage } = await import("./account/AccountPage");
    return <AccountPage player={me.player} mayMakeBots={me.organiser || me.settings.sign_up} />;
  },

  "/organiser": async (me) => {
    if (!hasAccount(me.player)) return signInPage(me);
    if (!me.organiser)
      return <DeadEnd title="For the organiser">Only the club's organiser can use this page.</DeadEnd>;
    const { OrganiserPage } = await import("./organiser/OrganiserPage");
    return <OrganiserPage />;
  },

  "/archive": (me) => import("./archive/ArchivePage").then(({ ArchivePage }) => <ArchivePage me={me} />),

  "/": (me) => <HomePage player={me.player} />,

  "/t/*": (me, id) => <TablePage id={id} player={me.player} />,

  "/players/*": async (me, name) => {
    const { ProfilePage } = await import("./players/ProfilePage");
    return <ProfilePage name={name} player={me.player} />;
  },

  "/leaderboards": async (me) => {
    const { LeaderboardsPage } = await import("./players/LeaderboardsPage");
    return <LeaderboardsPage player={me.player} />;
  },
};

/** These pages show challenges in their own way. Every other gets a doorbell. */
const WITH_CHALLENGES = ["/", "/t/*", "/players/*"];

async function signInPage(me: Me) {
  const { SignInPage } = await import("./account/SignInPage");
  return <SignInPage me={me} />;
}

export async function pageAt(path: string, me: Me): Promise<ComponentChildren> {
  if (isShutOut(me) && !isDoorway(path)) return signInPage(me);
  const [, first, part] = path.split("/");
  const route = part ? `/${first}/*` : `/${first}`;
  return (
    <>
      {me.player && !WITH_CHALLENGES.includes(route) && <Doorbell player={me.player} />}
      {await ROUTES[route]?.(me, decodeURIComponent(part ?? ""))}
    </>
  );
}
