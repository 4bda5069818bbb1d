/** One line of the check: a mark, what is known, and whatever there is to do about it. */
import type { ComponentChildren } from "preact";
import { Icon } from "../../shared/art";
import { inContext, msg, t } from "../../shared/i18n";

/** "open" is whatever is not known yet, or cannot be. */
export type Verdict = "fine" | "open" | "trouble";

const MARKS = {
  fine: { mark: <Icon name="tick" />, label: inContext("check", "Fine") },
  open: { mark: "?", label: msg("Not known") },
  trouble: { mark: "!", label: msg("Needs you") },
};

export function Row(props: { title: string; verdict: Verdict; says?: string; children?: ComponentChildren }) {
  const { mark, label } = MARKS[props.verdict];
  return (
    <section class={`check-row stack tight ${props.verdict}`} aria-label={props.title}>
      <header>
        <span class="check-mark" role="img" aria-label={t(label)}>
          {mark}
        </span>
        <h3>{props.title}</h3>
      </header>
      {props.says && <p role="status">{props.says}</p>}
      {props.children}
    </section>
  );
}
