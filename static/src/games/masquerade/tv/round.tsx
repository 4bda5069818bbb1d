/** A round, from the deal to the winner. */
import { Qr } from "../../../shared/controls";
import { t } from "../../../shared/i18n";
import type { PartyView } from "../../../shared/wire";
import { namesOf } from "../../../shared/words";
import { killsIn, type RoundView } from "../round";
import type { Ball, Role } from "../wire";
import { NewsPanel, subjectOf } from "./announcement";
import { ArrestStage, shownArrest } from "./arrest";
import { OnShow, Rolls, TallyBoard } from "./board";
import { MidnightClock } from "./clock";
import { Dealt, Looked } from "./dealt";
import { deathIn, DeathStage } from "./death";
import { type News, useNews } from "./news";
import { Fallen, Winner } from "./victory";

/** With the server out of reach, nothing would take an arrest's card away after its ten seconds. */
function withoutPassingCards(ball: Ball): Ball {
  const passing = (id: string, card: Role | null) => ball.on_show.includes(id) && card !== "assassin";
  return {
    ...ball,
    on_show: [],
    players: ball.players.map((player) => (passing(player.id, player.card) ? { ...player, card: null } : player)),
  };
}

/** For a latecomer, and for a phone that a change of address has cut off. */
function WayIn({ party }: { party: PartyView }) {
  const moved = party.address_changed;
  if (!moved && !party.door_open) return null;
  return (
    <aside class={moved ? "late-code moved" : "late-code"}>
      <p>{moved ? t("Phone cut off? Scan the new address.") : t("Late? Scan")}</p>
      <Qr path="qr/join.png" label={t("QR code to join the party")} version={`${party.address} ${party.code}`} />
      <p class="party-code">{party.code}</p>
    </aside>
  );
}

function Floor({ round, party, news }: { round: RoundView; party: PartyView; news: News | null }) {
  const ball = round.public;
  const board = { ball, nameOf: namesOf(party) };
  const paper = ball.options.cards === "paper";
  return (
    <div class="floor">
      <div class="floor-main">
        <div class={`floor-news ${news ? "has-news" : ""}`}>
          {ball.phase === "dealt" ? (
            <Looked ball={ball} />
          ) : ball.result ? (
            <Fallen {...board} />
          ) : paper ? (
            <p class="looked roll-empty">{t("Out with an ace or a jack? Take it to the host.")}</p>
          ) : (
            <Rolls {...board} />
          )}
          <NewsPanel news={news} {...board} />
        </div>
        <OnShow {...board} except={subjectOf(news)} />
      </div>
      {!paper && <WayIn party={party} />}
    </div>
  );
}

export function RoundScene({ round: live, party, lost }: { round: RoundView; party: PartyView; lost: boolean }) {
  const round = lost ? { ...live, public: withoutPassingCards(live.public) } : live;
  const ball = round.public;
  const board = { ball, nameOf: namesOf(party) };
  const shown = shownArrest(ball);
  const news = useNews(live, party, lost, shown !== null);
  const death = deathIn(news);
  const dealt = ball.phase === "dealt";
  const layout = shown ? "has-arrest" : dealt ? "is-dealt" : ball.result ? "is-decided" : "is-running";
  return (
    <div
      class={`scene round ${layout} ${death ? "has-death" : ""} with-${ball.options.cards} ${ball.result ? `won-by-${ball.result.winner}` : ""}`}
    >
      {dealt ? (
        <Dealt ball={ball} />
      ) : ball.result ? (
        <Winner result={ball.result}>
          {party.ghosts && killsIn(ball).length
            ? t("Keep your secret. Vote for the best death.")
            : t("Keep your secret until the unmasking.")}
        </Winner>
      ) : (
        <MidnightClock round={live} lost={lost} />
      )}
      {shown ? (
        <ArrestStage key={shown.entry.id} {...shown} {...board} />
      ) : (
        <>
          {layout === "is-running" && <TallyBoard {...board} />}
          <Floor round={round} party={party} news={death ? null : news} />
        </>
      )}
      <div class="death-place" role="status">
        {death && news && (
          <DeathStage key={news.key} death={death} waiting={news.waiting} round={round} party={party} />
        )}
      </div>
    </div>
  );
}
