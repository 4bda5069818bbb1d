/** Trouble that the host should hear of on every tab. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import type { ConsoleProps } from "../shared/console/parts";
import { useAttempt } from "../shared/hooks";
import { recall, remember } from "../shared/storage";
import { counted } from "../shared/words";

function ReadOnce({ name, children }: { name: string; children: ComponentChildren }) {
  const [read, setRead] = useState(() => recall(name) !== null);
  if (read) return null;
  const dismiss = () => {
    remember(name, "read");
    setRead(true);
  };
  return (
    <div class="panel">
      <div class="row">
        <p class="grow small">{children}</p>
        <button onClick={dismiss}>OK</button>
      </div>
    </div>
  );
}

export function Warnings({ me, party }: ConsoleProps) {
  const { busy, run } = useAttempt();
  return (
    <div class="warnings stack" role="status">
      {me.disk_trouble && (
        <p class="problem">
          <strong>The laptop cannot save.</strong> {me.disk_trouble.replace(/\.$/, "")}. Nothing new is recorded until
          it can, and nothing saved is lost. Free some disk space, then try again.
        </p>
      )}
      {me.moved_from && (
        <div class="problem stack tight">
          <p>
            <strong>The laptop's address has changed</strong> from {me.moved_from} to {party.address}, so guests' links
            and printed slips no longer work. Their seats and cards are safe.
          </p>
          <p>
            To get back, each guest scans the join code (on the TV, or here under Guests), taps “I am already on the
            list”, and gives their name and four-digit seal. Reopen the TV if it has lost touch. Before the party, just
            print the slips again.
          </p>
          <button disabled={busy} onClick={() => run(() => api("PUT", "address", { settled: true }))}>
            I have dealt with it
          </button>
        </div>
      )}
      {me.unreadable.length > 0 && (
        <ReadOnce key={`${me.unreadable}`} name={`unreadable.${party.code}.${me.unreadable}`}>
          {counted(me.unreadable.length, "saved game")} could not be read. The party goes on, and the save file still
          holds {me.unreadable.length === 1 ? "it" : "them"}.
        </ReadOnce>
      )}
      {me.stays_awake === false && (
        <ReadOnce name={`sleep.${party.code}`}>
          <strong>The laptop may fall asleep,</strong> which pauses the round. Plug it in, keep the lid open and turn
          off sleep in its power settings.
        </ReadOnce>
      )}
    </div>
  );
}
