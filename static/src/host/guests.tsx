/** The guest list and the door. */
import { useState } from "preact/hooks";
import { isUnderWay } from "../games/masquerade/types";
import { api, postOnce, root } from "../shared/api";
import { byName, Picker, Problem, Qr, Toggle } from "../shared/controls";
import { useAttempt } from "../shared/hooks";
import { Sheet } from "../shared/sheet";
import { toast } from "../shared/toast";
import type { Named } from "../shared/types";
import { isolated } from "../shared/words";
import { NoPhone } from "./connection";
import { GuestSheet } from "./guest-sheet";
import { ImportSheet } from "./import";
import { Columns, type Evening, Form, NewTab, Opens, Panel, TextField } from "./parts";
import { printed } from "./ready";

export function AddGuest() {
  const [name, setName] = useState("");
  const { busy, problem, run } = useAttempt("inline");
  const add = (chosen: string) =>
    run(async () => {
      const guest = await postOnce<Named>("guests", { name: chosen });
      // A quick typist may be into the next name already.
      setName((now) => (now.startsWith(name) ? now.slice(name.length) : now));
      toast(`${isolated(guest.name)} is on the list.`);
    });
  const suggestion = problem?.details.suggestion as string | undefined;
  return (
    <>
      <Form class="row ends" onSubmit={() => add(name)}>
        <TextField label="Guest's name" value={name} onChange={setName} />
        <button aria-disabled={busy}>Add</button>
      </Form>
      <Problem error={problem} />
      {suggestion && <button onClick={() => add(suggestion)}>Add as {suggestion}</button>}
    </>
  );
}

function Door({ me, party, round }: Evening) {
  const { run } = useAttempt();
  const toPrint = party.guests.length > 0;
  return (
    <Panel title="Let them in">
      {isUnderWay(round) ? (
        <p class="muted">Slips and links open guests' cards, so they are hidden until the unmasking.</p>
      ) : (
        toPrint && (
          <>
            <NewTab href={printed("slips")} primary={!party.arrived.length}>
              Print the slips
            </NewTab>
            <p class="muted small">
              One each, to scan at the door. With no printer, tap a name to show that guest's code.
            </p>
          </>
        )
      )}
      <Toggle
        label="The door is open"
        hint="Anyone who scans the join code on the TV can add their own name."
        checked={party.door_open}
        onChange={(open) => run(() => api("PATCH", "party", { door_open: open }))}
      />
      <NewTab href={`${root}tv/${party.code}`}>Open the TV</NewTab>
      <Opens label="Show the join code">
        {(close) => (
          <Sheet title="Join the ball" onClose={close}>
            <Qr path="qr/join.png" label="QR code to join" version={me.links.join} />
            <p class="centred">
              Or type {party.address} and the code <strong class="party-code">{party.code}</strong>
            </p>
          </Sheet>
        )}
      </Opens>
      <NoPhone waiting={toPrint && !party.arrived.length && !me.checks} />
    </Panel>
  );
}

export function GuestsTab(evening: Evening) {
  const { party } = evening;
  const [picked, setPicked] = useState<string | null>(null);
  const guest = party.guests.find(({ id }) => id === picked);
  const people = byName(party.guests).map((one) => ({
    ...one,
    note: party.arrived.includes(one.id) ? "✓ Here" : undefined,
  }));
  return (
    <>
      <Columns>
        <>
          <Panel title="Add guests" lit={!people.length}>
            <Opens label="Import a list" class={people.length ? "" : "primary"}>
              {(close) => <ImportSheet onClose={close} />}
            </Opens>
            <AddGuest />
          </Panel>
          <Door {...evening} />
        </>
        <Panel title="Guest list">
          <p role="status" class="muted">
            {people.length
              ? `${party.arrived.length} of ${people.length} have arrived.`
              : "Nobody yet. Import a list, or let guests join at the door."}
          </p>
          {people.length > 0 && <Picker people={people} onPick={({ id }) => setPicked(id)} />}
        </Panel>
      </Columns>
      {guest && <GuestSheet {...evening} guest={guest} onClose={() => setPicked(null)} />}
    </>
  );
}
