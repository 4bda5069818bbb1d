/** A secret card, which is in the page only while it is held. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../../shared/art";
import { noLongPressMenu } from "../../../shared/controls";
import { useHandler } from "../../../shared/hooks";
import { t } from "../../../shared/i18n";
import { RoleCard, ROLES, roleWords } from "../roles";
import type { Role } from "../wire";

const TIMED_PEEK_MS = 8000;
// A finger must rest this long, and stray no further, for its touch to be a hold and not a swipe.
const REST_MS = 250;
const STRAY_PX = 10;

/** Narrowed until it takes as many lines as the longest card's, so that every card's text has one shape. */
function CardLine({ role, line }: { role: Role; line: "goal" | "power" }) {
  const shown = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const own = shown.current as HTMLElement;
    own.style.maxWidth = "";
    const probe = own.insertAdjacentElement("afterend", document.createElement("p")) as HTMLElement;
    probe.style.visibility = "hidden";
    const heights = (Object.keys(ROLES) as Role[]).map((each) => {
      probe.textContent = roleWords(each)[line];
      return probe.offsetHeight;
    });
    probe.remove();
    for (let width = own.offsetWidth; width > 0 && own.offsetHeight < Math.max(...heights); width -= 4) {
      own.style.maxWidth = `${width}px`;
    }
  });
  return <p ref={shown}>{roleWords(role)[line]}</p>;
}

export function SecretCard({ role }: { role: Role }) {
  return (
    <div class="peek holdable">
      <div class="peek-card" aria-hidden="true">
        <RoleCard role={role} dark />
      </div>
      <h2>{roleWords(role).name}</h2>
      {/* Translators: on a secret card. Keep "Red team" and "Black team" close in length. */}
      <p class="peek-team">{t(ROLES[role].team === "red" ? "Red team" : "Black team")}</p>
      <CardLine role={role} line="goal" />
      <CardLine role={role} line="power" />
    </div>
  );
}

interface Peek {
  showing: "held" | "timed" | null;
  show(how: "held" | "timed"): void;
  hide(): void;
}

/** `onLook` is told of each look. */
export function usePeek(onLook: () => void): Peek {
  const [showing, setShowing] = useState<Peek["showing"]>(null);
  const hide = useHandler(() => setShowing(null));
  // Listening from the start, as even the quickest tap must not leave the card up.
  useEffect(() => {
    const ends = ["pointerup", "pointercancel", "blur", "pagehide"];
    ends.forEach((name) => addEventListener(name, hide));
    document.addEventListener("visibilitychange", hide);
    return () => {
      ends.forEach((name) => removeEventListener(name, hide));
      document.removeEventListener("visibilitychange", hide);
    };
  }, [hide]);
  useEffect(() => {
    const timer = showing === "timed" ? setTimeout(hide, TIMED_PEEK_MS) : 0;
    return () => clearTimeout(timer);
  }, [showing, hide]);
  const show = (how: "held" | "timed") => {
    setShowing(how);
    onLook();
  };
  return { showing, show, hide };
}

export function PeekButton({ peek: { showing, show, hide }, lit }: { peek: Peek; lit: boolean }) {
  const touch = useRef<{ x: number; y: number; timer: number; swiping: boolean } | null>(null);
  const forgetTouch = () => {
    clearTimeout(touch.current?.timer);
    touch.current = null;
  };
  useEffect(() => forgetTouch, []);
  const press = (event: PointerEvent) => {
    forgetTouch();
    if (event.pointerType === "mouse") return show("held");
    const timer = setTimeout(() => show("held"), REST_MS);
    touch.current = { x: event.clientX, y: event.clientY, timer, swiping: false };
  };
  const move = ({ clientX, clientY }: PointerEvent) => {
    const from = touch.current;
    if (!from || showing) return;
    from.swiping ||= Math.hypot(clientX - from.x, clientY - from.y) > STRAY_PX;
    if (!from.swiping) return;
    clearTimeout(from.timer);
    // The touch is claimed, so the browser will not scroll for it.
    scrollBy(0, from.y - clientY);
    from.y = clientY;
  };
  const release = () => {
    forgetTouch();
    hide();
  };
  const timed = () => (showing ? hide() : show("timed"));

  return (
    <div>
      <button
        class={`peek-button holdable ${lit ? "lit" : ""}`}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={release}
        onBlur={hide}
        onKeyDown={(event) => event.key === "Escape" && hide()}
        {...noLongPressMenu}
        onClick={(event) => event.detail === 0 && timed()}
      >
        <Icon name="eye" />
        <span>{t("Hold to see your card")}</span>
      </button>
      {/* A touch screen reader's double tap is too brief to be a hold. */}
      <button class="spoken" tabIndex={-1} onClick={timed}>
        {t("Read out your card, which is a secret")}
      </button>
    </div>
  );
}
