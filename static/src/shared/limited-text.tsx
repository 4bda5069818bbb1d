import { inContext, t } from "./i18n";

const LEFT = inContext("letters in a field", "{count} left", "{count} left");
const TOO_MANY = inContext("letters in a field", "{count} too many", "{count} too many");

/** A few words with a limit. What is typed is never cut short: the server refuses it, and says why. */
export function LimitedText(props: { label: string; limit: number; text: string; setText(text: string): void }) {
  const left = props.limit - Array.from(props.text).length;
  return (
    <>
      <label class="field">
        {props.label}
        <textarea
          dir="auto"
          rows={props.limit > 60 ? 3 : 1}
          aria-invalid={left < 0}
          value={props.text}
          onInput={(event) => props.setText(event.currentTarget.value)}
        />
      </label>
      <p class={left < 0 ? "small problem" : "small muted"}>
        {t(left < 0 ? TOO_MANY : LEFT, { count: Math.abs(left) })}
      </p>
    </>
  );
}
