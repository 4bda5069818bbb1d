/** The pieces that every tab of the console is made of. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../controls";
import { useAttempt } from "../hooks";
import { t } from "../i18n";
import type { Live } from "../live";
import { Prompt } from "../prompt";
import { Sheet } from "../sheet";
import type { HostMe, PartyView } from "../wire";
import type { NameOf } from "../words";

export interface ConsoleProps {
  live: Live<HostMe>;
  me: HostMe;
  party: PartyView;
  nameOf: NameOf;
}

export function Panel({ title, lit, children }: { title: string; lit?: boolean; children: ComponentChildren }) {
  return (
    <section class={lit ? "panel lit stack" : "panel stack"} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Side by side on a laptop, and the first above the second on a phone. */
export function Columns({ children }: { children: [ComponentChildren, ComponentChildren] }) {
  return (
    <div class="columns">
      <div class="stack">{children[0]}</div>
      <div class="stack">{children[1]}</div>
    </div>
  );
}

export function NewTab({ href, primary, children }: { href: string; primary?: boolean; children: ComponentChildren }) {
  return (
    <a class={primary ? "button primary" : "button"} href={href} target="_blank" rel="noopener">
      {children}
    </a>
  );
}

export function Form(props: { class?: string; onSubmit(): void; children: ComponentChildren }) {
  return (
    <form
      class={props.class ?? "stack"}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}

/** `exact` stops a phone's keyboard from making the first letter a capital. */
export function TextField({
  label,
  value,
  exact,
  onChange,
}: {
  label: string;
  value: string;
  exact?: boolean;
  onChange(value: string): void;
}) {
  return (
    <label class="field grow">
      {label}
      <input
        dir="auto"
        autocomplete="off"
        autoCorrect="off"
        autocapitalize={exact ? "off" : "sentences"}
        spellcheck={false}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** A sheet's last buttons, and any refusal, which stay in view however long the sheet is. */
export function SheetPrompt({ children }: { children: ComponentChildren }) {
  return (
    <Prompt label={t("Your answer")} class="sheet-foot stack">
      {children}
    </Prompt>
  );
}

interface ConfirmProps {
  title: string;
  yes: string;
  danger?: boolean;
  /** Rejects with an ApiError, which keeps the sheet open. */
  work(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

export function Confirm({ title, yes, danger, work, onClose, children }: ConfirmProps) {
  const { busy, problem, run } = useAttempt("inline");
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <SheetPrompt>
        <Problem error={problem} />
        <div class="pair">
          <button onClick={onClose}>{t("Cancel")}</button>
          <button
            class={danger ? "danger" : "primary"}
            disabled={busy}
            onClick={async () => (await run(work)) && onClose()}
          >
            {yes}
          </button>
        </div>
      </SheetPrompt>
    </Sheet>
  );
}

/** A button that opens a sheet. */
export function Opens(props: {
  label: string;
  class?: string;
  disabled?: boolean;
  children(close: () => void): ComponentChildren;
}) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={props.class} disabled={props.disabled} onClick={() => setOpen(true)}>
        {props.label}
      </button>
      {open && props.children(() => setOpen(false))}
    </>
  );
}
