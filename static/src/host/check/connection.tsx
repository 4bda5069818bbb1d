/** The check's first two rows: the laptop's network, and whether a phone has got through it. */
import { useEffect, useState } from "preact/hooks";
import { api } from "../../shared/api";
import type { ConsoleProps } from "../../shared/console/parts";
import { Qr } from "../../shared/controls";
import { useAttempt } from "../../shared/hooks";
import { type Message, msg, t } from "../../shared/i18n";
import type { AdapterView, HostMe } from "../../shared/wire";
import { noNetworkSteps, noPhoneSteps } from "./network-advice";
import { Row, type Verdict } from "./row";
import { Steps } from "./steps";

const PATIENCE_MS = 45_000;
const ONLY_THIS_LAPTOP = /\/\/(127\.|localhost|\[::1\])/;

/** Whether something came through that was not, as far as the laptop can tell, its own browser. */
export const wasReached = ({ laptop }: HostMe) => laptop.reached_by !== null && laptop.reached_by !== "laptop";

/** Guests who arrived before a restart show that the address works, unless it has changed. */
export const awaitsPhone = ({ me, party }: ConsoleProps) =>
  !wasReached(me) && (!party.arrived.length || party.address_changed);

function labelOf({ address, name, kind }: AdapterView): string {
  if (kind === "hotspot") return t("{address} (the laptop's hotspot)", { address });
  return kind === "network"
    ? `${address} (${name})`
    : t("{address} ({name}, probably not your Wi-Fi)", { address, name });
}

function networkOf({ me, party }: ConsoleProps): [Verdict, string] {
  const used = me.addresses.find(({ address }) => address === me.address);
  if (me.address === null) {
    if (!ONLY_THIS_LAPTOP.test(party.address))
      return [
        wasReached(me) ? "fine" : "open",
        t("Links use {address}, which was set at the start.", { address: party.address }),
      ];
    const flag = me.laptop.public_url ? "--public-url" : "--bind";
    return [
      "trouble",
      t("Only the laptop can open {address}. Start the program again without {flag}.", {
        address: party.address,
        flag,
      }),
    ];
  }
  if (!used) return ["trouble", t("The laptop is on no network, so phones cannot reach it.")];
  const { address, name } = used;
  if (used.kind === "hotspot")
    return [
      "fine",
      t("Links use {address}, which looks like the laptop's own hotspot. Phones must join that.", { address }),
    ];
  if (used.virtual && !wasReached(me))
    return ["trouble", t("Links use {address} ({name}), which is probably not your Wi-Fi.", { address, name })];
  return ["fine", t("The laptop is on a network, as {address} ({name}).", { address, name })];
}

export function NetworkRow(props: ConsoleProps) {
  const { me } = props;
  const { run } = useAttempt();
  const [verdict, says] = networkOf(props);
  const { busy_port, port } = me.laptop;
  const hasNoNetwork = me.address !== null && me.addresses.every(({ virtual }) => virtual);
  return (
    <Row title={t("Network")} verdict={verdict} says={says}>
      {busy_port && (
        <p class="muted small">
          {t("Port {busy} was in use, so links now have {port} in its place.", {
            busy: String(busy_port),
            port: String(port),
          })}
        </p>
      )}
      {me.addresses.length > 1 && (
        <label class="field">
          {t("The laptop's address")}
          <select
            value={me.address ?? ""}
            onChange={({ currentTarget: { value } }) => run(() => api("PUT", "address", { address: value }))}
          >
            {me.addresses.map((adapter) => (
              <option key={adapter.address} value={adapter.address}>
                {labelOf(adapter)}
              </option>
            ))}
          </select>
        </label>
      )}
      {verdict === "trouble" && hasNoNetwork && <Steps name="network" steps={noNetworkSteps(me.laptop)} />}
    </Row>
  );
}

/** What to try. It opens by itself once `waiting` has lasted a while. */
export function NoPhone({ me, party, waiting }: ConsoleProps & { waiting: boolean }) {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    const timer = waiting ? setTimeout(() => setOverdue(true), PATIENCE_MS) : 0;
    return () => clearTimeout(timer);
  }, [waiting]);
  return (
    <details open={overdue}>
      <summary>{t("If a phone cannot connect")}</summary>
      <Steps name="phones" steps={noPhoneSteps(me, party)} />
    </details>
  );
}

const REACHED: Record<NonNullable<HostMe["laptop"]["reached_by"]>, [Verdict, Message]> = {
  laptop: ["open", msg("That check came from the laptop itself, which proves nothing. Use a phone.")],
  unknown: ["open", msg("A check came through, but the laptop cannot tell whether it came from a phone.")],
  device: ["open", msg("Another device has got through. It did not look like a phone, so try one too.")],
  phone: ["fine", msg("It works: a phone has got through.")],
};

function Scan({ me }: ConsoleProps) {
  return (
    <div class="beside-code">
      <Qr path="qr/check.png" label={t("QR code of the connection check")} version={me.links.check} />
      <div class="stack tight">
        <p>{t("Put your phone on the same Wi-Fi as the laptop, and point its camera at this code.")}</p>
        <p class="muted small">{me.links.check}</p>
      </div>
    </div>
  );
}

export function PhonesRow(props: ConsoleProps) {
  const { me, party } = props;
  const { reached_by } = me.laptop;
  if (me.address !== null && !me.addresses.length)
    return <Row title={t("Phones")} verdict="open" says={t("A phone can be tried once the laptop is on a network.")} />;
  const none = party.arrived.length
    ? msg("No phone has got through at this address since the start.")
    : msg("Waiting for a phone…");
  const [verdict, says] = reached_by ? REACHED[reached_by] : (["open", none] as const);
  return (
    <Row title={t("Phones")} verdict={verdict} says={t(says)}>
      {verdict === "fine" ? (
        <details>
          <summary>{t("Try another phone")}</summary>
          <Scan {...props} />
          <NoPhone {...props} waiting={false} />
        </details>
      ) : (
        <>
          <Scan {...props} />
          <NoPhone {...props} waiting={awaitsPhone(props)} />
        </>
      )}
    </Row>
  );
}
