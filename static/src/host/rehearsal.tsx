/** A practice party beside the real one. */
import { api } from "../shared/api";
import { config } from "../shared/config";
import { JoinRehearsal } from "../shared/console/join-rehearsal";
import { type ConsoleProps, NewTab, Panel } from "../shared/console/parts";
import { Choice, Problem, Qr } from "../shared/controls";
import { useDraft } from "../shared/draft";
import { useAttempt } from "../shared/hooks";
import { plural, t } from "../shared/i18n";

const speeds = (): [number, string][] => [
  [1, t("Real time")],
  // Translators: how much faster than real time a rehearsal runs.
  ...[5, 20].map((count): [number, string] => [count, t(plural("{count} time", "{count} times"), { count })]),
];

export function Rehearsal(props: ConsoleProps) {
  const [speed, setSpeed] = useDraft("rehearsal-speed", config.rehearsal.speed);
  const { busy, problem, run } = useAttempt("inline");
  const running = props.me.rehearsal;
  const start = () => api("POST", "rehearsal", { speed });
  if (props.party.rehearsal) return <JoinRehearsal {...props} />;
  return (
    <Panel title={t("Rehearsal")}>
      {running ? (
        <>
          <div class="beside-code">
            <Qr path="qr/rehearsal.png" label={t("QR code to join the rehearsal")} version={running.join} />
            <div class="stack tight">
              <p>{t("The rehearsal is on. Scan this to play in it from your phone.")}</p>
              <NewTab href={running.tv}>{t("Open its TV")}</NewTab>
              <NewTab href={running.host}>{t("Open its console")}</NewTab>
            </div>
          </div>
          <button disabled={busy} onClick={() => run(() => api("DELETE", "rehearsal"))}>
            {t("Stop the rehearsal")}
          </button>
        </>
      ) : (
        <>
          <p>
            {t(
              plural(
                "Try a round with {count} simulated guest. It never touches your real party.",
                "Try a round with {count} simulated guests. It never touches your real party.",
              ),
              { count: config.rehearsal.guests },
            )}
          </p>
          <Choice label={t("Speed")} value={speed} choices={speeds()} onChange={setSpeed} />
          <button disabled={busy} onClick={() => run(start)}>
            {busy ? t("The guests are dressing…") : t("Start a rehearsal")}
          </button>
        </>
      )}
      <Problem error={problem} />
    </Panel>
  );
}
