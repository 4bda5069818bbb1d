/** Getting ready: the connection, the other screens, the party's settings and the paper. */
import { useState } from "preact/hooks";
import { api, pageSecret, root } from "../shared/api";
import { Columns, type ConsoleProps, Form, NewTab, Opens, Panel, TextField } from "../shared/console/parts";
import { Problem, Qr, Toggle } from "../shared/controls";
import { useAttempt } from "../shared/hooks";
import { Sheet } from "../shared/sheet";
import { toast } from "../shared/toast";
import { Connection } from "./connection";
import { Rehearsal } from "./rehearsal";

export const printed = (sheet: string) => `${root}print/${pageSecret}/${sheet}`;

function Settings({ party }: ConsoleProps) {
  // Only what was typed here is held, so a change from another console still shows.
  const [typed, setTyped] = useState<{ name?: string; network?: string; password?: string }>({});
  const { name = party.name, network = party.wifi?.network ?? "", password = party.wifi?.password ?? "" } = typed;
  const { busy, problem, run } = useAttempt("inline");
  const save = async () => {
    if (!(await run(() => api("PATCH", "party", { name, wifi: network ? { network, password } : null })))) return;
    setTyped({});
    toast("Saved.");
  };
  return (
    <Panel title="Your party">
      <Form onSubmit={save}>
        <TextField label="Party name" value={name} onChange={(value) => setTyped({ ...typed, name: value })} />
        <div class="pair">
          <TextField
            label="Wi-Fi name"
            exact
            value={network}
            onChange={(value) => setTyped({ ...typed, network: value })}
          />
          <TextField
            label="Wi-Fi password"
            exact
            value={password}
            onChange={(value) => setTyped({ ...typed, password: value })}
          />
        </div>
        <p class="muted small">
          With these, the TV and the slips carry a code that joins your Wi-Fi. You can leave them empty.
        </p>
        <Problem error={problem} />
        <button class={Object.keys(typed).length ? "primary" : ""} disabled={busy}>
          Save
        </button>
      </Form>
      <Toggle
        label="Give each guest a persona"
        hint="A title, a character and an opening line. It has nothing to do with their card."
        checked={party.personas}
        onChange={(personas) => run(() => api("PATCH", "party", { personas }))}
      />
    </Panel>
  );
}

function Screens({ me, party }: ConsoleProps) {
  return (
    <Panel title="Screens">
      <div class="pair">
        <NewTab href={`${root}tv/${party.code}`}>Open the TV</NewTab>
        <NewTab href={`${root}desk/${party.code}`}>Open the desk</NewTab>
      </div>
      <p class="muted small">
        The desk is a spare screen for guests with no phone. To open either on another device, type its address there:
      </p>
      <dl class="addresses">
        <dt>TV</dt>
        <dd>{me.links.tv}</dd>
        <dt>Desk</dt>
        <dd>{me.links.desk}</dd>
      </dl>
      <Opens label="Use this console on my phone">
        {(close) => (
          <Sheet title="For your eyes only" onClose={close}>
            <p>Whoever scans this code can run the party. Make sure that this screen is not on the TV.</p>
            <HostCode address={party.address} />
          </Sheet>
        )}
      </Opens>
    </Panel>
  );
}

function HostCode({ address }: { address: string }) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <button class="primary" onClick={() => setShown(!shown)}>
        {shown ? "Hide the code" : "Show the code"}
      </button>
      {shown && <Qr path="qr/host.png" label="QR code of this console" version={address} />}
    </>
  );
}

export function SetUpTab(props: ConsoleProps) {
  return (
    <Columns>
      <>
        <Connection {...props} />
        <Settings {...props} />
      </>
      <>
        <Screens {...props} />
        <Panel title="To print">
          <div class="pair">
            <NewTab href={printed("rules")}>Rule sheet</NewTab>
            <NewTab href={printed("props")}>Props checklist</NewTab>
          </div>
          <p class="muted small">Each guest's own slip is under Guests.</p>
        </Panel>
        <Rehearsal {...props} />
      </>
    </Columns>
  );
}
