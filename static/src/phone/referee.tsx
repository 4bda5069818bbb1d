/** The Referee tab's code is fetched only by the few who referee. */
import { useEffect, useState } from "preact/hooks";
import { withWords } from "../shared/language";
import type { RefereeTab } from "../games/masquerade/host/referee-tab";

export function useRefereeTab(wanted: boolean): typeof RefereeTab | "failed" | null {
  const [found, setFound] = useState<{ Tab: typeof RefereeTab | "failed" | null }>({ Tab: null });
  useEffect(() => {
    if (!wanted) return;
    withWords(import("../games/masquerade/host/referee-tab")).then(
      (module) => setFound({ Tab: module.RefereeTab }),
      () => setFound({ Tab: "failed" }),
    );
  }, [wanted]);
  return found.Tab;
}
