/** The prologue, and the lesson: the TV shows each picture, and the host has the words to say. */
import { api } from "../../../shared/api";
import { config } from "../../../shared/config";
import { type ConsoleProps, Panel } from "../../../shared/console/parts";
import { TouchChoice } from "../../../shared/console/touch-choice";
import { Choice } from "../../../shared/controls";
import { useAttempt } from "../../../shared/hooks";
import { inContext, t } from "../../../shared/i18n";
import type { HostTitle, PartyView } from "../../../shared/wire";
import { LESSON } from "../lesson";
import type { Cards } from "../wire";

function PrologueControls({ party: { tv, host_title } }: { party: PartyView }) {
  const { busy, run } = useAttempt();
  const showing = tv.scene === "prologue";
  return (
    <>
      <Choice<HostTitle>
        // Translators: above the choices Host, Lord and Lady. Word it with no article, such as "Your part in the story".
        label={t("In the story, you are the")}
        value={host_title}
        choices={[
          ["host", t(inContext("in the story", "Host"))],
          ["lord", t(inContext("in the story", "Lord"))],
          ["lady", t(inContext("in the story", "Lady"))],
        ]}
        onChange={(chosen) => run(() => api("PATCH", "party", { host_title: chosen }))}
      />
      <button
        aria-disabled={busy}
        onClick={() => run(() => api("PUT", "tv", { scene: showing ? "auto" : "prologue" }))}
      >
        {showing ? t("Close the prologue") : t("Play the prologue")}
      </button>
      <p class="muted small">
        {t(
          "Before the lesson, the TV tells the story in {seconds} seconds. If you sit out, be the Lord or Lady of the ball.",
          { seconds: config.round.prologue_seconds },
        )}
      </p>
    </>
  );
}

export function Lesson({ party, cards }: ConsoleProps & { cards: Cards }) {
  const { busy, run } = useAttempt();
  const at = Math.min(party.tv.step, LESSON.length - 1);
  const page = party.tv.scene === "lesson" && LESSON[at];
  const go = (step: number) =>
    run(() =>
      api("PUT", "tv", LESSON[step] ? { scene: "lesson", step, real_cards: cards === "paper" } : { scene: "auto" }),
    );
  // The forward button keeps its place throughout, for a finger and for the keyboard's focus.
  return (
    <Panel title={t("Teach the rules")} lit={Boolean(page) || party.tv.scene === "prologue"}>
      <div class="pair">
        {page && (
          <button disabled={at === 0} onClick={() => go(at - 1)}>
            {t("Back")}
          </button>
        )}
        <button class={page ? "primary" : ""} aria-disabled={busy} onClick={() => go(page ? at + 1 : 0)}>
          {!page ? t("Start the lesson") : at + 1 < LESSON.length ? t("Next") : t("Finish")}
        </button>
      </div>
      <div class="stack tight" aria-live="polite">
        {page ? (
          <>
            <h3>{t("{number} of {total}: {title}", { number: at + 1, total: LESSON.length, title: page.title })}</h3>
            <p class="read-back">{page.say}</p>
          </>
        ) : (
          <p class="muted">
            {t("The TV and the phones show {total} pictures, and this screen gives you the words to read out.", {
              total: LESSON.length,
            })}
          </p>
        )}
      </div>
      {!page && <PrologueControls party={party} />}
      {page && page.id === "touch" && <TouchChoice touch={party.touch} />}
      {page && (
        <button class="quiet" onClick={() => go(-1)}>
          {t("Stop the lesson")}
        </button>
      )}
    </Panel>
  );
}
