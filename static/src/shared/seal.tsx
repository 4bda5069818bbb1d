import { useEffect, useState } from "preact/hooks";
import { byName, Picker, Problem } from "./controls";
import { useAttempt, useHandler } from "./hooks";
import { t, tx } from "./i18n";
import type { Named } from "./wire";

const IDLE_MS = 10_000;

interface InputProps {
  seal: string;
  onChange(seal: string): void;
  idleMs?: number;
}

/** The screen may be shared, so the digits go when they are left alone or hidden. */
export function SealInput({ seal, onChange, idleMs = IDLE_MS }: InputProps) {
  const clear = useHandler(() => onChange(""));
  useEffect(() => {
    if (!seal) return;
    const timer = setTimeout(clear, idleMs);
    // A tablet's timers stand still while it sleeps.
    document.addEventListener("visibilitychange", clear);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", clear);
    };
  }, [seal, idleMs, clear]);
  return (
    <input
      class="code-input seal-input"
      inputMode="numeric"
      autocomplete="off"
      maxLength={4}
      required
      value={seal}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

interface Props {
  button: string;
  onSubmit(sealed: { guest: string; seal: string }): Promise<unknown>;
}

export function SealOf({ guest, button, onSubmit, onNotMe }: Props & { guest: Named; onNotMe(): void }) {
  const [seal, setSeal] = useState("");
  const { busy, problem, run } = useAttempt("inline");
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setSeal("");
        run(() => onSubmit({ guest: guest.id, seal }));
      }}
    >
      <label class="field">
        <span>
          {/* Translators: "You" is the name of a tab on the phone. */}
          {tx("The seal of {name}: four digits, from the invitation or slip, or under You on the phone", {
            name: <bdi>{guest.name}</bdi>,
          })}
        </span>
        <SealInput seal={seal} onChange={setSeal} />
      </label>
      <Problem error={problem} />
      <button class="primary" disabled={busy}>
        {button}
      </button>
      <button type="button" class="quiet" onClick={onNotMe}>
        {t("That is not me")}
      </button>
    </form>
  );
}

interface StepsProps extends Props {
  guests: Named[];
  guest: Named | null;
  onPick(guest: Named | null): void;
}

/** Pick your name, then give your seal. */
export function SealSteps({ guests, guest, onPick, ...props }: StepsProps) {
  if (guest) return <SealOf {...props} guest={guest} onNotMe={() => onPick(null)} />;
  return (
    <>
      <p>{t("Find your name.")}</p>
      <Picker people={byName(guests)} onPick={onPick} />
    </>
  );
}

/** The same, for a caller that need not know whose name was picked. */
export function SealForm(props: Props & { guests: Named[] }) {
  const [guest, setGuest] = useState<Named | null>(null);
  return <SealSteps {...props} guest={guest} onPick={setGuest} />;
}
