/** The TV's headlines, with the party's second language beneath them. */
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { inLanguage } from "../i18n";
import { OneLine } from "./shrink";

/** Null unless the party has one, and its catalogue has come. */
export const SecondLanguage = createContext<string | null>(null);

interface Props {
  /** Called once for each language. */
  words(): string;
  /** Each language shrinks to one line, and does not wrap. */
  oneLine?: boolean;
  /** Stands in for the first language's words, when they need markup. */
  children?: ComponentChildren;
}

/** Goes inside a heading. Words that are the same in both languages are shown once. */
export function Bilingual({ words, oneLine, children }: Props) {
  const tag = useContext(SecondLanguage);
  const first = words();
  const second = tag ? inLanguage(tag, words) : first;
  const line = (text: string) => (oneLine ? <OneLine>{text}</OneLine> : text);
  if (!tag || second === first) return <>{children ?? line(first)}</>;
  return (
    <span class="bilingual">
      {children ?? line(first)}{" "}
      <span class="second-language" lang={tag}>
        {line(second)}
      </span>
    </span>
  );
}

/** A scene's title, between two rules. */
export function Headline({ words, class: extra = "" }: Pick<Props, "words"> & { class?: string }) {
  return (
    <h1 class={`ruled ${extra}`}>
      <Bilingual words={words} oneLine />
    </h1>
  );
}
