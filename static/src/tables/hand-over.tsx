/** One phone or tablet passed between several seats. */
import { useState } from "preact/hooks";
import { t } from "../shared/i18n";
import { Prompt } from "../shared/prompt";
import type { Hand, SharedDeviceOffer } from "../shared/wire";
import { type GameView, NO_HAND } from "./view";

interface Holding {
  hand: Hand;
  /** The seats that the device should be passed to. */
  next: number[];
  /** Others' offers of the action of type `interruption`, each ready to send. */
  interruptions: SharedDeviceOffer[];
  take(seat: number | null): void;
}

/** The hand to show now. With secrets that is none, until the next player says that they hold the device. */
export function useHand(view: GameView, interruption?: string): Holding {
  const [holder, take] = useState<number | null>(null);
  const { hands, public: table } = view;
  if (!hands || !view.has_secrets || hands.length < 2) return { hand: view, next: [], interruptions: [], take };
  const seats = hands.map((hand) => hand.seat ?? -1);
  const offerTo = (seat: number) => hands[seats.indexOf(seat)]?.actions.find(({ type }) => type === interruption);
  const awaited = seats.filter((seat) => table.waiting_on.includes(seat) && !table.seats[seat]?.bot);
  const due = awaited.filter((seat) => !offerTo(seat));
  const interruptions: Holding["interruptions"] = [];
  for (const seat of awaited) {
    const action = offerTo(seat);
    if (action && seat !== holder) interruptions.push({ ...action, as_seat: seat });
  }
  const held = hands.find((hand) => hand.seat === holder);
  if (table.status !== "playing" || (holder !== null && due.length && !due.includes(holder))) {
    if (holder !== null) take(null);
    return table.status === "playing"
      ? { hand: NO_HAND, next: due, interruptions, take }
      : { hand: NO_HAND, next: [], interruptions: [], take };
  }
  return { hand: held ?? NO_HAND, next: held ? [] : due.length ? due : seats, interruptions, take };
}

export function HandOver({ names, next, take }: { names: string[]; next: number[]; take(seat: number): void }) {
  return (
    <Prompt label={t("Hand over")} class="panel lit stack tight centred hand-over">
      <h2>
        {next.length === 1 ? t("Pass this to {name}", { name: names[next[0] ?? 0] ?? "" }) : t("Who is holding this?")}
      </h2>
      <div class="pair">
        {next.map((seat) => (
          <button key={seat} class="primary" onClick={() => take(seat)}>
            {t("I am {name}", { name: names[seat] ?? "" })}
          </button>
        ))}
      </div>
      <p class="muted">{t("Everyone else, look away.")}</p>
    </Prompt>
  );
}
