/** Changing the page's language. */
import { useEffect, useState } from "preact/hooks";
import { Icon } from "./art";
import { isLoaded, loadCatalogue, parts } from "./catalogue";
import { config } from "./config";
import { language, setLanguage, t } from "./i18n";
import { recall, remember } from "./storage";
import { Store } from "./store";

const RETRY_MS = 2000;

/** Null until the first catalogue has come. `mount` draws the page again at each change. */
export const spoken = new Store<{ language: string | null }>({ language: null });

let wanted = "";
let keepChoice = keepHere;

/** The page stays in its old language until the new one has been fetched. */
export function speak(tag: string): void {
  wanted = tag;
  loadCatalogue(tag).then(
    () => {
      if (wanted !== tag) return;
      setLanguage(tag);
      spoken.change({ language: tag });
    },
    () => setTimeout(() => wanted === tag && speak(tag), RETRY_MS),
  );
}

// The browser tests use this to see each screen in other languages, with nothing changed at the party.
addEventListener("speak", (event) => speak((event as CustomEvent<string>).detail));

/** Makes the page follow a language. `keep` saves what its reader picks instead. */
export function useLanguage(tag: string | null | undefined, keep?: (tag: string) => void): void {
  useEffect(() => void (tag && speak(tag)), [tag]);
  if (keep) keepChoice = keep;
}

export function keepHere(tag: string): void {
  remember("language", tag);
}

/** For a page that belongs to no guest: what was last picked on this device. */
export function pickedHere(): string | null {
  const tag = recall("language");
  return tag && tag in config.languages ? tag : null;
}

/** The first of the device's own languages that we have. The server chooses in the same way. */
export function devicesLanguage(): string | undefined {
  const primary = (tag: string) => tag.toLowerCase().split("-")[0];
  const ours = (wanted: string) => Object.keys(config.languages).find((tag) => primary(tag) === primary(wanted));
  return navigator.languages.map(ours).find(Boolean);
}

/** Loads one more language, for `inLanguage`. Null until it has come. */
export function useOtherLanguage(tag: string | null): string | null {
  const [failures, setFailures] = useState({ count: 0 });
  const [, redraw] = useState({});
  useEffect(() => {
    let retry = 0;
    const again = () => (retry = setTimeout(() => setFailures({ count: failures.count + 1 }), RETRY_MS));
    if (tag) loadCatalogue(tag).then(() => redraw({}), again);
    return () => clearTimeout(retry);
  }, [tag, failures]);
  return tag && isLoaded(tag) ? tag : null;
}

/** Goes round each `import()` that a phone makes, as those modules' words are not in its first load. */
export async function withWords<Module>(module: Promise<Module>): Promise<Module> {
  if (parts.join() === "phone") parts.push("later");
  return (await Promise.all([module, loadCatalogue(language())]))[0];
}

export function LanguageOptions() {
  return (
    <>
      {Object.entries(config.languages).map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </>
  );
}

/** A globe that opens the device's own list, so it can be found without reading a word. */
export function LanguagePicker({ named }: { named?: boolean }) {
  const pick = (tag: string) => {
    speak(tag);
    keepChoice(tag);
  };
  return (
    <span class="language-picker">
      <Icon name="globe" />
      {named && <span aria-hidden="true">{config.languages[language()]}</span>}
      <select aria-label={t("Language")} value={language()} onChange={(event) => pick(event.currentTarget.value)}>
        <LanguageOptions />
      </select>
    </span>
  );
}
