import { RoleCard } from "../roles";
import type { Role } from "../wire";

/** A card that turns face up, `after` so many seconds. */
export function FlipCard({ role, after = 0 }: { role: Role; after?: number }) {
  return (
    <span class="flip" style={{ "--after": `${after}s` }}>
      <RoleCard role={null} class="flip-back" />
      <RoleCard role={role} class="flip-face" />
    </span>
  );
}
