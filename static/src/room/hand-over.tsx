/** One phone or tablet passed between several seats. */
import { useState } from "preact/hooks";
import { type GameView, type Hand, NO_HAND, seatNames } from "./types";

/** The hand to show now. With secrets that is none, until the next player says that they hold the device. */
export function useHand(view: GameView): { hand: Hand; next: number[]; take(seat: number | null): void } {
  const [holder, take] = useState<number | null>(null);
  const { hands, public: table } = view;
  if (!hands || !view.has_secrets || hands.length < 2) return { hand: view, next: [], take };
  const seats = hands.map((hand) => hand.seat ?? -1);
  const due = seats.filter((seat) => table.waiting_on.includes(seat) && !table.seats[seat]?.bot);
  const held = hands.find((hand) => hand.seat === holder);
  if (table.result || (holder !== null && due.length && !due.includes(holder))) {
    if (holder !== null) take(null);
    return { hand: NO_HAND, next: due, take };
  }
  return { hand: held ?? NO_HAND, next: held ? [] : due.length ? due : seats, take };
}

export function HandOver({ view, next, take }: { view: GameView; next: number[]; take(seat: number): void }) {
  const names = seatNames(view.public);
  return (
    <section class="panel lit stack centred" aria-label="Hand over">
      <h2>{next.length === 1 ? `Pass this to ${names[next[0] ?? 0]}` : "Who is holding this?"}</h2>
      <p class="muted">Everyone else, look away.</p>
      <div class="pair">
        {next.map((seat) => (
          <button key={seat} class="primary" onClick={() => take(seat)}>
            I am {names[seat]}
          </button>
        ))}
      </div>
    </section>
  );
}
