import { useEffect, useRef } from "preact/hooks";
import { plural, t } from "../../../shared/i18n";
import { countedFaces, RoleCard, ROLES, roleWords } from "../roles";
import type { Role, RoleCounts } from "../wire";

const COUNTED = {
  assassin: plural("{count} assassin", "{count} assassins"),
  magistrate: plural("{count} magistrate", "{count} magistrates"),
  black_noble: plural("{count} black noble", "{count} black nobles"),
  red_noble: plural("{count} red noble", "{count} red nobles"),
};

export const countedRole = (role: Role, count: number) => t(COUNTED[role], { count });

/** The cards of a deal. With `paper`, they are named as they are found in a real pack. */
export function CountOut({ counts, paper }: { counts: RoleCounts; paper?: boolean }) {
  const list = useRef<HTMLUListElement>(null);
  // On a phone, it would come up under the button that starts the ball.
  useEffect(() => {
    if (paper) list.current?.scrollIntoView({ block: "nearest" });
  }, [paper]);
  return (
    <ul ref={list} class="plain-list count-out" aria-label={paper ? t("Cards to count out") : t("Cards in the deal")}>
      {(Object.keys(ROLES) as Role[]).map((role) => (
        <li key={role}>
          <span aria-hidden="true">
            <RoleCard role={role} />
          </span>
          <p>
            <strong>{(paper ? countedFaces : countedRole)(role, counts[role])}</strong>
            {paper && <small class="muted"> {roleWords(role).plural}</small>}
          </p>
        </li>
      ))}
    </ul>
  );
}
