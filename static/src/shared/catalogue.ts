/** Fetches a language's messages, as static/catalogues.js compiled them. */
import Tannin from "tannin";

type Forms = string[];

/** A phone starts with only the words of its first screens. */
export const parts = [document.body.dataset.page === "g" ? "phone" : "all"];

const languages: Record<string, Record<string, Forms>> = {};
const tannin = new Tannin(languages as never);
const fetched = new Map<string, Promise<void>>();

async function fetchPart(language: string, part: string): Promise<void> {
  // The build fills in the edition.
  const reply = await fetch(`${document.body.dataset.root}static/words/${language}.${part}.@edition.json`);
  const { numbered, named } = (await reply.json()) as { numbered: (Forms | null)[]; named: Record<string, Forms> };
  const messages = (languages[language] = { ...languages[language], ...named });
  numbered.forEach((forms, number) => forms && (messages[number] = forms));
}

export async function loadCatalogue(language: string): Promise<void> {
  // This also takes in a part that is added while an earlier one is on its way.
  for (const part of parts) {
    const key = `${language} ${part}`;
    if (!fetched.has(key)) fetched.set(key, fetchPart(language, part));
    await fetched.get(key)?.catch((error: unknown) => {
      fetched.delete(key);
      throw error;
    });
  }
}

export function isLoaded(language: string): boolean {
  return language in languages;
}

/** A message's translation, with its placeholders still in it. `key` is its number, or the server's code for it. */
export function lookUp(language: string, key: string, family: boolean, count?: number): string {
  const found = family && languages[language]?.[`family ${key}`] ? `family ${key}` : key;
  const isPlural = (languages[language]?.[found]?.length ?? 0) > 1;
  return tannin.dcnpgettext(language, undefined, found, found, isPlural ? Math.abs(count ?? 0) : undefined);
}
