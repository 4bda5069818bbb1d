import type { ComponentChildren } from "preact";

interface SpotProps {
  class: string;
  label: string;
  /** Left out on the TV, where nothing can be pressed. */
  onTap?: () => unknown;
  children: ComponentChildren;
}

/** A place on the table. It stays a button whether or not it is a move, so the keyboard keeps its place. */
export function Spot({ class: name, label, onTap, children }: SpotProps) {
  return onTap ? (
    <button class={name} onClick={onTap}>
      <span class="spoken">{label}</span>
      <span class="rf-picture" aria-hidden="true">
        {children}
      </span>
    </button>
  ) : (
    <div class={name} role="img" aria-label={label}>
      {children}
    </div>
  );
}
