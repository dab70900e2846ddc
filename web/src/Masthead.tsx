/** The bar at the top of every page: the site's links, and who is signed in. */

import "./masthead.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Me } from "./api/types";
import { signInPath, signUpPath } from "./links";
import { signOut } from "./members/api";
import { hasAccount, isShutOut, PlayerName } from "./members/players";
import { PreferencesLink } from "./preferences/PreferencesLink";
import { t } from "./text";
import logoUrl from "./ui/logo.svg";
import { ThemeSwitch } from "./ui/preferences";

export function Masthead({ me }: { me?: Me }) {
  return (
    <header class="masthead">
      <a href="/" class="brand">
        <img src={logoUrl} alt="" width={28} height={28} />
        {t("site.name")}
      </a>
      {me && (isShutOut(me) ? <PreferencesLink me={me} /> : <Navigation me={me} />)}
      <ThemeSwitch />
    </header>
  );
}

/** The links stand in a row where there is room, and otherwise drop from a button. */
function Navigation({ me }: { me: Me }) {
  const { player, organiser, teacher, settings } = me;
  const menu = useMenu();
  return (
    <nav aria-label={t("site.site")} ref={menu.area}>
      <button
        type="button"
        class="icon-button"
        aria-label={t("site.menu")}
        aria-controls="site-links"
        aria-expanded={menu.isOpen}
        onClick={menu.toggle}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 6h16M4 12h16M4 18h16" />
        </svg>
      </button>
      <div id="site-links">
        <Link to="/">{t("site.play")}</Link>
        <Learn />
        <Link to="/tournaments">{t("tournaments.title")}</Link>
        <Link to="/leaderboards">{t("site.leaderboards")}</Link>
        <Link to="/archive">{t("site.archive")}</Link>
        {organiser && <Link to="/organiser">{t("site.organiser")}</Link>}
        {teacher && !organiser && <Link to="/organiser">{t("desk.classes")}</Link>}
        <hr />
        <PreferencesLink me={me} />
        {hasAccount(player) && <Link to="/account">{t("site.account")}</Link>}
        {hasAccount(player) && <SignOut />}
        {!hasAccount(player) && settings.sign_up && <Link to={signUpPath()}>{t("site.sign_up")}</Link>}
        {player?.kind === "guest" && <Link to={signInPath()}>{t("site.sign_in")}</Link>}
      </div>
      {player ? <PlayerName player={player} /> : <Link to={signInPath()}>{t("site.sign_in")}</Link>}
    </nav>
  );
}

function Learn() {
  const menu = useMenu<HTMLDivElement>();
  return (
    <div class="learn" ref={menu.area}>
      <button type="button" class="site-link" aria-expanded={menu.isOpen} onClick={menu.toggle}>
        {t("learn.title")}
      </button>
      <div hidden={!menu.isOpen}>
        <Link to="/analysis">{t("analysis.title")}</Link>
        <Link to="/puzzles">{t("learn.puzzles")}</Link>
        <Link to="/studies">{t("learn.studies")}</Link>
      </div>
    </div>
  );
}

/** Escape closes it, as does a press or a move of the focus to outside its area. */
function useMenu<Area extends HTMLElement>() {
  const [isOpen, setOpen] = useState(false);
  const area = useRef<Area>(null);

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeFromOutside = ({ target }: Event) => area.current?.contains(target as Node) || setOpen(false);
    const closeOnEscape = ({ key }: KeyboardEvent) => {
      if (key !== "Escape") return;
      setOpen(false);
      area.current?.querySelector("button")?.focus();
    };
    document.addEventListener("pointerdown", closeFromOutside, { signal: listening.signal });
    document.addEventListener("focusin", closeFromOutside, { signal: listening.signal });
    document.addEventListener("keydown", closeOnEscape, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  return { isOpen, area, toggle: () => setOpen(!isOpen) };
}

function Link({ to, children }: { to: string; children: ComponentChildren }) {
  const here = new URL(to, location.href).pathname === location.pathname;
  return (
    <a href={to} class="site-link" aria-current={here ? "page" : undefined}>
      {children}
    </a>
  );
}

/** A failure must show: the next person at this device would otherwise find the account open. */
function SignOut() {
  const [failed, setFailed] = useState(false);

  function leave() {
    sessionStorage.clear();
    location.assign("/");
  }

  return (
    <button
      type="button"
      class="site-link"
      aria-live="polite"
      onClick={() => signOut().then(leave, () => setFailed(true))}
    >
      {failed ? t("site.not_signed_out") : t("site.sign_out")}
    </button>
  );
}
