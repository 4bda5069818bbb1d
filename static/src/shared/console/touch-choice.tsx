import { api } from "../api";
import { Choice } from "../controls";
import { useAttempt } from "../hooks";
import { soften, TOUCHES, touchWords } from "../house";
import type { PartyView } from "../wire";

export function TouchChoice({ touch }: Pick<PartyView, "touch">) {
  const { run } = useAttempt();
  return (
    <div class="stack tight">
      <Choice<string>
        label="The touch"
        value={touch}
        choices={TOUCHES.map((each) => [each, touchWords(each).name])}
        onChange={(chosen) => run(() => api("PATCH", "party", { touch: chosen }))}
      />
      <p class="muted small">
        {soften(touchWords().kill)} {soften(touchWords().arrest)}
      </p>
    </div>
  );
}
