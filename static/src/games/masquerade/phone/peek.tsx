/** A secret card, which is in the page only while it is held. */
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../../shared/art";
import { noLongPressMenu } from "../../../shared/controls";
import { RoleCard, ROLES } from "../roles";
import type { Role } from "../wire";

const TIMED_PEEK_MS = 8000;

function SecretCard({ role }: { role: Role }) {
  const { name, team, goal, power } = ROLES[role];
  return (
    <div class="peek holdable">
      <div aria-hidden="true">
        <RoleCard role={role} dark />
      </div>
      <h2>{name}</h2>
      <p class="muted">{team === "red" ? "Red" : "Black"} team</p>
      <p>{goal}</p>
      <p>{power}</p>
    </div>
  );
}

/** `onLook` is told of each look, and `role` may arrive only after the first. */
export function Peek({ role, lit, onLook }: { role: Role | null; lit?: boolean; onLook(): void }) {
  const [showing, setShowing] = useState<"held" | "timed" | null>(null);
  const hide = () => setShowing(null);
  const show = (how: "held" | "timed") => {
    setShowing(how);
    onLook();
  };
  // Listening from the start, as even the quickest tap must not leave the card up.
  useEffect(() => {
    const ends = ["pointerup", "pointercancel", "blur", "pagehide"];
    ends.forEach((name) => addEventListener(name, hide));
    document.addEventListener("visibilitychange", hide);
    return () => {
      ends.forEach((name) => removeEventListener(name, hide));
      document.removeEventListener("visibilitychange", hide);
    };
  }, []);
  useEffect(() => {
    const timer = showing === "timed" ? setTimeout(hide, TIMED_PEEK_MS) : 0;
    return () => clearTimeout(timer);
  }, [showing]);
  const timed = () => (showing ? hide() : show("timed"));

  return (
    <div class="peek-place">
      <button
        class={`peek-button holdable ${lit ? "lit" : ""}`}
        onPointerDown={() => show("held")}
        onPointerUp={hide}
        onPointerCancel={hide}
        onBlur={hide}
        onKeyDown={(event) => event.key === "Escape" && hide()}
        {...noLongPressMenu}
        onClick={(event) => event.detail === 0 && timed()}
      >
        <Icon name="eye" />
        <span>Hold to see your card</span>
      </button>
      {/* A touch screen reader's double tap is too brief to be a hold. */}
      <button class="spoken" tabIndex={-1} onClick={timed}>
        Read out your card, which is a secret
      </button>
      <div aria-live="assertive">{showing && role && <SecretCard role={role} />}</div>
    </div>
  );
}
