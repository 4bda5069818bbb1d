/** The desk: a shared screen for guests with no phone. It has no host powers, and forgets each visitor. */
import { useEffect, useState } from "preact/hooks";
import { Seat } from "../games/masquerade/seat";
import { isUnderWay, type Role, type Round, roundOf } from "../games/masquerade/types";
import { act, api, type ApiError } from "../shared/api";
import { type Live, useLive } from "../shared/live";
import { Banners, mount, NotConnected, Welcome } from "../shared/page";
import { SealForm } from "../shared/seal";
import { toast } from "../shared/toast";
import type { Party } from "../shared/types";
import { namesOf } from "../shared/words";

const IDLE_MS = 25_000;
// The desk's socket is the room's, so what is the visitor's own has to be asked for.
const ASK_AGAIN_MS = 1500;

interface Visitor {
  guest: string;
  token: string;
}

function Visit({ live, party, visitor, onDone }: { live: Live; party: Party; visitor: Visitor; onDone(): void }) {
  const { guest, token } = visitor;
  const [round, setRound] = useState<Round | null>(null);
  const [card, setCard] = useState<{ round: string; role: Role } | null>(null);
  const [touches, setTouches] = useState(0);
  const shared = roundOf(live);
  const nameOf = namesOf(party);

  const refresh = async () => {
    if (!shared) return;
    try {
      setRound({ ...(await api<Round>("GET", `tables/${shared.id}`, undefined, token)), received: performance.now() });
    } catch (error) {
      if ((error as ApiError).code === "unknown_secret") onDone();
    }
  };
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [shared]);
  useEffect(() => {
    const timer = setTimeout(onDone, IDLE_MS);
    return () => clearTimeout(timer);
  }, [touches]);

  const touched = () => setTouches(touches + 1);
  const look = (id: string) =>
    api<{ card: Role }>("POST", "desk/look", {}, token).then(
      (seen) => setCard({ round: id, role: seen.card }),
      (error: ApiError) => toast(error.message),
    );
  return (
    <main class="desk" onPointerDown={touched} onKeyDownCapture={touched}>
      <header class="row">
        <h1 class="grow name">{nameOf(guest)}</h1>
        <button class="primary" onClick={onDone}>
          Done
        </button>
      </header>
      {round && isUnderWay(round) ? (
        <Seat
          {...{ round, guest, nameOf }}
          card={card?.round === round.id ? card.role : null}
          stale={live.status === "lost"}
          send={(action) => act(round.id, action, token).then(refresh)}
          onLook={() => card?.round !== round.id && look(round.id)}
        >
          <p class="muted small centred">A look at your card here is announced. Tap Done before you walk away.</p>
        </Seat>
      ) : (
        !isUnderWay(shared) && (
          <p class="column centred">You are in. Come back here for your card when the host has dealt.</p>
        )
      )}
    </main>
  );
}

function Desk() {
  const live = useLive();
  const [visitor, setVisitor] = useState<Visitor | null>(null);
  const { party } = live;
  if (!party || live.status === "gone") return <NotConnected status={live.status} />;
  const sit = async (sealed: { guest: string }) =>
    setVisitor({ guest: sealed.guest, token: (await api<Visitor>("POST", "desk", sealed)).token });
  const leave = ({ token }: Visitor) => {
    setVisitor(null);
    // The token runs out by itself if this is lost.
    api("DELETE", "desk", undefined, token).catch(() => {});
  };
  return (
    <>
      <Banners live={live} />
      {visitor ? (
        <Visit {...{ live, party, visitor }} onDone={() => leave(visitor)} />
      ) : (
        <Welcome title="The desk">
          <p class="muted">No phone, or a dead one? See your card, report, or confirm an arrest here.</p>
          <SealForm guests={party.guests} button="Sit down" onSubmit={sit} />
        </Welcome>
      )}
    </>
  );
}

mount(<Desk />);
