/** The connection check: one phone scans, and the console sees it arrive. */
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../shared/api";
import { Icon } from "../shared/art";
import { type ConsoleProps, Panel } from "../shared/console/parts";
import { Qr } from "../shared/controls";
import { useAttempt } from "../shared/hooks";
import { counted } from "../shared/words";

const PATIENCE_MS = 45_000;
const ONLY_THIS_LAPTOP = /\/\/(127\.|localhost|\[::1\])/;

/** What to try. It opens by itself once `waiting` has lasted a while. */
export function NoPhone({ waiting }: { waiting: boolean }) {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    const timer = waiting ? setTimeout(() => setOverdue(true), PATIENCE_MS) : 0;
    return () => clearTimeout(timer);
  }, [waiting]);
  return (
    <details open={overdue}>
      <summary>{overdue ? "No phone has arrived yet. Try these" : "If a phone cannot connect"}</summary>
      <ol class="stack tight">
        <li>
          <strong>Mobile data.</strong> Put the phone on the same Wi-Fi as the laptop, and turn its mobile data off.
        </li>
        <li>
          <strong>Firewall.</strong> Allow Python through the laptop's firewall. On Windows, also mark this Wi-Fi as a
          private network.
        </li>
        <li>
          <strong>Guest network.</strong> Guest, hotel and office Wi-Fi often keep devices apart. Use the main network,
          or a phone's hotspot.
        </li>
        <li>
          <strong>VPN.</strong> Turn it off, on the laptop and on the phone.
        </li>
      </ol>
    </details>
  );
}

export function Connection({ me, party }: ConsoleProps) {
  const { run } = useAttempt();
  // Checks made at an earlier address are not counted.
  const since = useRef({ address: party.address, checks: 0 });
  if (since.current.address !== party.address) since.current = { address: party.address, checks: me.checks };
  const checks = me.checks - since.current.checks;
  const waiting = checks <= 0 && (!party.arrived.length || party.address_changed);
  return (
    <Panel title="Can phones connect?" lit={waiting}>
      {ONLY_THIS_LAPTOP.test(party.address) && (
        <p class="problem">
          Only this laptop can open {party.address}.{" "}
          {me.address ? "Join the Wi-Fi, and this page will notice." : "Start the program again without --bind."}
        </p>
      )}
      <div class="beside-code">
        <Qr path="qr/check.png" label="QR code of the connection check" version={me.links.check} />
        <div class="stack tight">
          <p>Put your phone on the same Wi-Fi as the laptop, and point its camera at this code.</p>
          <p class="muted small">{me.links.check}</p>
          <p role="status" class={checks > 0 ? "good" : "muted"}>
            {checks > 0 ? (
              <>
                <Icon name="tick" /> It works: {counted(checks, "check")} came through.
              </>
            ) : (
              "Waiting for a phone…"
            )}
          </p>
        </div>
      </div>
      {me.addresses.length > 1 && (
        <label class="field">
          The laptop's address. If no phone arrives, try another
          <select
            value={me.address ?? ""}
            onChange={({ currentTarget: { value } }) => run(() => api("PUT", "address", { address: value }))}
          >
            {me.addresses.map(({ address, name, virtual }) => (
              <option key={address} value={address}>
                {address} ({virtual ? `${name}, probably not your Wi-Fi` : name})
              </option>
            ))}
          </select>
        </label>
      )}
      <NoPhone waiting={waiting} />
    </Panel>
  );
}
