/** The card that the table is looking at. */
import { useRemaining } from "../../shared/hooks";
import { t } from "../../shared/i18n";
import type { BoardProps } from "../contract";
import type { Face, Wire } from "./wire";
import { playText } from "./words";

export interface Staged {
  card: Face;
  heading: string;
}

export function Countdown({ table }: { table: BoardProps<Wire> }) {
  const left = useRemaining(table.public.clock, table.received);
  return (
    table.public.clock && (
      <b class="gd-countdown" aria-hidden="true">
        {Math.ceil(left / 1000)}
      </b>
    )
  );
}

export function beingAnswered(table: BoardProps<Wire>): Staged | null {
  const [top, under] = [...table.public.stack].reverse();
  if (!top) return null;
  const { card } = top;
  if (!under) return { card, heading: playText(top, card.name, table.names) };
  const values = { name: table.names[top.seat] ?? "", card: card.name, answered: under.card.name };
  return { card, heading: t("{name} answers with {card}, to {answered}", values) };
}

export function leftToAgreement(table: BoardProps<Wire>): Staged | null {
  const card = table.public.to_carry_out;
  return card && { card, heading: t("By agreement: {card}", { card: card.name }) };
}

export function lastPlayed(table: BoardProps<Wire>): Staged | null {
  const { last_played: card, last_cancelled: cancelled } = table.public;
  return card && { card, heading: cancelled ? t("Cancelled: {card}", { card: card.name }) : card.name };
}

/** A chaos card, until another card is played or the turn that it fell on is over. */
export function freshChaos(table: BoardProps<Wire>): Staged | null {
  const { log, chaos } = table.public;
  const kinds = log.map((event) => event.kind);
  const at = kinds.lastIndexOf("chaos");
  const event = log[at];
  if (event?.kind !== "chaos" || !chaos?.last) return null;
  const since = kinds.slice(at);
  // A round's own chaos comes just before its first turn.
  const isOver = since.filter((kind) => kind === "turn").length > (event.scanned ? 0 : 1);
  return isOver || since.includes("played")
    ? null
    : { card: chaos.last, heading: t("Chaos: {card}", { card: chaos.last.name }) };
}
