/** A practice party beside the real one. */
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { Choice, Problem, Qr } from "../shared/controls";
import { useAttempt } from "../shared/hooks";
import { type Evening, NewTab, Panel } from "./parts";

const SPEEDS: [number, string][] = [
  [1, "Real time"],
  [5, "5 times"],
  [20, "20 times"],
];

/** On the rehearsal's own console. */
export function JoinRehearsal({ me }: Evening) {
  return (
    <Panel title="Join the rehearsal">
      <div class="beside-code">
        <Qr path="qr/join.png" label="QR code to join the rehearsal" version={me.links.join} />
        <p>
          Scan this to play from your phone. The rehearsal deals, starts and unmasks by itself, unless you do it first.
        </p>
      </div>
    </Panel>
  );
}

export function Rehearsal(evening: Evening) {
  const [speed, setSpeed] = useState(5);
  const { busy, problem, run } = useAttempt("inline");
  const running = evening.me.rehearsal;
  const start = () => api("POST", "rehearsal", { speed });
  if (evening.party.rehearsal) return <JoinRehearsal {...evening} />;
  return (
    <Panel title="Rehearsal">
      {running ? (
        <>
          <div class="beside-code">
            <Qr path="qr/rehearsal.png" label="QR code to join the rehearsal" version={running.join} />
            <div class="stack tight">
              <p>The rehearsal is on. Scan this to play in it from your phone.</p>
              <NewTab href={running.tv}>Open its TV</NewTab>
              <NewTab href={running.host}>Open its console</NewTab>
            </div>
          </div>
          <button disabled={busy} onClick={() => run(() => api("DELETE", "rehearsal"))}>
            Stop the rehearsal
          </button>
        </>
      ) : (
        <>
          <p>Try a round with 26 simulated guests. It never touches your real party.</p>
          <Choice label="Speed" value={speed} choices={SPEEDS} onChange={setSpeed} />
          <button disabled={busy} onClick={() => run(start)}>
            {busy ? "The guests are dressing…" : "Start a rehearsal"}
          </button>
        </>
      )}
      <Problem error={problem} />
    </Panel>
  );
}
