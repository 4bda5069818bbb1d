import { fetchedLater } from "../../../shared/fetched-later";
import { msg } from "../../../shared/i18n";

/** The lesson and the rules. */
export const Taught = fetchedLater(() => import("./teaching"), {
  waiting: msg("Fetching the rules…"),
  failed: msg("The rules could not be fetched from the laptop. Check your Wi-Fi."),
});
