import { type Message, msg, plural, t } from "../../shared/i18n";
import { sentences } from "../../shared/words";
import type { Card, GameEvent, Result, RevealView } from "./wire";

const TITLES: Record<Card, Message> = {
  // Translators: on the face of a card in E-Card; 10 letters at most.
  emperor: msg("Emperor"),
  // Translators: on the face of a card in E-Card; 10 letters at most.
  citizen: msg("Citizen"),
  // Translators: on the face of a card in E-Card; 10 letters at most.
  slave: msg("Slave"),
};

export const titleOf = (card: Card) => t(TITLES[card]);

const VICTORIES: Record<Card, Message> = {
  emperor: msg("The Emperor beats the Citizen"),
  citizen: msg("The Citizen beats the Slave"),
  slave: msg("The Slave topples the Emperor"),
};

export function verdict({ cards, winner }: RevealView): string {
  return winner === null ? t("Two Citizens tie") : t(VICTORIES[cards[winner] ?? "citizen"]);
}

export function reward({ winner, points, round }: RevealView, names: string[]): string {
  if (winner === null) return t("Both are out, and the round goes on.");
  const name = names[winner] ?? "";
  if (!points) return t("{name} wins the decider.", { name });
  return t(plural("{name} wins round {round}: {count} point.", "{name} wins round {round}: {count} points."), {
    name,
    round,
    count: points,
  });
}

export function describe(event: GameEvent, names: string[]): string | null {
  const nameOf = (seat: number) => names[seat] ?? "";
  switch (event.kind) {
    case "sides":
      return sentences(
        event.round > 1 && t("Sides swap."),
        t("{name} has the Emperor, and {other} the Slave.", {
          name: nameOf(event.emperor),
          other: nameOf(1 - event.emperor),
        }),
      );
    case "decider":
      return t("The scores are level, so one decider settles it. {name} has the Emperor.", {
        name: nameOf(event.emperor),
      });
    case "revealed":
      // Translators: adds a full stop to a headline such as "Two Citizens tie".
      return sentences(t("{headline}.", { headline: verdict(event) }), reward(event, names));
    case "resigned":
      return t("{name} resigned.", { name: nameOf(event.seat) });
    default:
      return null;
  }
}

export function describeResult(result: Result): string {
  const [low, high] = [Math.min(...result.scores), Math.max(...result.scores)];
  return result.reason === "decider"
    ? t("Level at {score} all, and settled by the decider.", { score: high })
    : t(plural("{count} point to {low}.", "{count} points to {low}."), { count: high, low });
}
