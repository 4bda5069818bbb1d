/** Picking who made a card-first arrest, for its target or the host. */
import { useLayoutEffect } from "preact/hooks";
import { withBadge } from "../../shared/badge";
import { byName, Picker, Problem } from "../../shared/controls";
import { useAttempt, useHandler } from "../../shared/hooks";
import { t, tx } from "../../shared/i18n";
import { Sheet } from "../../shared/sheet";
import type { NameOf } from "../../shared/words";
import type { RoundView } from "./round";
import type { Action, ArrestEntry, Unsettled } from "./wire";

export function arrestIn(round: RoundView, entry: string): ArrestEntry | undefined {
  return round.public.log.find((each): each is ArrestEntry => each.id === entry && each.kind === "arrest");
}

/** The latest first. If nobody wore a feather at the time, there is nothing to ask. `isLatest` is for that target. */
export function toSettle(round: RoundView): (Unsettled & { target: string; isLatest: boolean })[] {
  const latest = new Map<string, string>();
  for (const entry of round.public.log) if (entry.kind === "arrest") latest.set(entry.target, entry.id);
  return (round.unsettled ?? [])
    .filter(({ guards }) => guards.length > 0)
    .map((each) => {
      const target = arrestIn(round, each.entry)?.target ?? "";
      return { ...each, target, isLatest: latest.get(target) === each.entry };
    })
    .reverse();
}

interface Props {
  round: RoundView;
  entry: string;
  title: string;
  nameOf: NameOf;
  send(action: Action): Promise<unknown>;
  onClose(): void;
}

export function ArresterSheet({ round, entry, title, nameOf, send, onClose }: Props) {
  const { busy, problem, run } = useAttempt("inline");
  const guards = round.unsettled?.find((each) => each.entry === entry)?.guards;
  // It closes once the arrest is settled, here or by anyone else.
  const close = useHandler(onClose);
  useLayoutEffect(() => {
    if (!guards) close();
  }, [guards, close]);
  if (!guards) return null;
  const arrest = arrestIn(round, entry);
  const name = (by: string | null) => run(() => send({ type: "name_arrester", entry, by }));
  return (
    <Sheet title={title} tall onClose={onClose}>
      <p class="muted">
        {tx(
          arrest?.card
            ? "<strong>{name}</strong> was caught."
            : "<strong>{name}</strong> was wrongly arrested, so a guard who did it is out.",
          { name: withBadge(arrest?.target ?? null, nameOf(arrest?.target ?? "")) },
        )}
      </p>
      <Problem error={problem} />
      <Picker people={byName(guards.map((id) => ({ id, name: nameOf(id) })))} onPick={({ id }) => name(id)} />
      <button class="quiet" disabled={busy} onClick={() => name(null)}>
        {/* Translators: "They" is the one guest who made the arrest. */}
        {t("They wore no feather")}
      </button>
    </Sheet>
  );
}
