/** The way to the Gazette and the pictures. All but this button is fetched when it is tapped. */
import { useState } from "preact/hooks";
import { t } from "../../../shared/i18n";
import { withWords } from "../../../shared/language";
import type { Live } from "../../../shared/live";
import { toast } from "../../../shared/toast";
import { roundOf, stillUnmasking } from "../round";
import type * as Sheet from "./sheet";

export function Keepsakes({ live }: { live: Live<unknown> }) {
  const [sheet, setSheet] = useState<typeof Sheet | null>(null);
  const round = roundOf(live);
  if (!live.party || stillUnmasking(round)) return null;
  // A browser remembers a failed import until the page is loaded again.
  const open = () =>
    withWords(import("./sheet")).then(setSheet, () => toast(t("Check your Wi-Fi, then reload this page.")));
  return (
    <>
      <button class="primary" onClick={open}>
        {t("The Gazette and pictures")}
      </button>
      {sheet && <sheet.KeepsakeSheet party={live.party} ball={round?.public} onClose={() => setSheet(null)} />}
    </>
  );
}
