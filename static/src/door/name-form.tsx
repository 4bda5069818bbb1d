/** One field that both searches the guest list and takes a new name, so that a listed guest meets their own first. */
import { useRef, useState } from "preact/hooks";
import { postOnce } from "../shared/api";
import { byName, Problem } from "../shared/controls";
import { useDraft } from "../shared/draft";
import { useAttempt } from "../shared/hooks";
import { t } from "../shared/i18n";
import { pickedHere } from "../shared/language";
import { Prompt } from "../shared/prompt";
import type { GuestWithLink, Named, PartyView } from "../shared/wire";
import { nearNames } from "./near-names";
import { enter } from "./seat";

interface NamesProps {
  title: string;
  guests: Named[];
  likely?: boolean;
  onPick(guest: Named): void;
}

function Names({ title, guests, likely, onPick }: NamesProps) {
  return (
    <section class="stack tight" aria-label={title}>
      <h2 aria-live="polite">{title}</h2>
      <ul class="picker plain-list stack tight">
        {guests.map((guest) => (
          <li key={guest.id}>
            <button type="button" class={likely ? "primary" : ""} onClick={() => onPick(guest)}>
              <bdi>{guest.name}</bdi>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function NameForm({ party, onPick }: { party: PartyView; onPick(guest: Named): void }) {
  const [name, setName, discardName] = useDraft("name", "");
  const [listAskedFor, setListAskedFor] = useState(false);
  // Guests of whom the reader has said "I am someone else".
  const [others, setOthers] = useState<string[]>([]);
  // The list when the name was sent. The new seat is pushed too, and must not be offered to its own maker.
  const [sent, setSent] = useState<{ name: string; guests: Named[] } | null>(null);
  const { busy, problem, run } = useAttempt("inline");
  const field = useRef<HTMLInputElement>(null);

  const refusal = sent?.name === name ? problem : null;
  const mayHaveJoined = sent?.name === name && (!problem || problem.code === "offline");
  const guests = byName(mayHaveJoined ? sent.guests : party.guests);
  const typed = name.trim() !== "";
  const near = nearNames(name, guests).filter(({ id }) => !party.door_open || !others.includes(id));
  const someAreExpected = party.arrived.length < party.guests.length;
  const listShown = !typed && guests.length > 0 && (someAreExpected || listAskedFor || !party.door_open);

  const join = (chosen: string) =>
    run(async () => {
      setSent({ name, guests });
      const seat = await postOnce<GuestWithLink>("guests", { name: chosen, language: pickedHere() });
      discardName();
      await enter(seat);
    });
  const retype = (text: string) => {
    setName(text);
    if (!text) setOthers([]);
  };
  const showList = () => {
    retype("");
    setListAskedFor(true);
  };
  const suggestion = refusal?.details.suggestion as string | undefined;
  const mayJoin = party.door_open && !near.length && !listShown;
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        // Otherwise the keyboard is put away, as it may be hiding the names.
        if (mayJoin) join(name);
        else field.current?.blur();
      }}
    >
      {!party.door_open && (
        <p role="status">{t("The door is closed. If you are not on the list, ask the host to add you.")}</p>
      )}
      <label class="field">
        {t("Your name, as the others know you")}
        <input
          ref={field}
          dir="auto"
          autocomplete="given-name"
          autocapitalize="words"
          autoCorrect="off"
          value={name}
          onInput={(event) => retype(event.currentTarget.value)}
        />
      </label>
      {listShown && (
        <>
          {party.door_open && <p class="muted small">{t("Type your name, or find it below.")}</p>}
          <Names title={t("Are you on the list?")} guests={guests} onPick={onPick} />
        </>
      )}
      {near.length > 0 && <Names title={t("Is this you?")} guests={near} likely={near.length === 1} onPick={onPick} />}
      {near.length > 0 && party.door_open && (
        <Prompt label={t("Someone else")} class="stack someone-else">
          <button type="button" onClick={() => setOthers([...others, ...near.map(({ id }) => id)])}>
            {t("No, I am someone else")}
          </button>
        </Prompt>
      )}
      {mayJoin && (
        <>
          {others.length > 0 && !refusal && (
            <p class="muted small">{t("If another guest shares your name, add your surname or an initial.")}</p>
          )}
          <Problem error={refusal} />
          {suggestion && (
            <button type="button" onClick={() => join(suggestion)}>
              {t("Join as {name}", { name: suggestion })}
            </button>
          )}
          <button class="primary" disabled={busy}>
            {t("Join the ball")}
          </button>
        </>
      )}
      {!party.door_open && typed && !near.length && <p class="muted">{t("No name on the list is like that.")}</p>}
      {!listShown && !near.length && guests.length > 0 && (
        <button type="button" class="quiet" onClick={showList}>
          {t("I am already on the list")}
        </button>
      )}
    </form>
  );
}
