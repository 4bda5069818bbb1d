/** The host's corrections: undoing an entry, leavers and latecomers. */
import { useState } from "preact/hooks";
import { api, type ApiError } from "../../../shared/api";
import { AddGuest } from "../../../shared/console/add-guest";
import { Confirm, Panel } from "../../../shared/console/parts";
import { byName, Picker } from "../../../shared/controls";
import { useAttempt } from "../../../shared/hooks";
import { plural, t, tx } from "../../../shared/i18n";
import { Sheet } from "../../../shared/sheet";
import type { Named } from "../../../shared/wire";
import { asSentence } from "../../../shared/words";
import { actIn } from "../round";
import { useToastIfTakenAway } from "../taken-away";
import type { VoidPreview } from "../wire";
import { entryWords } from "../words";
import { type InRound, isConsole } from "./props";
import { PickPlayer, type SheetProps } from "./reports";

export function UndoableLog({ round, nameOf }: InRound) {
  const [voiding, setVoiding] = useState<{ entry: string; entries: string[] } | null>(null);
  useToastIfTakenAway(voiding !== null, t("The round ended before you confirmed, so nothing was undone."));
  const { run } = useAttempt();
  const { log } = round.public;
  const onPaper = round.public.options.cards === "paper";
  const ask = async (entry: string) =>
    setVoiding({ entry, ...(await api<VoidPreview>("GET", `tables/${round.id}/log/${entry}`)) });
  const strike = (shown: NonNullable<typeof voiding>) =>
    actIn(round, { type: "void", ...shown }).catch(async (error: ApiError) => {
      // More may have come to depend on it, so the host is shown the list afresh.
      if (log.some(({ id }) => id === shown.entry)) await ask(shown.entry);
      throw error;
    });
  return (
    <Panel title={t("So far")}>
      {!log.length && (
        <p class="muted">
          {onPaper
            ? t("Nothing has gone to the board.")
            : t("Nothing has been reported. Guests do that on their own phones.")}
        </p>
      )}
      <ol class="host-log plain-list stack tight">
        {[...log].reverse().map((entry) => {
          const [headline, outcome] = entryWords(entry, nameOf);
          return (
            <li key={entry.id}>
              <p>
                <strong>{asSentence(headline)}</strong> <span class="muted">{outcome}</span>
              </p>
              {entry.kind !== "void" && (
                <button
                  class="quiet"
                  aria-label={t("Undo: {entry}", { entry: headline })}
                  onClick={() => run(() => ask(entry.id))}
                >
                  {t("Undo")}
                </button>
              )}
            </li>
          );
        })}
      </ol>
      {voiding && (
        <Confirm
          title={t("Undo this?")}
          yes={t(plural("Undo {count} entry", "Undo {count} entries"), { count: voiding.entries.length })}
          danger
          work={() => strike(voiding)}
          onClose={() => setVoiding(null)}
        >
          {voiding.entries.length > 1 && <p>{t("These go together, since they involve the same players:")}</p>}
          <ul class="stack tight">
            {log
              .filter(({ id }) => voiding.entries.includes(id))
              .map((entry) => (
                <li key={entry.id}>
                  <strong>{entryWords(entry, nameOf)[0]}</strong>
                </li>
              ))}
          </ul>
          <p class="muted">
            {onPaper
              ? t("The room is told.")
              : t("The players go back to how they stood. The room is told, and hears whose card had been seen.")}
          </p>
        </Confirm>
      )}
    </Panel>
  );
}

export function LeaverSheet(props: SheetProps) {
  const [leaver, setLeaver] = useState<Named | null>(null);
  if (!leaver) return <PickPlayer {...props} title={t("Who has left?")} onPick={setLeaver} />;
  return (
    <Confirm
      title={t("Is this right?")}
      // Translators: a button, about one guest.
      yes={t("They have left")}
      work={() => actIn(props.round, { type: "remove", player: leaver.id })}
      onClose={props.onClose}
    >
      <p class="read-back">{tx("<strong>{name}</strong> has left the ball.", { name: leaver.name })}</p>
      <p class="muted">{t("Whoever leaves is out. An assassin's or a magistrate's card goes on the board.")}</p>
    </Confirm>
  );
}

export function AdmitSheet({ live, party, round, nameOf, onClose }: SheetProps) {
  const [late, setLate] = useState<Named | null>(null);
  if (late) {
    return (
      <Confirm
        // Translators: about one guest, who has come late.
        title={t("Admit them now?")}
        yes={t("Admit")}
        work={() => actIn(round, { type: "admit", player: late.id })}
        onClose={onClose}
      >
        <p class="read-back">{tx("<strong>{name}</strong> joins this round.", { name: nameOf(late.id) })}</p>
        <p class="muted">{t("The room is told that they are a noble. Their team is a secret toss of a coin.")}</p>
      </Confirm>
    );
  }
  const playing = new Set(round.public.players.map(({ id }) => id));
  return (
    <Sheet title={t("Who has come late?")} tall onClose={onClose}>
      <Picker people={byName(party.guests.filter(({ id }) => !playing.has(id)))} onPick={setLate} />
      <h3>{t("Not on the list?")}</h3>
      {isConsole({ live }) ? <AddGuest /> : <p class="muted">{t("They can scan the join code on the TV.")}</p>}
    </Sheet>
  );
}
