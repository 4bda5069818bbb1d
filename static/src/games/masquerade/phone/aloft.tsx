/** An arrested player's card, which fills their screen to be held up to the room. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBackToClose } from "../../../shared/back-button";
import { useHandler } from "../../../shared/hooks";
import { t } from "../../../shared/i18n";
import { RoleCard, ROLES, roleWords } from "../roles";
import type { Role } from "../wire";

// As long as the server shows it. The phone keeps its own time, as it may be offline.
const ALOFT_MS = 10_000;
// As long as a report can wait for the Wi-Fi.
const AHEAD_MS = 120_000;

/** It goes up when the server puts the card on show, unless `raiseAhead` has already shown it for that arrest. */
export function useAloft(onShow: boolean): { up: boolean } & Record<"raise" | "raiseAhead" | "lower", () => void> {
  const [raised, setRaised] = useState<object | null>(null);
  const shownOn = useRef(0);
  const raise = useHandler(() => setRaised({}));
  const lower = useHandler(() => setRaised(null));
  const raiseAhead = () => {
    shownOn.current = Date.now();
    raise();
  };
  useLayoutEffect(() => {
    if (!onShow) return lower();
    if (Date.now() - shownOn.current > AHEAD_MS) raise();
    shownOn.current = 0;
  }, [onShow, raise, lower]);
  useEffect(() => {
    const timer = raised ? setTimeout(lower, ALOFT_MS) : 0;
    return () => clearTimeout(timer);
  }, [raised, lower]);
  return { up: raised !== null, raise, raiseAhead, lower };
}

export function Aloft({ role, unsent, onClose }: { role: Role; unsent: boolean; onClose(): void }) {
  const { name } = roleWords(role);
  const panel = useRef<HTMLDivElement>(null);
  useBackToClose(onClose);
  useLayoutEffect(() => panel.current?.focus(), []);
  return (
    <div
      ref={panel}
      class={`aloft holdable of-${ROLES[role].team}`}
      role="dialog"
      aria-modal="true"
      aria-label={t("Hold up your card: {role}", { role: name })}
      tabIndex={-1}
    >
      <p class="display" style={{ "--letters": name.length }}>
        {name}
      </p>
      <div aria-hidden="true">
        <RoleCard role={role} />
      </div>
      <footer>
        <span>
          {t("Hold it up high")}
          {unsent && <small>{t("Not sent yet: no Wi-Fi")}</small>}
        </span>
        <button onClick={onClose}>{t("Put it away")}</button>
      </footer>
    </div>
  );
}
