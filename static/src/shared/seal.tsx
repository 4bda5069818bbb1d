import { useState } from "preact/hooks";
import { byName, Picker, Problem } from "./controls";
import { useAttempt } from "./hooks";
import type { Named } from "./wire";

interface Props {
  guests: Named[];
  button: string;
  onSubmit(sealed: { guest: string; seal: string }): Promise<unknown>;
}

/** Pick your name, then give your seal. */
export function SealForm({ guests, button, onSubmit }: Props) {
  const [guest, setGuest] = useState<Named | null>(null);
  const [seal, setSeal] = useState("");
  const { busy, problem, run } = useAttempt("inline");
  if (!guest) {
    return (
      <>
        <p>Find your name.</p>
        <Picker people={byName(guests)} onPick={setGuest} />
      </>
    );
  }
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(() => onSubmit({ guest: guest.id, seal })).then(() => setSeal(""));
      }}
    >
      <label class="field">
        <span>
          The seal of <bdi>{guest.name}</bdi>: four digits, from the slip or under You on the phone
        </span>
        <input
          class="code-input seal-input"
          inputMode="numeric"
          autocomplete="off"
          maxLength={4}
          required
          value={seal}
          onInput={(event) => setSeal(event.currentTarget.value)}
        />
      </label>
      <Problem error={problem} />
      <button class="primary" disabled={busy}>
        {button}
      </button>
      <button type="button" class="quiet" onClick={() => setGuest(null)}>
        That is not me
      </button>
    </form>
  );
}
