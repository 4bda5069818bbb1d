/**
 * Words a message in the page's language, and in gentler words at a family party.
 * The build puts a number in place of each message's English: see docs/languages.md.
 */
import { type ComponentChildren, h } from "preact";
import { lookUp } from "./catalogue";
import { house } from "./house";

/** A message that is not worded yet, so it can stand in a constant. `Name` is its placeholders. */
export interface Message<Name extends string = never> {
  readonly placeholders: Name[];
}

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never;
type Literal<Text> = string extends Text ? never : Text;
type Given<Name extends string, Value> = [Name] extends [never]
  ? [values?: Record<string, Value>]
  : [values: Record<Name, Value> & Record<string, Value>];
type Plain = string | number;
/** A function draws the tag of its name. */
type Rich = ComponentChildren | ((children: ComponentChildren) => ComponentChildren);
type Values = Record<string, Rich>;

// No call to these three is left after the build.
const marker = undefined as unknown;
export const msg = marker as <Text extends string>(text: Text) => Message<Names<Text>>;
/** The value named `count` picks the form. */
export const plural = marker as <One extends string, Many extends string>(
  one: One,
  many: Many,
) => Message<Names<One | Many> | "count">;
/** For English that means two things. The context "any party" keeps a message's words at a family party. */
export const inContext = marker as <Text extends string, Many extends string = never>(
  context: string,
  text: Text,
  many?: Many,
) => Message<Names<Text | Many> | ([Many] extends [never] ? never : "count")>;

let current = document.documentElement.lang;

export function language(): string {
  return current;
}

/** Only for language.tsx, which has loaded the catalogue. */
export function setLanguage(tag: string): void {
  current = document.documentElement.lang = tag;
}

/** For `Intl`. Our English is British: "a, b and c", and a 24-hour clock. */
export function locale(): string {
  return current.startsWith("en") ? "en-GB" : current;
}

/** Words something in another language, whose catalogue must be loaded. */
export function inLanguage<T>(tag: string, word: () => T): T {
  const before = current;
  current = tag;
  try {
    return word();
  } finally {
    current = before;
  }
}

function pattern(message: unknown, values: Values): string {
  return lookUp(current, String(message), house.family, values.count as number);
}

function written(value: Rich): Rich {
  return typeof value === "number" ? value.toLocaleString(locale()) : value;
}

/** `t` without its checks, for a message that the server names. */
export function word(message: unknown, values: Values = {}): string {
  return pattern(message, values).replace(/\{(\w+)\}/g, (_, name: string) => String(written(values[name])));
}

export const t = word as {
  <Name extends string = never>(message: Message<Name>, ...values: Given<Name, Plain>): string;
  <Text extends string>(text: Literal<Text>, ...values: Given<Names<Text>, Plain>): string;
};

function drawn(text: string, values: Values): ComponentChildren {
  const found = /\{(\w+)\}|<(\w+)>(.*?)<\/\2>/.exec(text);
  if (!found) return text;
  const [whole, name, tag = "", inner = ""] = found;
  const value = values[name ?? tag];
  const middle = name
    ? written(value)
    : typeof value === "function"
      ? value(drawn(inner, values))
      : h(tag, null, drawn(inner, values));
  return [text.slice(0, found.index), middle, drawn(text.slice(found.index + whole.length), values)];
}

/** The same with markup: tags such as <strong> in the message, and elements among its values. */
export const tx = ((message: unknown, values: Values = {}) => drawn(pattern(message, values), values)) as {
  <Name extends string = never>(message: Message<Name>, ...values: Given<Name, Rich>): ComponentChildren;
  <Text extends string>(text: Literal<Text>, ...values: Given<Names<Text>, Rich>): ComponentChildren;
};
