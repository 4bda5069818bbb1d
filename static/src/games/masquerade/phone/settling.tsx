/** Saying who made a card-first arrest. It blocks nothing, so it is asked last, and one question at a time. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Feather } from "../../../shared/art";
import { Badge } from "../../../shared/badge";
import { Problem } from "../../../shared/controls";
import { useAttempt } from "../../../shared/hooks";
import { plural, t, tx } from "../../../shared/i18n";
import { Sheet } from "../../../shared/sheet";
import { recall, remember } from "../../../shared/storage";
import { arrestIn, toSettle } from "../arrester-sheet";
import type { RoundView } from "../round";
import type { Action, ArresterOffer } from "../wire";
import type { SeatProps } from "./report";

export function arresterOffers(round: RoundView, type: ArresterOffer["type"]): ArresterOffer[] {
  return round.actions.filter((action): action is ArresterOffer => action.type === type).reverse();
}

export interface SettlingProps extends SeatProps {
  /** The party's code, as guests' and rounds' ids are the same in every party. */
  party: string;
  /** Opens the list of guards for the guest's own arrest. */
  onPick(entry: string): void;
  /** Opens the list of arrests that a guard can own up to. */
  onOwn(): void;
}

function Target({ round, nameOf, entry }: SeatProps & { entry: string }) {
  const target = arrestIn(round, entry)?.target ?? "";
  return (
    <strong>
      <Badge guest={target} />
      {nameOf(target)}
    </strong>
  );
}

/** The arrests that this guard has said are not theirs, which only their own device remembers. */
function usePassed({ round, guest, party }: SettlingProps): [ArresterOffer[], (offers: ArresterOffer[]) => void] {
  const [, redraw] = useState({});
  const key = `not-mine.${party}.${guest}`;
  const passed = recall(key)?.split(" ") ?? [];
  const nameFor = (entry: string) => `${round.id}/${entry}`;
  const pass = (offers: ArresterOffer[]) => {
    const inThisRound = passed.filter((name) => name.startsWith(nameFor("")));
    remember(key, [...inThisRound, ...offers.map(({ entry }) => nameFor(entry))].join(" "));
    redraw({});
  };
  return [arresterOffers(round, "own_arrest").filter(({ entry }) => !passed.includes(nameFor(entry))), pass];
}

/** For a minute after a guard is named. */
export function NotMe({ offer, ...props }: SettlingProps & { offer: ArresterOffer }) {
  const { busy, run } = useAttempt();
  const [, pass] = usePassed(props);
  const disown = () => {
    pass([offer]);
    run(() => props.send({ ...offer, type: "disown_arrest" }));
  };
  return (
    <section class="question panel lit one-of-several">
      <p>{tx("You are named for the arrest of {name}.", { name: <Target {...props} entry={offer.entry} /> })}</p>
      <button disabled={busy} onClick={disown}>
        {t("Not me")}
      </button>
    </section>
  );
}

export function OwnUpSheet({ onClose, ...props }: SeatProps & { onClose(): void }) {
  const { problem, run } = useAttempt("inline");
  const offers = arresterOffers(props.round, "own_arrest");
  return (
    <Sheet title={t("Whom did you arrest?")} tall onClose={onClose}>
      <p class="muted">{t(offers.length ? "The latest come first." : "Every arrest has been settled.")}</p>
      <Problem error={problem} />
      <ul class="picker plain-list stack tight">
        {offers.map(({ entry }) => (
          <li key={entry}>
            <button onClick={async () => (await run(() => props.send({ type: "own_arrest", entry }))) && onClose()}>
              <Target {...props} entry={entry} />
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

/** `children` are shown when there is nothing to ask. */
export function Settling({ children, ...props }: SettlingProps & { children: ComponentChildren }) {
  const { round, guest, send, onPick, onOwn } = props;
  const { busy, run } = useAttempt();
  const [offers, pass] = usePassed(props);
  const answer = (action: Action) => run(() => send(action));

  // An earlier arrest of theirs is left to the guards and the host, or the same question would seem to come twice.
  const own = toSettle(round).find(({ target, isLatest }) => target === guest && isLatest);
  if (own) {
    return (
      <section key={own.entry} class="question panel lit stack tight">
        <p>{t("Who arrested you?")}</p>
        <div class="pair">
          <button onClick={() => onPick(own.entry)}>
            <Feather /> <span>{t("A guard")}</span>
          </button>
          <button disabled={busy} onClick={() => answer({ type: "name_arrester", entry: own.entry, by: null })}>
            {t("No feather")}
          </button>
        </div>
      </section>
    );
  }
  const [offer, another] = offers;
  if (!offer) return <>{children}</>;
  return (
    <section key={offer.entry} class="question panel stack tight">
      {another ? (
        <p>
          {t(plural("Did you make {count} arrest?", "Did you make any of {count} arrests?"), { count: offers.length })}
        </p>
      ) : (
        <p>{tx("Did you arrest {name}?", { name: <Target {...props} entry={offer.entry} /> })}</p>
      )}
      <div class="pair">
        <button disabled={busy} onClick={another ? onOwn : () => answer({ type: "own_arrest", entry: offer.entry })}>
          {t(another ? "See them" : "That was me")}
        </button>
        <button onClick={() => pass(offers)}>{t("No")}</button>
      </div>
    </section>
  );
}
