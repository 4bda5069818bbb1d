/** Buttons that are held down. A hold is one still fingertip, which a pocket, a palm or a scroll does not give. */
import { useEffect, useRef, useState } from "preact/hooks";
import { noLongPressMenu } from "./controls";
import { useHandler } from "./hooks";
import { t } from "./i18n";

// The fill in controls.css takes as long.
const HOLD_MS = 800;
const TAP_MS = 350;
const STRAY_PX = 16;
// Far wider than a thumb.
const PALM_PX = 150;

interface Gestures {
  onHeld(): void;
  /** From a key or a screen reader, which cannot hold. */
  onKey(): void;
  /** The finger was lifted too soon. `wasTap` says that it was lifted at once. */
  onSlip(wasTap: boolean): void;
}

/** The props for a button with the class `hold`. It fires while the finger is still down. */
export function useHold({ onHeld, onKey, onSlip }: Gestures, disabled?: boolean) {
  const [holding, setHolding] = useState(false);
  const press = useRef<{ x: number; y: number; at: number; timer: number } | null>(null);
  const end = useHandler(() => {
    clearTimeout(press.current?.timer);
    press.current = null;
    setHolding(false);
  });
  const fire = useHandler(() => {
    end();
    if (!disabled) onHeld();
  });
  useEffect(() => {
    // Captured, so that a second finger anywhere ends the first one's hold.
    const ends = ["pointerdown", "pagehide", "visibilitychange"];
    ends.forEach((name) => addEventListener(name, end, true));
    return () => {
      ends.forEach((name) => removeEventListener(name, end, true));
      end();
    };
  }, [end]);
  const isPalm = ({ width, height }: PointerEvent) => Math.max(width, height) > PALM_PX;
  return {
    disabled,
    "data-holding": holding || undefined,
    ...noLongPressMenu,
    onPointerDown(event: PointerEvent) {
      if (disabled || !event.isPrimary || event.button !== 0 || isPalm(event)) return;
      press.current = { x: event.clientX, y: event.clientY, at: event.timeStamp, timer: setTimeout(fire, HOLD_MS) };
      setHolding(true);
    },
    onPointerMove(event: PointerEvent) {
      const from = press.current;
      if (from && (Math.hypot(event.clientX - from.x, event.clientY - from.y) > STRAY_PX || isPalm(event))) end();
    },
    onPointerUp(event: PointerEvent) {
      const from = press.current;
      end();
      if (from) onSlip(event.timeStamp - from.at < TAP_MS);
    },
    onPointerLeave: end,
    onPointerCancel: end,
    onClick: (event: MouseEvent) => event.detail === 0 && onKey(),
  };
}

/** A sheet's last button. Someone who cannot keep a finger still is offered a plain one. */
export function HoldButton({ label, disabled, onConfirm }: { label: string; disabled?: boolean; onConfirm(): void }) {
  const [presses, setPresses] = useState(0);
  const hold = useHold({ onHeld: onConfirm, onKey: onConfirm, onSlip: () => {} }, disabled);
  const released = (event: PointerEvent) => {
    hold.onPointerUp(event);
    if (!disabled) setPresses(presses + 1);
  };
  return (
    <>
      {/* Above the button, so that in a sheet nothing moves under the finger. */}
      {presses > 1 && (
        <button class="quiet" disabled={disabled} onClick={onConfirm}>
          {t("Confirm without holding")}
        </button>
      )}
      <div role="status">
        {presses > 0 && <p class="muted centred">{t("Keep your finger on it until it fills.")}</p>}
      </div>
      <button class="hold holdable lit" {...hold} onPointerUp={released}>
        <span>{label}</span>
      </button>
    </>
  );
}
