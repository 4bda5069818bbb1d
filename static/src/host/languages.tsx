/** Choosing the party's languages, and a guest's own. */
import { useId } from "preact/hooks";
import { api } from "../shared/api";
import { config } from "../shared/config";
import { useAttempt } from "../shared/hooks";
import { inContext, t } from "../shared/i18n";
import type { PartyView } from "../shared/wire";

interface FieldProps {
  label: string;
  hint: string;
  value: string | null;
  /** The words for null, if that can be chosen. */
  unset?: string;
  /** A language that is not on offer. */
  without?: string;
  save(tag: string | null): Promise<unknown>;
}

function LanguageField({ label, hint, value, unset, without, save }: FieldProps) {
  const id = useId();
  const { run } = useAttempt();
  const offered = Object.entries(config.languages).filter(([tag]) => tag !== without);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        aria-describedby={`${id}-hint`}
        value={value && value !== without ? value : ""}
        onChange={({ currentTarget: { value: tag } }) => run(() => save(tag || null))}
      >
        {unset && <option value="">{unset}</option>}
        {offered.map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      <p id={`${id}-hint`} class="muted small">
        {hint}
      </p>
    </div>
  );
}

export function PartyLanguages({ party }: { party: PartyView }) {
  return (
    <div class="party-languages">
      <LanguageField
        label={t("Language")}
        hint={t("For this console, the TV, the herald, print sheets and the Gazette. Each guest's phone has its own.")}
        value={party.language}
        save={(language) => api("PATCH", "party", { language })}
      />
      <LanguageField
        label={t("Second language")}
        hint={t("It is shown under the TV's headlines.")}
        value={party.second_language}
        unset={t(inContext("second language", "None"))}
        without={party.language}
        save={(second_language) => api("PATCH", "party", { second_language })}
      />
    </div>
  );
}

export function GuestLanguage({ party, guest }: { party: PartyView; guest: string }) {
  return (
    <LanguageField
      label={t("Their language")}
      hint={t("For their phone, slip, badge and invitation. They can change it themselves.")}
      value={party.languages[guest] ?? null}
      unset={t("Same as their phone")}
      save={(language) => api("PATCH", `guests/${guest}`, { language })}
    />
  );
}

/** The name of a guest's language, if it is not the party's. */
export function otherLanguageOf(party: PartyView, guest: string): string | undefined {
  const tag = party.languages[guest];
  return tag && tag !== party.language ? config.languages[tag] : undefined;
}
