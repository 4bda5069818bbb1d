/** What a list would do to the party, for the host to correct and confirm. */
import { useState } from "preact/hooks";
import { api } from "../../shared/api";
import { Badge } from "../../shared/badge";
import { config } from "../../shared/config";
import { SheetPrompt } from "../../shared/console/parts";
import { Choice, Problem, Toggle } from "../../shared/controls";
import type { Attempt } from "../../shared/hooks";
import { inContext, locale, plural, t, tx } from "../../shared/i18n";
import { Sheet } from "../../shared/sheet";
import { toast } from "../../shared/toast";
import type { Doubt, ListedLanguage, ListPlan, Named, PartyView, Way } from "../../shared/wire";
import { sentences } from "../../shared/words";
import { type Choices, guestsToAdd, isTaken, NO_CHOICES, own, takesLanguage } from "./choices";
import { Grid } from "./grid";
import { type ChoiceProps, People, Replies } from "./people";
import type { Found, Source } from "./read";

const MAX_GUESTS = config.guest_list.max_guests;

/** It stays once it is answered, so that the next does not slide under the finger, and the answer can be changed. */
function Question({ doubt, answer, onPick }: { doubt: Doubt; answer?: string; onPick(way: Way): void }) {
  // The server lists the way in use first, which would move the buttons.
  const ways = [...doubt.ways].sort((a, b) => a.label.localeCompare(b.label, locale()));
  return (
    <section class={answer ? "panel stack tight" : "panel lit stack tight"} aria-label={doubt.question}>
      <p>{doubt.question}</p>
      <div class="choice">
        {ways.map((way) => (
          <button key={way.id} aria-pressed={way.id === answer} onClick={() => onPick(way)}>
            {way.label}
          </button>
        ))}
      </div>
      {doubt.id === "names" && <p class="small muted">{t("Or choose “Name” above a column of your list.")}</p>}
    </section>
  );
}

function DroppedOut({ guests, choices, onChange }: ChoiceProps & { guests: Named[] }) {
  if (!guests.length) return null;
  return (
    <section aria-label={t("Dropped out")}>
      <h3>
        {t("Dropped out")} ({guests.length})
      </h3>
      <p class="small muted">
        {t("They are in the party, but this list does not take them. They stay unless you tick them.")}
      </p>
      {guests.map(({ id, name }) => (
        <Toggle
          key={id}
          label={tx("Remove {name}", {
            name: (
              <>
                <Badge guest={id} />
                <bdi>{name}</bdi>
              </>
            ),
          })}
          checked={choices.leaving.includes(id)}
          onChange={(goes) =>
            onChange({ leaving: goes ? [...choices.leaving, id] : choices.leaving.filter((each) => each !== id) })
          }
        />
      ))}
    </section>
  );
}

function OtherLanguages({ guests, choices, onChange }: ChoiceProps & { guests: ListedLanguage[] }) {
  if (!guests.length) return null;
  return (
    <section aria-label={t("Changes of language")}>
      <h3>
        {t("Changes of language")} ({guests.length})
      </h3>
      <p class="small muted">
        {t("They are in the party already. Tick those who should get the language in this list.")}
      </p>
      {guests.map((guest) => (
        <Toggle
          key={guest.id}
          label={tx("{name}: {language}", {
            name: <bdi>{guest.name}</bdi>,
            language: config.languages[guest.language],
          })}
          hint={
            guest.current
              ? t("Now {language}, which may be their own choice.", {
                  language: config.languages[guest.current] ?? guest.current,
                })
              : undefined
          }
          checked={takesLanguage(guest, choices)}
          onChange={(takes) => onChange({ languages: { ...choices.languages, [guest.id]: takes } })}
        />
      ))}
    </section>
  );
}

function saveLabel(added: number, removed: number, languages: number): string {
  if (removed) return t("Add {added}, remove {removed}", { added, removed });
  if (languages && !added) return t(plural("Set {count} language", "Set {count} languages"), { count: languages });
  return t(plural("Add {count} guest", "Add {count} guests"), { count: added });
}

function savedText(count: number, removed: number, languages: number): string {
  return sentences(
    removed > 0 &&
      t(plural("{count} guest added, and {removed} removed.", "{count} guests added, and {removed} removed."), {
        count,
        removed,
      }),
    !removed && count > 0 && t(plural("{count} guest added.", "{count} guests added."), { count }),
    languages > 0 && t(plural("{count} language set.", "{count} languages set."), { count: languages }),
  );
}

interface Props extends Attempt {
  source: Source;
  found: Found;
  party: PartyView;
  onRead(source: Source): Promise<unknown>;
  onBack(): void;
  onDone(): void;
  onClose(): void;
}

