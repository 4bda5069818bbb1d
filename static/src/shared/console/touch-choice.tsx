import { api } from "../api";
import { config } from "../config";
import { Choice } from "../controls";
import { useAttempt } from "../hooks";
import { touchWords } from "../house";
import { t } from "../i18n";
import type { PartyView } from "../wire";
import { sentences } from "../words";

export function TouchChoice({ touch }: Pick<PartyView, "touch">) {
  const { run } = useAttempt();
  return (
    <div class="stack tight">
      <Choice<string>
        label={t("The touch")}
        value={touch}
        choices={Object.entries(config.touches).map(([key, { name }]) => [key, name])}
        onChange={(chosen) => run(() => api("PATCH", "party", { touch: chosen }))}
      />
      <p class="muted small">{sentences(touchWords().kill, touchWords().arrest)}</p>
    </div>
  );
}
