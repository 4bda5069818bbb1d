/** The host's console. It knows no more than the TV, so the host can play, and mirror it. */
import { useEffect, useState } from "preact/hooks";
import { useCards } from "../games/masquerade/host/plan";
import { RoundTab } from "../games/masquerade/host/round";
import { RealCardsLink } from "../games/masquerade/host/running-order";
import { SoundButton } from "../games/masquerade/sound/console/panel";
import { Show } from "../games/masquerade/sound/show";
import { api } from "../shared/api";
import { Icon, Mask } from "../shared/art";
import { Boundary } from "../shared/boundary";
import type { ConsoleProps } from "../shared/console/parts";
import { useAttempt } from "../shared/hooks";
import { inContext, t, tx } from "../shared/i18n";
import { LanguagePicker, speak, useLanguage } from "../shared/language";
import { useLive } from "../shared/live";
import { Banners, mount, NotConnected } from "../shared/page";
import type { HostMe } from "../shared/wire";
import { namesOf } from "../shared/words";
import { GuestsTab } from "./guests";
import { LobbyTab } from "./lobby";
import { nextStep, type Tab } from "./next-step";
import { HasQuit, Quit, useHasQuit } from "./program";
import { ScoreTab } from "./score";
import { SetUpTab } from "./set-up";
import { Warnings } from "./warnings";

const TABS = [
  // Translators: one of five tabs across a phone; about 8 letters.
  { tab: "ready", label: inContext("console tab", "Set up"), icon: <Icon name="tick" />, Page: SetUpTab },
  // Translators: one of five tabs across a phone; about 8 letters.
  { tab: "guests", label: inContext("console tab", "Guests"), icon: <Icon name="person" />, Page: GuestsTab },
  // Translators: a round of the ball. One of five tabs across a phone; about 8 letters.
  { tab: "round", label: inContext("console tab", "Round"), icon: <Mask />, Page: RoundTab },
  // Translators: the TV and the games room. One of five tabs across a phone; about 8 letters.
  { tab: "room", label: inContext("console tab", "Room"), icon: <Icon name="cards" />, Page: LobbyTab },
  // Translators: one of five tabs across a phone; about 8 letters.
  { tab: "score", label: inContext("console tab", "Score"), icon: <Icon name="crown" />, Page: ScoreTab },
] as const;

/** The tab is in the address, so that a reload and the back button both work. */
function useTab(first: Tab): Tab {
  const [fallback] = useState(first);
  const [, redraw] = useState({});
  useEffect(() => {
    const moved = () => {
      redraw({});
      scrollTo(0, 0);
    };
    addEventListener("hashchange", moved);
    return () => removeEventListener("hashchange", moved);
  }, []);
  return TABS.find(({ tab }) => `#${tab}` === location.hash)?.tab ?? fallback;
}

function Console(props: ConsoleProps) {
  const { party } = props;
  const at = useTab(party.round || party.rehearsal ? "round" : party.guests.length ? "guests" : "ready");
  const next = nextStep(props);
  const [cards] = useCards(party, null);
  return (
    <div class="console" data-tab={at}>
      <header class="console-bar">
        <h1>
          <bdi>{party.name}</bdi>
        </h1>
        <p class="muted small">{tx("Party code {code}", { code: <strong class="party-code">{party.code}</strong> })}</p>
        <LanguagePicker named />
      </header>
      <nav class="console-tabs" aria-label={t("Console")}>
        {TABS.map(({ tab, label, icon }) => (
          <a key={tab} href={`#${tab}`} aria-current={tab === at ? "page" : undefined}>
            {icon}
            <span>{t(label)}</span>
          </a>
        ))}
      </nav>
      <main class="stack">
        <Warnings {...props} />
        <div class="ways-on">
          {next.tab !== at && !(at === "round" && cards === "paper") && (
            <a class="next-step" href={`#${next.tab}`}>
              <span class="display">{t(inContext("the thing to do now", "Next"))}</span> {next.text}
            </a>
          )}
          {!party.round && !party.arrived.length && (at === "ready" || at === "guests") && <RealCardsLink {...props} />}
        </div>
        <Boundary key={`${party.id} ${at}`}>
          {TABS.map(({ tab, Page }) => tab === at && <Page key={tab} {...props} />)}
        </Boundary>
        {at === "round" && party.round && <SoundButton {...props} />}
      </main>
      <Quit {...props} />
    </div>
  );
}

function Host() {
  const live = useLive<HostMe>();
  const { me, party } = live;
  const { run } = useAttempt();
  useLanguage(party?.language, async (language) => {
    // Print sheets are asked for in the console's language, so it must not stay apart from the party's.
    if (!(await run(() => api("PATCH", "party", { language }))) && party) speak(party.language);
  });
  if (useHasQuit(live) && me) return <HasQuit me={me} />;
  if (!me || !party || live.status === "gone") return <NotConnected status={live.status} />;
  return (
    <>
      <div class="console-banners">
        <Banners live={live} />
      </div>
      <Console {...{ live, me, party }} nameOf={namesOf(party)} />
      <Show live={live} party={party} kind="console" />
    </>
  );
}

mount(<Host />);
