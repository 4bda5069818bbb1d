import { api } from "../api";
import { Choice } from "../controls";
import { useAttempt } from "../hooks";
import { TOUCHES, touchWords } from "../touch-words";
import { t } from "../i18n";
import type { PartyView } from "../wire";
import { sentences } from "../words";

export function TouchChoice({ touch }: Pick<PartyView, "touch">) {
  const { run } = useAttempt();
  return (
    <div class="stack tight">
      <Choice
        // Translators: above a choice of the sign with which an assassin kills.
        label={t("The touch")}
        value={touch}
        choices={TOUCHES.map((each) => [each, touchWords(each).name])}
        onChange={(chosen) => run(() => api("PATCH", "party", { touch: chosen }))}
      />
      <p class="muted small">{sentences(touchWords().kill, touchWords().arrest)}</p>
    </div>
  );
}
