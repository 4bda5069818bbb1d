/** A guest's own page. */
import { useEffect, useState } from "preact/hooks";
import { BallTab } from "../games/masquerade/phone/ball";
import { Rules } from "../games/masquerade/phone/rules";
import { useSummons } from "../games/masquerade/phone/summons";
import { useReportOutbox, WaitingReport } from "../games/masquerade/phone/waiting";
import { isUnderWay, roundOf } from "../games/masquerade/round";
import { Icon, Mask } from "../shared/art";
import { Badge } from "../shared/badge";
import { Boundary } from "../shared/boundary";
import { Calls } from "../shared/calls";
import { fetchedLater } from "../shared/fetched-later";
import { useGuestLanguage } from "../shared/guest-language";
import { inContext, msg, t } from "../shared/i18n";
import { devicesLanguage, LanguagePicker } from "../shared/language";
import { type Live, useLive } from "../shared/live";
import { useOutbox } from "../shared/outbox";
import { Banners, mount, NotConnected } from "../shared/page";
import type { GuestMe, PartyView } from "../shared/wire";
import { namesOf } from "../shared/words";
import { dueInGamesRoom } from "../tables/view";
import { HelpButton, OwnCall } from "./help";
import { Notices } from "./notices";
import { type Place, usePlace } from "./place";
import { useRefereeTab } from "./referee";
import { YouTab } from "./you";

const GamesRoom = fetchedLater(() => import("../tables/lobby"), {
  waiting: msg("Opening the doors of the games room…"),
  failed: msg("The games room could not be fetched from the laptop. Check your Wi-Fi."),
});

const TABS = [
  // Translators: one of five tabs across a phone; 9 letters at most.
  { tab: "ball", label: inContext("phone tab", "Ball"), icon: <Mask /> },
  // Translators: one of five tabs across a phone; 9 letters at most.
  { tab: "games", label: inContext("phone tab", "Games"), icon: <Icon name="cards" /> },
  // Translators: one of five tabs across a phone; 9 letters at most.
  { tab: "rules", label: inContext("phone tab", "Rules"), icon: <Icon name="book" /> },
  // Translators: one of five tabs across a phone; 9 letters at most.
  { tab: "you", label: inContext("phone tab", "You"), icon: <Icon name="person" /> },
  // Translators: one of five tabs across a phone; 9 letters at most.
  { tab: "referee", label: inContext("phone tab", "Referee"), icon: <Icon name="scales" /> },
] as const;

interface Props {
  live: Live<GuestMe>;
  me: GuestMe;
  party: PartyView;
  place: Place;
  go(place: Place): void;
}

function Tabs({ live, me, place, go }: Props) {
  const due = dueInGamesRoom(live, me.id);
  return (
    <nav class="tabs" aria-label={t("Pages")}>
      {TABS.filter(({ tab }) => tab !== "referee" || me.referee).map(({ tab, label, icon }) => (
        <button
          key={tab}
          aria-label={tab === "games" && due ? t("Games: {due}", { due }) : undefined}
          aria-current={tab === place.tab ? "page" : undefined}
          onClick={() => go({ tab, table: null })}
        >
          {icon}
          {tab === "games" && due ? <span class="due">{due}</span> : <span>{t(label)}</span>}
        </button>
      ))}
    </nav>
  );
}

function Guest(props: Props) {
  const { live, me, party, place, go } = props;
  const round = roundOf(live);
  const reports = useReportOutbox(round, party, me.id);
  const call = useOutbox<null>(`call.${party.code}.${me.id}`);
  const Referee = useRefereeTab(me.referee);
  const nameOf = namesOf(party);
  return (
    <div class={place.table ? "phone" : "phone with-tabs"}>
      <Banners live={live} />
      {!place.table && (
        <header class="phone-bar">
          <h1>
            <Badge guest={me.id} />
            <bdi>{me.name}</bdi>
          </h1>
          <p class={`connection ${live.status}`}>
            <span>{t(live.status === "connected" ? "Connected" : "Offline")}</span>
          </p>
          <LanguagePicker />
          <HelpButton outbox={call} />
        </header>
      )}
      <div class="notices" role="status">
        <WaitingReport outbox={reports} />
        <OwnCall me={me} outbox={call} />
        <Calls guests={me.calling.filter((id) => id !== me.id)} nameOf={nameOf} />
        <Notices party={party} guest={me.id} />
      </div>
      <main>
        <Boundary key={`${place.tab} ${place.table}`}>
          {place.tab === "ball" && <BallTab live={live} me={me} party={party} outbox={reports} />}
          {place.tab === "games" && (
            <GamesRoom>
              {({ Lobby }) => (
                <Lobby
                  live={live}
                  party={party}
                  guest={me.id}
                  ballIsOn={isUnderWay(round)}
                  at={place.table}
                  goTo={(table) => go({ tab: "games", table })}
                />
              )}
            </GamesRoom>
          )}
          {place.tab === "rules" && (
            <div class="column">
              <Rules ball={round?.public} />
            </div>
          )}
          {place.tab === "you" && <YouTab live={live} me={me} />}
          {place.tab === "referee" && (
            <div class="column stack referee">
              {Referee === "failed" ? (
                <button onClick={() => location.reload()}>{t("That did not load. Try again")}</button>
              ) : (
                Referee && <Referee {...{ live, party, nameOf, round }} />
              )}
            </div>
          )}
        </Boundary>
      </main>
      {!place.table && <Tabs {...props} />}
    </div>
  );
}

function Phone() {
  const [asked, go] = usePlace();
  const [watch, setWatch] = useState<string | null>(null);
  const live = useLive<GuestMe>(watch);
  const { me, party } = live;
  useGuestLanguage(live, {
    guest: me?.id,
    language: me?.language,
    fallback: me && (devicesLanguage() ?? party?.language),
  });
  const place: Place = asked.tab === "referee" && !me?.referee ? { tab: "ball", table: null } : asked;

  // One's own tables are pushed anyway, so only another's is asked for.
  const visited = party?.room.find((table) => table.id === place.table);
  const onlooker = visited && !visited.seats.some((seat) => seat.guest === me?.id);
  useEffect(() => {
    if (onlooker || !place.table) setWatch(place.table);
  }, [place.table, onlooker]);

  useSummons(live, { atTable: visited?.status === "playing", refereeing: place.tab === "referee" }, () =>
    go({ tab: "ball", table: null }),
  );

  if (!me || !party || live.status === "gone") return <NotConnected status={live.status} />;
  return <Guest {...{ live, me, party, place, go }} />;
}

mount(<Phone />);
