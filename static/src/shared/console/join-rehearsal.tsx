/** The panel on a rehearsal's own console. */
import { Qr } from "../controls";
import { t } from "../i18n";
import { type ConsoleProps, Panel } from "./parts";

export function JoinRehearsal({ me }: ConsoleProps) {
  return (
    <Panel title={t("Join the rehearsal")}>
      <div class="beside-code">
        <Qr path="qr/join.png" label={t("QR code to join the rehearsal")} version={me.links.join} />
        <p>
          {t(
            "Scan this to play from your phone. The rehearsal deals, starts and unmasks by itself, unless you do it first.",
          )}
        </p>
      </div>
    </Panel>
  );
}