export function Preview({ source, found, party, busy, problem, run, onRead, onBack, onDone, onClose }: Props) {
  const [choices, setChoices] = useState(NO_CHOICES);
  const { sheet } = found;
  const { candidates } = sheet;
  const onChange = (change: Partial<Choices>) => setChoices((old) => ({ ...old, ...change }));
  const chosen = { choices, onChange };
  // What was guessed from the old columns is guessed again, unless the host has settled it.
  const replan = (plan: ListPlan) => {
    const { commas, pairs } = source.plan;
    return onRead({ ...source, plan: { ...sheet.plan, commas, pairs, ...plan } });
  };
  const settle = async ({ id }: Doubt, { id: answer, plan = {}, ticks = {} }: Way) => {
    // A choice of sheet and names starts a fresh plan.
    const read = () => (plan.sheet === undefined ? replan(plan) : onRead({ ...source, plan }));
    if (Object.keys(plan).length && !(await read())) return;
    // An answer about a reply holds for whoever gave it, however their names are read later.
    const isReply = candidates.some(({ reply }) => reply === id);
    setChoices((old) => ({
      ...old,
      ...(isReply
        ? { replies: { ...old.replies, [id]: Object.values(ticks).some(Boolean) } }
        : { ticks: { ...old.ticks, ...ticks } }),
      settled: { ...old.settled, [id]: answer },
    }));
  };
  const doubts = found.doubts.filter(({ id }) => !own(choices.settled, id));

  const taken = candidates.filter((each) => isTaken(each, choices));
  const { add, languages } = guestsToAdd(candidates, choices);
  const isUpdate = candidates.some(({ guest }) => guest);
  const dropped = isUpdate ? party.guests.filter(({ id }) => !taken.some(({ guest }) => guest === id)) : [];
  const remove = choices.leaving.filter((id) => dropped.some((guest) => guest.id === id));
  const staying = taken.filter(({ guest }) => guest).length;
  const over = party.guests.length + add.length - remove.length - MAX_GUESTS;
  const changing = found.languages.filter((guest) => takesLanguage(guest, choices));
  const counts = [add.length, remove.length, changing.length] as const;
  const save = async () => {
    const changed = Object.assign({}, ...changing.map(({ id, language }) => ({ [id]: language })));
    await api("POST", "guests/changes", { add, remove, add_languages: languages, set_languages: changed });
    toast(savedText(...counts));
    onDone();
  };
  const toFirstDoubt = () => document.querySelector<HTMLElement>(".list-preview .lit button")?.focus();
  return (
    <Sheet title={t("Is this right?")} tall onClose={onClose}>
      <div class="list-preview stack">
        {found.doubts.map((doubt) => (
          <Question
            key={doubt.id}
            doubt={doubt}
            answer={own(choices.settled, doubt.id)}
            onPick={(way) => settle(doubt, way)}
          />
        ))}
        {found.notes.map((note) => (
          <p key={note} class="small muted">
            {note}
          </p>
        ))}
        {found.encoding && source.data instanceof File && (
          <label class="field">
            {t("Alphabet")}
            <select
              value={found.encoding}
              onChange={(event) => onRead({ data: source.data, plan: {}, encoding: event.currentTarget.value })}
            >
              {Object.entries(sheet.encodings).map(([encoding, name]) => (
                <option key={encoding} value={encoding}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        {sheet.sheets.length > 1 && (
          <Choice
            label={t(inContext("spreadsheet", "Sheet"))}
            value={sheet.plan.sheet}
            choices={sheet.sheets.map((name, place) => [place, name])}
            onChange={(place) => onRead({ ...source, plan: { sheet: place } })}
          />
        )}
        <Grid
          sheet={sheet}
          taken={taken}
          onPlan={({ people, reply, language }) => replan({ people, reply, language })}
        />
        <Replies candidates={candidates} {...chosen} />
        <People
          title={t(inContext("guests in an imported list", "New"))}
          people={candidates.filter(({ why, guest, removed }) => !why && !guest && !removed)}
          {...chosen}
        />
        <People
          title={t(inContext("guests in an imported list", "Left out"))}
          people={candidates.filter(({ why, guest, removed }) => why || (removed && !guest))}
          {...chosen}
        />
        <OtherLanguages guests={found.languages} {...chosen} />
        <DroppedOut guests={dropped} {...chosen} />
        {staying > 0 && (
          <p class="muted">
            {t(plural("{count} guest is in the party already.", "{count} guests are in the party already."), {
              count: staying,
            })}
          </p>
        )}
      </div>
      <SheetPrompt>
        <Problem
          error={
            problem ??
            (over > 0
              ? { message: t("A party holds at most {most} guests. Leave out {over}.", { most: MAX_GUESTS, over }) }
              : null)
          }
        />
        <div class="pair">
          <button onClick={onBack}>{t("Go back")}</button>
          {doubts.length ? (
            <button onClick={toFirstDoubt}>
              {t(plural("Answer {count} question", "Answer {count} questions"), { count: doubts.length })}
            </button>
          ) : (
            <button class="primary" disabled={busy || over > 0 || !counts.some(Boolean)} onClick={() => run(save)}>
              {saveLabel(...counts)}
            </button>
          )}
        </div>
      </SheetPrompt>
    </Sheet>
  );
}
