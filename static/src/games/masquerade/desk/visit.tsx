/** One guest's turn at the desk. */
import { useEffect, useState } from "preact/hooks";
import { api, type ApiError, postOnce } from "../../../shared/api";
import { Badge } from "../../../shared/badge";
import { useAttempt, useHandler } from "../../../shared/hooks";
import { t } from "../../../shared/i18n";
import { LanguagePicker } from "../../../shared/language";
import type { Live } from "../../../shared/live";
import { toast } from "../../../shared/toast";
import type { PartyView } from "../../../shared/wire";
import { namesOf, sentences } from "../../../shared/words";
import { Outcome } from "../phone/outcome";
import { Seat } from "../phone/seat";
import { actIn, isUnderWay, roundOf, type RoundView } from "../round";
import type { Action, DeskLook, Role } from "../wire";

const IDLE_MS = 25_000;
// The desk's socket has only the party code, so the visitor's own view is fetched over HTTP.
const ASK_AGAIN_MS = 1500;

export interface Visitor {
  guest: string;
  token: string;
}

export function Visit({
  live,
  party,
  visitor,
  onDone,
}: {
  live: Live;
  party: PartyView;
  visitor: Visitor;
  onDone(): void;
}) {
  const { guest, token } = visitor;
  const [round, setRound] = useState<RoundView | null>(null);
  const [card, setCard] = useState<{ round: string; role: Role } | null>(null);
  const [touches, setTouches] = useState(0);
  const shared = roundOf(live);
  const nameOf = namesOf(party);

  const refresh = useHandler(async () => {
    if (!shared) return;
    try {
      setRound({
        ...(await api<RoundView>("GET", `tables/${shared.id}`, undefined, token)),
        received: performance.now(),
        receivedOn: Date.now(),
      });
    } catch (error) {
      if ((error as ApiError).code === "unknown_secret") onDone();
    }
  });
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [shared, refresh]);
  const leave = useHandler(onDone);
  useEffect(() => {
    const timer = setTimeout(leave, IDLE_MS);
    return () => clearTimeout(timer);
  }, [touches, leave]);

  const { busy, problem, run } = useAttempt();
  const touched = () => setTouches(touches + 1);
  const look = (id: string) =>
    api<DeskLook>("POST", "desk/look", {}, token).then(
      (seen) => setCard({ round: id, role: seen.card }),
      (error: ApiError) => toast(error.message),
    );
  const send = (action: Action) => (round ? actIn(round, action, token).then(refresh) : Promise.resolve());
  const callHost = () => postOnce("calls", {}, token).then(() => toast(t("The host has been called. Wait here.")));
  const calling = useAttempt();
  const call = (
    <button class="quiet" onClick={() => calling.run(callHost)}>
      {t("Call the host")}
    </button>
  );
  return (
    <main class="desk" onPointerDown={touched} onKeyDownCapture={touched}>
      <header class="row">
        <h1 class="grow name">
          <Badge guest={guest} />
          {nameOf(guest)}
        </h1>
        <LanguagePicker />
        <button class="primary" onClick={onDone}>
          {t("Done")}
        </button>
      </header>
      {round && isUnderWay(round) ? (
        <Seat
          {...{ round, guest, nameOf, send }}
          party={party.code}
          card={card?.round === round.id ? card.role : null}
          stale={live.status === "lost"}
          delivery={busy ? "on its way" : problem ? "refused" : "done"}
          onReport={(_, action) => run(() => send(action))}
          onLook={() => card?.round !== round.id && look(round.id)}
        >
          <p class="muted small centred">
            {sentences(
              round.private &&
                t(
                  round.public.phase === "dealt"
                    ? "A look at your card here is announced, unless it is your first and the host knows you have no phone."
                    : "A look at your card here is announced.",
                ),
              // Translators: follows "A look at your card here is announced."
              round.public.options.arrest_check === "confirm" &&
                t("So is an answer about an arrest, and a yes counts only from a magistrate."),
              t("Tap Done before you walk away."),
            )}
          </p>
          {call}
        </Seat>
      ) : shared?.public.result && !isUnderWay(shared) ? (
        <Outcome round={round?.id === shared.id ? round : shared} {...{ guest, nameOf, send }} />
      ) : (
        !isUnderWay(shared) && (
          <p class="column centred">
            {sentences(
              t(shared?.public.players.some(({ id }) => id === guest) ? "That round was abandoned." : "You are in."),
              t("Come back here for your card when the host has dealt."),
            )}
          </p>
        )
      )}
      {!isUnderWay(shared) && call}
    </main>
  );
}
