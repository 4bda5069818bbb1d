/** The night's score, recorded results, past rounds, and the exports. */
import { PastRounds } from "../games/masquerade/host/past-rounds";
import { Keepsakes } from "../games/masquerade/keepsakes/keepsakes";
import { roundOf, stillUnmasking } from "../games/masquerade/round";
import { Scoreboard, useScore } from "../games/masquerade/score";
import { apiBlob } from "../shared/api";
import { Columns, type ConsoleProps, Panel } from "../shared/console/parts";
import { useAttempt } from "../shared/hooks";
import { t } from "../shared/i18n";
import { saveFile } from "../shared/save-file";
import { Parties } from "./parties";
import { RecordedResults } from "./recorded-results";

async function download(format: string, name: string, query = ""): Promise<void> {
  saveFile(await apiBlob(`export.${format}${query}`), `${name}.${format}`);
}

export function ScoreTab(props: ConsoleProps) {
  const { live, party } = props;
  const { busy, run } = useAttempt();
  const score = useScore(live);
  const hushed = stillUnmasking(roundOf(live));
  const name = `masquerade-${party.id.slice(1)}`;
  const save = (format: string) => run(() => download(format, name));
  return (
    <Columns>
      <Panel title={t("The night's score")}>
        {hushed ? (
          <p class="muted">{t("It would give away the unmasking, so it is back when that is done.")}</p>
        ) : (
          score && <Scoreboard score={score} />
        )}
      </Panel>
      <>
        {!hushed && (
          <Panel title={t("Something to keep")}>
            <Keepsakes live={live} />
            <p class="muted small">
              {t(
                "The night as a newspaper, and a picture for the group chat. Guests find both under You on their phones, with a picture of their own night. They must save them before they leave your Wi-Fi.",
              )}
            </p>
          </Panel>
        )}
        {score && <RecordedResults party={party} score={score} />}
        {score && <PastRounds {...props} score={score} />}
        <Panel title={t("Keep a copy")}>
          <button
            class="primary"
            disabled={busy}
            onClick={() => run(() => download("csv", `${name}-score`, "?sheet=host"))}
          >
            {t("Export the score sheet")}
          </button>
          <p class="muted small">
            {t("The score and every round, for a spreadsheet. A round in play exports nothing hidden.")}
          </p>
          <div class="pair">
            <button disabled={busy} onClick={() => save("csv")}>
              {t("Export CSV")}
            </button>
            <button disabled={busy} onClick={() => save("json")}>
              {t("Export JSON")}
            </button>
          </div>
          <p class="muted small">{t("These two are raw data, for other programs.")}</p>
        </Panel>
        {!party.rehearsal && <Parties {...props} />}
      </>
    </Columns>
  );
}
