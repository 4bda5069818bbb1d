/** The program itself: quitting it, the page that is left afterwards, and the app's log. */
import { useEffect } from "preact/hooks";
import { isUnderWay, roundOf } from "../games/masquerade/round";
import { apiBlob, tryPost } from "../shared/api";
import { Confirm, type ConsoleProps, Opens, Panel } from "../shared/console/parts";
import { Problem } from "../shared/controls";
import { useAttempt } from "../shared/hooks";
import { inContext, t } from "../shared/i18n";
import type { Live } from "../shared/live";
import { Welcome } from "../shared/page";
import { saveFile } from "../shared/save-file";
import { Store, useStore } from "../shared/store";
import type { HostMe } from "../shared/wire";

/** For a console whose socket was down when it quit, and so is sent no `quitting`. */
const asked = new Store({ toQuit: false });

/** Until the program is started again. */
export function useHasQuit({ me, status }: Live<HostMe>): boolean {
  const { toQuit } = useStore(asked);
  useEffect(() => asked.change({ toQuit: false }), [me]);
  return Boolean(me?.quitting) || (toQuit && status !== "connected");
}

function HowToStart({ me }: { me: HostMe }) {
  return me.log_file ? (
    <p>{t("To carry on, open Masquerade Host again on the laptop.")}</p>
  ) : (
    <p>{t("To carry on, run the same command again in the laptop's terminal.")}</p>
  );
}

export function HasQuit({ me }: { me: HostMe }) {
  return (
    <Welcome title={t("Masquerade Host has stopped")}>
      <p role="status">{t("Your party is saved. You can close this page.")}</p>
      <HowToStart me={me} />
    </Welcome>
  );
}

export function Quit({ live, me, party }: ConsoleProps) {
  if (party.rehearsal) return null;
  // Sent once: a second try could reach the program after it has been started again.
  const quit = () => tryPost("quit", {}).then(() => asked.change({ toQuit: true }));
  return (
    <div class="quit">
      <Opens label={t(inContext("program", "Quit"))}>
        {(close) => (
          <Confirm title={t("Quit Masquerade Host?")} yes={t("Quit now")} danger work={quit} onClose={close}>
            <p>{t("Every phone and the TV will be cut off. Your party is saved, and its links will work again.")}</p>
            {isUnderWay(roundOf(live)) && (
              <p class="problem">
                {t(
                  "A round is under way. Everyone keeps their card, but nobody can report until you start again and resume it.",
                )}
              </p>
            )}
            {me.rehearsal && <p>{t("The rehearsal ends too.")}</p>}
            <HowToStart me={me} />
          </Confirm>
        )}
      </Opens>
    </div>
  );
}

export function AppPanel({ me, party }: ConsoleProps) {
  const { busy, problem, run } = useAttempt("inline");
  if (!me.log_file || party.rehearsal) return null;
  const save = async () => saveFile(await apiBlob("log.txt"), "masquerade-host-log.txt");
  return (
    <Panel title={t("The app")}>
      <p>{t("Closing this page does not stop the party: Quit does. Open the app again to get this page back.")}</p>
      <button disabled={busy} onClick={() => run(save)}>
        {t("Save the log")}
      </button>
      <Problem error={problem} />
      <p class="muted small">
        {t(
          "If something goes wrong, send the log to whoever gave you the app. It holds no guest's name, card or link. It is also kept at {path}",
          { path: me.log_file },
        )}
      </p>
    </Panel>
  );
}
