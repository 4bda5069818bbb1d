/** What the host can put on the TV between rounds: their own words, or the finale. */
import { api } from "../api";
import { config } from "../config";
import { Choice, Problem } from "../controls";
import { useDraft } from "../draft";
import { useAttempt } from "../hooks";
import { inContext, plural, t } from "../i18n";
import { LimitedText } from "../limited-text";
import { Sheet } from "../sheet";
import type { PartyView } from "../wire";
import { Confirm, Form, Opens } from "./parts";

const MINUTES = [5, 10, 20];
const FAR_HOURS = 4;

const lengths = (): [minutes: number, label: string][] => [
  [0, t(inContext("countdown", "None"))],
  ...MINUTES.map((minutes): [number, string] => [minutes, t("{minutes} min", { minutes })]),
  // Translators: the countdown runs to a time of day, such as 22:30.
  [-1, t("To a time")],
];

/** To the next time that this device's clock shows it. */
function hoursUntil(time: string): number {
  const [hours = NaN, minutes = NaN] = time.split(":").map(Number);
  const now = new Date();
  return 24 - ((now.getHours() - hours + (now.getMinutes() - minutes) / 60 + 24) % 24);
}

function IntervalSheet({ party, onClose }: { party: PartyView; onClose(): void }) {
  const { busy, problem, run } = useAttempt("inline");
  const [draft, setDraft] = useDraft<{ text?: string; minutes: number; until: string }>(`interval.${party.id}`, {
    minutes: 10,
    until: "",
  });
  const { text = t("The next round begins soon"), minutes, until } = draft;
  const end = minutes < 0 ? { until } : minutes ? { seconds: minutes * 60 } : {};
  const show = async () => (await run(() => api("PUT", "tv", { scene: "interval", text, ...end }))) && onClose();
  return (
    <Sheet title={t("Take a break")} onClose={onClose}>
      <Form onSubmit={show}>
        <LimitedText
          label={t("Your words")}
          limit={config.max_interval_text}
          text={text}
          setText={(typed) => setDraft({ ...draft, text: typed })}
        />
        <Choice
          label={t("Countdown")}
          value={minutes}
          choices={lengths()}
          onChange={(chosen) => setDraft({ ...draft, minutes: chosen })}
        />
        {minutes < 0 && (
          <label class="field">
            {t("Until")}
            <input
              type="time"
              value={until}
              onInput={(event) => setDraft({ ...draft, until: event.currentTarget.value })}
            />
          </label>
        )}
        {minutes < 0 && hoursUntil(until) > FAR_HOURS && (
          <p class="problem small">
            {t(
              plural(
                "That is about {count} hour away. Check the time.",
                "That is about {count} hours away. Check the time.",
              ),
              { count: Math.round(hoursUntil(until)) },
            )}
          </p>
        )}
        <Problem error={problem} />
        <button class="primary" disabled={busy}>
          {t("Put it on the TV")}
        </button>
      </Form>
    </Sheet>
  );
}

function shownOn({ scene, until }: PartyView["tv"]): string | null {
  if (scene === "finale") return t("The TV shows the finale.");
  if (scene !== "interval") return null;
  return until ? t("The TV shows your words, until {time}.", { time: until }) : t("The TV shows your words.");
}

export function BreakOrEnd({ party }: { party: PartyView }) {
  const { run } = useAttempt();
  const { scene } = party.tv;
  const showing = shownOn(party.tv);
  return (
    <>
      {showing && (
        <div class="row">
          <p class="grow" role="status">
            {showing}
          </p>
          <button onClick={() => run(() => api("PUT", "tv", { scene: "auto" }))}>{t("Take it off")}</button>
        </div>
      )}
      <div class="pair">
        <Opens label={t("Take a break")}>{(close) => <IntervalSheet party={party} onClose={close} />}</Opens>
        <Opens label={t("End the night")} disabled={scene === "finale"}>
          {(close) => (
            <Confirm
              title={t("End the night?")}
              yes={t("Show the podium")}
              work={() => api("PUT", "tv", { scene: "finale" })}
              onClose={close}
            >
              <p>{t("The TV shows the podium, and phones offer the Gazette and each guest's picture.")}</p>
              <p class="muted">
                {t("Nothing is closed: you can still deal again. Leave the laptop on while guests save theirs.")}
              </p>
            </Confirm>
          )}
        </Opens>
      </div>
    </>
  );
}
