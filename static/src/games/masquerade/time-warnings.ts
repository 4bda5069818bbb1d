/** The warnings that midnight is near, which the TV shows and the herald calls. */
import { t } from "../../shared/i18n";
import type { Ball } from "./wire";

const WARNING_MS = 12_000;
const WARNINGS = [
  {
    minutes: 10,
    cue: "ten",
    get text() {
      return t("Ten minutes to midnight");
    },
  },
  {
    minutes: 5,
    cue: "five",
    get text() {
      return t("Five minutes to midnight");
    },
  },
  {
    minutes: 1,
    cue: "one",
    get text() {
      return t("One minute to midnight");
    },
  },
] as const;

export type TimeWarning = (typeof WARNINGS)[number];

export function warningAt(ball: Ball, left: number): TimeWarning | undefined {
  if (ball.phase !== "ball") return undefined;
  return WARNINGS.find(({ minutes }) => left <= minutes * 60_000 && left > minutes * 60_000 - WARNING_MS);
}
