/** The masquerade on a phone: before the deal, in the round, and unmasked. */
import { useState } from "preact/hooks";
import { Mask } from "../../../shared/art";
import { useRemaining } from "../../../shared/hooks";
import { plural, t } from "../../../shared/i18n";
import type { Live } from "../../../shared/live";
import { Persona } from "../../../shared/persona";
import { Sheet } from "../../../shared/sheet";
import type { GuestMe, PartyView } from "../../../shared/wire";
import { type NameOf, namesOf } from "../../../shared/words";
import { BallDial } from "../pictures/dial";
import { actIn, isUnderWay, latestAbout, may, roundOf, type RoundView } from "../round";
import { Log } from "../status";
import type { Action } from "../wire";
import { entryText } from "../words";
import { GoodNight } from "./good-night";
import { PhoneLesson } from "./lesson";
import { Afterwards, Outcome } from "./outcome";
import { Seat } from "./seat";
import type { ReportOutbox } from "./waiting";

const DELIVERY = {
  empty: "done",
  sending: "on its way",
  waiting: "held up",
  refused: "refused",
  expired: "done",
} as const;

/** The latest entry, with the rest of the log a tap away. */
function News({ round, guest, nameOf }: { round: RoundView; guest: string; nameOf: NameOf }) {
  const ball = round.public;
  const left = useRemaining(ball.clock, round.received);
  const [open, setOpen] = useState(false);
  const latest = ball.log[ball.log.length - 1];
  return (
    <div class="news">
      {!ball.result && <BallDial ball={ball} left={left} />}
      <p class="small muted" role="status">
        {/* The instruction above has the guest's own latest entry. */}
        {latest && latest !== latestAbout(ball, guest) && entryText(latest, nameOf)}
      </p>
      {latest && (
        <button class="quiet small" onClick={() => setOpen(true)}>
          {t("All that has happened")}
        </button>
      )}
      {open && (
        <Sheet title={t("So far")} onClose={() => setOpen(false)}>
          <Log ball={ball} nameOf={nameOf} />
        </Sheet>
      )}
    </div>
  );
}

interface Props {
  live: Live<unknown>;
  me: GuestMe;
  party: PartyView;
  outbox: ReportOutbox;
}

export function BallTab({ live, me, party, outbox }: Props) {
  const round = roundOf(live);
  const card = round?.private?.card ?? null;
  const nameOf = namesOf(party);

  if (round && isUnderWay(round)) {
    const send = (action: Action) => actIn(round, action);
    // If this request is lost, the next look sends it again.
    const onLook = () => may(round, "look") && send({ type: "look" }).catch(() => {});
    return (
      <Seat
        key={round.id}
        {...{ round, card, nameOf, send, onLook }}
        guest={me.id}
        party={party.code}
        stale={live.status === "lost"}
        delivery={DELIVERY[outbox.state]}
        onReport={(report, action) => outbox.post(`tables/${report.round}/actions`, action, report)}
      >
        {round.public.options.cards === "phones" &&
          round.public.players.every(({ id, standing }) => id !== me.id || standing === "out") && (
            <a class="button" href="#games">
              {t("Play a table game")}
            </a>
          )}
        <News round={round} guest={me.id} nameOf={nameOf} />
      </Seat>
    );
  }
  if (party.tv.scene === "lesson") return <PhoneLesson step={party.tv.step} />;
  const seat = round?.public.result && { round, guest: me.id, nameOf, send: (action: Action) => actIn(round, action) };
  if (party.tv.scene === "finale") {
    return (
      <GoodNight live={live} guest={me.id}>
        {seat && <Afterwards {...seat} />}
      </GoodNight>
    );
  }
  if (seat) return <Outcome {...seat} />;
  return (
    <div class="column stack centred">
      <Mask class="crest display" />
      {/* Translators: "You are in" tells a guest that they have joined the party. */}
      <h2>{t(round?.private ? "That round was abandoned" : "You are in")}</h2>
      <p>{t("Your card will appear here when the host deals. Keep this page open, or come back by the same link.")}</p>
      <p class="muted small">
        {t(plural("{count} guest has arrived.", "{count} guests have arrived."), { count: party.arrived.length })}
      </p>
      <Persona me={me} />
    </div>
  );
}
