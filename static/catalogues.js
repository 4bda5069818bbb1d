// Compiles locales/*.po: JSON for the pages, and MO files for the server. docs/languages.md says why.
import { readdirSync, readFileSync } from "node:fs";
import { mo, po } from "gettext-parser";

const LOCALES = new URL("../locales/", import.meta.url);
const GENTLER = JSON.parse(readFileSync(new URL("../masquerade_host/language/gentler.json", import.meta.url)));
const HARSH = new RegExp(`(?<!\\{)\\b(${Object.keys(GENTLER).join("|")})\\b`, "gi");
const ENGLISH_FORMS = "nplurals=2; plural=(n != 1);";
const [PLAIN, ACCENTED] = ["aeiouyAEIOU", "áéîöüýÁÉÎÖÜ"];

/** The same as `gentle` in language/gentler.py. */
function gentle({ context, text, many }) {
  const soften = (words) =>
    words?.replace(HARSH, (found) => {
      const word = GENTLER[found.toLowerCase()];
      return /^[A-Z]/.test(found) ? word[0].toUpperCase() + word.slice(1) : word;
    });
  return context === "any party" ? { context, text, many } : { context, text: soften(text), many: soften(many) };
}

const englishOf = ({ text, many }) => (many ? [text, many] : [text]);

/** Accents every vowel and doubles most, which makes a text about a third longer, as German is. */
function pseudo(text) {
  let vowels = 0;
  return text.replace(/\{\w+\}|<\/?\w+>|[aeiouy]/gi, (found) =>
    PLAIN.includes(found) ? ACCENTED[PLAIN.indexOf(found)].repeat(++vowels % 8 ? 2 : 1) : found,
  );
}

const read = (name) => po.parse(readFileSync(new URL(name, LOCALES)));

function translated(name) {
  const { headers, translations } = read(name);
  const formsOf = (message) => {
    const entry = translations[message.context ?? ""]?.[message.text];
    // Lint refuses a gap, but work in progress should still run.
    return entry?.msgstr.every(Boolean) && !entry.comments?.flag?.includes("fuzzy") ? entry.msgstr : englishOf(message);
  };
  return { tag: name.slice(0, -".po".length), pluralForms: headers["Plural-Forms"], formsOf };
}

export function readLanguages() {
  return [
    { tag: "en", pluralForms: ENGLISH_FORMS, formsOf: englishOf },
    { tag: "en-XA", pluralForms: ENGLISH_FORMS, formsOf: (message) => englishOf(message).map(pseudo) },
    ...readdirSync(LOCALES)
      .filter((name) => name.endsWith(".po"))
      .map(translated),
  ];
}

/** The server's messages, from the template. `inViews` marks those that the pages word by their code. */
export function readServerMessages() {
  return Object.values(read("messages.pot").translations)
    .flatMap(Object.values)
    .filter(({ comments }) => /\.(py|html)\b/.test(comments?.reference ?? ""))
    .map(({ msgctxt, msgid, msgid_plural, comments }) => ({
      context: msgctxt,
      text: msgid,
      many: msgid_plural,
      inViews: /\bin-views\b/.test(comments.flag ?? ""),
    }));
}

export function serverCatalogue({ pluralForms, formsOf }, messages) {
  const translations = { "": { "": { msgid: "", msgstr: [""] } } };
  for (const message of messages) {
    const { context = "", text, many } = message;
    translations[context] ??= {};
    translations[context][text] = { msgctxt: context, msgid: text, msgid_plural: many, msgstr: formsOf(message) };
  }
  const headers = { "Content-Type": "text/plain; charset=utf-8", "Plural-Forms": pluralForms };
  return mo.compile({ charset: "utf-8", headers, translations });
}

/** `keyed` is pairs of a message's number or code, and the message. shared/catalogue.ts reads the result. */
export function pageCatalogue({ pluralForms, formsOf }, keyed) {
  // A list with gaps compresses much better than an object with numbers for keys.
  const [numbered, named] = [[], { "": { plural_forms: pluralForms } }];
  for (const [key, message] of keyed) {
    const [plain, family] = [formsOf(message), formsOf(gentle(message))];
    (typeof key === "number" ? numbered : named)[key] = plain;
    if (String(family) !== String(plain)) named[`family ${key}`] = family;
  }
  return JSON.stringify({ numbered, named });
}
