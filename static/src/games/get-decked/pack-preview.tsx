/** A pack's cards as they will look, before anything is stored. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SheetPrompt } from "../../shared/console/parts";
import { useAttempt } from "../../shared/hooks";
import { inContext, plural, t } from "../../shared/i18n";
import { listed } from "../../shared/words";
import { Spread } from "./faces";
import { load, notesLabel, Refused, Remarks, sizeOf } from "./pack-loading";
import type { PackPreview } from "./wire";

const CARDS_A_PAGE = 25;
/** More would push the first card out of sight. */
const OPEN_NOTES = 2;

export interface Previewed {
  pack: PackPreview;
  /** What was previewed is what is loaded. */
  data: Blob;
}

export const question = ({ name, replaces }: PackPreview) =>
  replaces ? t("Replace {name}?", { name }) : t("Load {name}?", { name });

interface Props extends Previewed {
  /** The label of the button that loads nothing. */
  back: string;
  onBack(): void;
  onLoaded(): void;
}

export function Preview({ pack, data, back, onBack, onLoaded }: Props) {
  const { name, faces, notes, lost, replaces } = pack;
  const { busy, problem, run } = useAttempt("inline");
  const [first, setFirst] = useState(0);
  const top = useRef<HTMLParagraphElement>(null);
  const start = useRef<HTMLParagraphElement>(null);
  // The editor, whose place this takes, may have been scrolled.
  useLayoutEffect(() => start.current?.scrollIntoView({ block: "end" }), []);
  const last = Math.min(first + CARDS_A_PAGE, faces.length);
  const paged = faces.length > CARDS_A_PAGE;
  const turn = (by: number) => {
    setFirst(first + by * CARDS_A_PAGE);
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  };
  return (
    <>
      <p ref={start} class="small">
        {t("{cards}. Nothing is loaded yet.", { cards: sizeOf(pack) })}
      </p>
      {replaces && (
        <p class="small gd-warning">
          {t("A pack called “{name}” is already loaded. Its cards will be replaced, in guests’ saved decks too.", {
            name,
          })}
        </p>
      )}
      {lost.length > 0 && (
        <details>
          <summary>{t(plural("{count} card will go", "{count} cards will go"), { count: lost.length })}</summary>
          <p class="small">
            {t("Saved decks cannot be played while they hold any of these: {cards}.", {
              cards: listed(lost, "commas"),
            })}
          </p>
        </details>
      )}
      {notes.length > 0 && (
        <details open={notes.length <= OPEN_NOTES && !replaces}>
          <summary>{notesLabel(notes.length)}</summary>
          <Remarks remarks={notes} />
        </details>
      )}
      {paged && (
        <p ref={top} class="small muted" tabIndex={-1}>
          {t("Cards {first} to {last} of {total}", { first: first + 1, last, total: faces.length })}
        </p>
      )}
      {/* It can take the focus, so that a keyboard can scroll it. */}
      <ul class="plain-list gd-preview" aria-label={t("Cards")} tabIndex={0}>
        {faces.slice(first, last).map((card) => (
          <li key={card.name}>
            <h3 dir="auto">{card.name}</h3>
            <Spread card={card} />
            {card.by_agreement && <span class="gd-tag">{t("By agreement")}</span>}
          </li>
        ))}
      </ul>
      {paged && (
        <div class="pair">
          <button disabled={first === 0} onClick={() => turn(-1)}>
            {t("Earlier cards")}
          </button>
          <button disabled={last === faces.length} onClick={() => turn(1)}>
            {t("More cards")}
          </button>
        </div>
      )}
      <SheetPrompt>
        <Refused error={problem} />
        <div class="pair">
          <button onClick={onBack}>{back}</button>
          <button
            class={replaces ? "danger" : "primary"}
            disabled={busy}
            onClick={async () => (await run(() => load(name, data))) && onLoaded()}
          >
            {replaces ? t(inContext("card pack", "Replace it")) : t(inContext("card pack", "Load it"))}
          </button>
        </div>
      </SheetPrompt>
    </>
  );
}
