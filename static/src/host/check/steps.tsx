/** Things to try, one at a time. The place is kept, since trying one may cut the console off. */
import { useDraft } from "../../shared/draft";
import { type Message, t } from "../../shared/i18n";

export interface Step {
  id: string;
  title: string;
  /** In the order in which to do them. */
  lines: string[];
  /** To type into a terminal. */
  command?: string;
  note?: string;
}

/** The part of a step that differs from one system to another. */
export interface Advice {
  lines: Message[];
  note?: Message;
}

export function wordedAdvice({ lines, note }: Advice): Pick<Step, "lines" | "note"> {
  return { lines: lines.map((line) => t(line)), note: note && t(note) };
}

export function Steps({ name, steps }: { name: string; steps: Step[] }) {
  // By id, as steps come and go with the laptop's networks.
  const [id, setId] = useDraft<string | null>(`steps.${name}`, null);
  const at = Math.max(
    0,
    steps.findIndex((step) => step.id === id),
  );
  const [before, step, next] = [steps[at - 1], steps[at], steps[at + 1]];
  if (!step) return null;
  return (
    <div class="check-step stack tight">
      <div class="stack tight" aria-live="polite">
        {steps.length > 1 && (
          <p class="muted small">{t("Thing to try: {number} of {total}", { number: at + 1, total: steps.length })}</p>
        )}
        <p>
          <strong>{step.title}</strong>
        </p>
        {step.lines.length > 1 ? (
          <ol class="stack tight">
            {step.lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ol>
        ) : (
          <p>{step.lines[0]}</p>
        )}
        {step.command && <code>{step.command}</code>}
        {step.note && <p class="muted small">{step.note}</p>}
      </div>
      {steps.length > 1 && (
        <div class="check-ways">
          <button disabled={!before} onClick={() => before && setId(before.id)}>
            {t("Back")}
          </button>
          <button onClick={() => setId(next?.id ?? null)}>{next ? t("Try the next") : t("Start again")}</button>
        </div>
      )}
    </div>
  );
}
