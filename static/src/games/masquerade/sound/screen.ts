/** Tells the server whether this screen could be heard, for the console's sound check. */
import { useEffect, useState } from "preact/hooks";
import { randomId, tryPost } from "../../../shared/api";
import { t } from "../../../shared/i18n";
import type { ScreenKind, ScreenState, ScreenView } from "../../../shared/wire";

const REPORT_EVERY_MS = 15_000;
const ids: Partial<Record<ScreenKind, string>> = {};

/** It lasts through a reload, and differs between two tabs, which must not both play. */
export function screenId(kind: ScreenKind): string {
  const [key, fresh] = [`masquerade.screen.${kind}`, `${kind}-${randomId().slice(0, 10)}`];
  try {
    sessionStorage.setItem(key, (ids[kind] ??= sessionStorage.getItem(key) ?? fresh));
  } catch {
    // With storage switched off, a reload makes it a new screen.
  }
  return (ids[kind] ??= fresh);
}

export function screenName({ kind, number }: Pick<ScreenView, "kind" | "number">): string {
  return kind === "tv" ? t("TV {number}", { number }) : t("Console {number}", { number });
}

/** A null state is not reported. Returns the number that the server has given this screen. */
export function useReports(id: string, state: ScreenState | null): number {
  const [number, setNumber] = useState(1);
  const report = state && JSON.stringify({ id, ...state });
  useEffect(() => {
    if (!report) return;
    const send = () =>
      tryPost("sound/screens", JSON.parse(report) as object).then(
        (screen) => setNumber((screen as ScreenView).number),
        () => {},
      );
    // Changes that come together make one report, which cannot then be overtaken by an older one.
    const soon = setTimeout(send, 150);
    const regular = setInterval(send, REPORT_EVERY_MS);
    return () => {
      clearTimeout(soon);
      clearInterval(regular);
    };
  }, [report]);
  return number;
}
