/** Looking back at a round's deaths: everyone's vote for the best, and an assassin's confession. */
import { Badge } from "../../../shared/badge";
import { Opens } from "../../../shared/console/parts";
import { Problem, Toggle } from "../../../shared/controls";
import { useDraft } from "../../../shared/draft";
import { useAttempt } from "../../../shared/hooks";
import { plural, t } from "../../../shared/i18n";
import { Prompt } from "../../../shared/prompt";
import { Sheet } from "../../../shared/sheet";
import type { NameOf } from "../../../shared/words";
import { hasReached, killsIn } from "../round";
import type { KillEntry } from "../wire";
import type { SeatProps } from "./report";

const othersDeaths = ({ round, guest }: SeatProps) => killsIn(round.public).filter(({ victim }) => victim !== guest);

/** One guest can die twice, the second time as a guard. */
function Victim({ kill, nameOf }: { kill: KillEntry; nameOf: NameOf }) {
  return (
    <>
      <Badge guest={kill.victim} />
      {kill.was === "guard" ? t("{name}, as a guard", { name: nameOf(kill.victim) }) : nameOf(kill.victim)}
    </>
  );
}

export function Vote(props: SeatProps) {
  const { round, nameOf, send } = props;
  const { problem, run } = useAttempt("inline");
  const deaths = othersDeaths(props);
  if (!round.story?.may.includes("vote_death") || !deaths.length) return null;
  const chosen = deaths.find(({ id }) => id === round.story?.vote);
  return (
    <Opens
      label={chosen ? t("Best death: {name}. Change", { name: nameOf(chosen.victim) }) : t("Vote for the best death")}
      class={chosen || hasReached(round.public, "awards") ? "" : "primary"}
    >
      {(close) => (
        <Sheet title={t("Who died best?")} tall onClose={close}>
          <Problem error={problem} />
          <ul class="picker plain-list stack tight">
            {deaths.map((kill) => (
              <li key={kill.id}>
                <button
                  aria-pressed={kill === chosen}
                  onClick={async () => (await run(() => send({ type: "vote_death", entry: kill.id }))) && close()}
                >
                  <Victim kill={kill} nameOf={nameOf} />
                </button>
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </Opens>
  );
}

export function Confession(props: SeatProps) {
  const { round, guest, nameOf, send } = props;
  const { busy, run } = useAttempt();
  const [draft, setDraft] = useDraft<string[] | null>(`kills.${round.id}.${guest}`, null);
  const deaths = othersDeaths(props);
  // Not while the TV is still turning the assassins' cards, as a neighbour may be looking at this screen.
  if (!round.story?.may.includes("confess") || !hasReached(round.public, "everyone") || !deaths.length) return null;
  const owned = deaths.filter(({ by }) => by?.includes(guest)).map(({ id }) => id);
  const entries = draft ?? owned;
  const isSent = entries.length === owned.length && entries.every((id) => owned.includes(id));
  return (
    <section class="panel lit stack tight" aria-label={t("Your kills")}>
      <h2>{t("Which were your kills?")}</h2>
      <div>
        {deaths.map((kill) => (
          <Toggle
            key={kill.id}
            label={<Victim kill={kill} nameOf={nameOf} />}
            checked={entries.includes(kill.id)}
            onChange={(mine) => setDraft(mine ? [...entries, kill.id] : entries.filter((id) => id !== kill.id))}
          />
        ))}
      </div>
      {isSent ? (
        <p class="small muted" role="status">
          {owned.length
            ? t(plural("You have owned up to {count}.", "You have owned up to {count}."), { count: owned.length })
            : t("Tick yours, then own up, and the TV draws them.")}
        </p>
      ) : (
        <Prompt label={t("Your answer")} class="stack confess">
          <button class="primary" disabled={busy} onClick={() => run(() => send({ type: "confess", entries }))}>
            {/* Translators: a button with which an assassin claims this many victims. */}
            {t(plural("Own up to {count}", "Own up to {count}"), { count: entries.length })}
          </button>
        </Prompt>
      )}
    </section>
  );
}
