/** The preview's lists: each reply and each candidate, to tick in or out. */
import { useState } from "preact/hooks";
import { config } from "../../shared/config";
import { Toggle } from "../../shared/controls";
import { plural, t } from "../../shared/i18n";
import type { ListCandidate } from "../../shared/wire";
import { isolated } from "../../shared/words";
import { type Choices, goesByReply, isTaken, namesOf } from "./choices";

export interface ChoiceProps {
  choices: Choices;
  onChange(change: Partial<Choices>): void;
}

export function Replies({ candidates, choices, onChange }: ChoiceProps & { candidates: ListCandidate[] }) {
  const replied = candidates.filter(goesByReply);
  const replies = [...new Set(replied.map(({ reply }) => reply))];
  if (!replies.length) return null;
  return (
    <section aria-label={t("Replies")}>
      <h3>{t("Who is coming")}</h3>
      {replies.map((reply) => {
        const people = replied.filter((each) => each.reply === reply);
        const others = Object.entries(choices.ticks).filter(([key]) => !people.some((each) => each.key === key));
        const ticks = Object.assign({}, ...others.map(([key, tick]) => ({ [key]: tick })));
        return (
          <Toggle
            key={reply}
            label={<q dir="auto">{people[0]?.reply_label}</q>}
            hint={t(plural("{count} guest", "{count} guests"), { count: people.length })}
            checked={people.some((each) => isTaken(each, choices))}
            onChange={(coming) =>
              onChange({
                ticks,
                replies: { ...choices.replies, [reply]: coming },
                settled: { ...choices.settled, [reply]: coming ? "take" : "leave" },
              })
            }
          />
        );
      })}
    </section>
  );
}

function hintOf({ why, removed, guest, line, language, unread_language: unread }: ListCandidate) {
  const reason = why || (removed && !guest && t("You removed a guest of this name. They would get a new link."));
  if (reason) return t("Line {line}: {why}", { line: String(line), why: reason });
  if (unread) return t("No language: the list says “{text}”", { text: isolated(unread) });
  return language ? config.languages[language] : undefined;
}

function Person({ each, choices, onChange }: ChoiceProps & { each: ListCandidate }) {
  const [draft, setDraft] = useState<string | null>(null);
  const names = namesOf(each, choices);
  const tick = (taken: boolean) => ({ ticks: { ...choices.ticks, [each.key]: taken } });
  // Kept at each key, so that nothing typed is lost if the host goes straight to Add.
  const type = (text: string) => {
    const typed = text
      .split("\n")
      .map((name) => name.trim())
      .filter(Boolean);
    onChange({ ...tick(typed.length > 0), names: { ...choices.names, [each.key]: typed } });
    setDraft(text);
  };
  const label = names.join(" · ") || t("No name");
  const { name } = each;
  return (
    <li class="list-person">
      <Toggle
        label={<bdi>{label}</bdi>}
        hint={hintOf(each)}
        checked={isTaken(each, choices)}
        onChange={(taken) => (names.length ? onChange(tick(taken)) : setDraft(""))}
      />
      <button
        class={draft === null ? "quiet" : "primary"}
        aria-label={draft === null ? t("Edit: {name}", { name }) : t("Done: {name}", { name })}
        onClick={() => setDraft(draft === null ? names.join("\n") : null)}
      >
        {draft === null ? t("Edit") : t("Done")}
      </button>
      {draft !== null && (
        <label class="field">
          {t("One name a line, to split them")}
          <textarea rows={2} dir="auto" value={draft} onInput={(event) => type(event.currentTarget.value)} />
        </label>
      )}
    </li>
  );
}

/** Someone keeps their place when they are ticked, so that nothing moves under the finger. */
export function People({ title, people, ...props }: ChoiceProps & { title: string; people: ListCandidate[] }) {
  if (!people.length) return null;
  return (
    <section aria-label={title}>
      <h3>
        {title} ({people.length})
      </h3>
      <ul class="plain-list list-people">
        {people.map((each) => (
          <Person key={each.key} each={each} {...props} />
        ))}
      </ul>
    </section>
  );
}
