/** One phone or tablet passed between several seats. */
import { useState } from "preact/hooks";
import { type GameView, type Hand, NO_HAND } from "./types";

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

/** The buttons keep off the bottom edge, where a double tap on "End turn" would open the next hand. */
export function HandOver({ names, next, take }: { names: string[]; next: number[]; take(seat: number): void }) {
  return (
    <section class="panel lit stack centred hand-over" aria-label="Hand over" tabIndex={-1}>
      <h2>{next.length === 1 ? `Pass this to ${names[next[0] ?? 0]}` : "Who is holding this?"}</h2>
      <div class="pair">
        {next.map((seat) => (
          <button key={seat} class="primary" onClick={() => take(seat)}>
            I am {names[seat]}
          </button>
        ))}
      </div>
      <p class="muted">Everyone else, look away.</p>
    </section>
  );
}
