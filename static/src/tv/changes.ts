import { useLayoutEffect, useRef } from "preact/hooks";

/** Reports each change of a value that the TV saw happen. The first value after a load or a reconnection is no news. */
export function useChanges<T>(value: T, lost: boolean, onChange: (before: T, now: T) => void): void {
  const seen = useRef({ value, stale: lost });
  useLayoutEffect(() => {
    const before = seen.current;
    if (!lost && value === before.value) return;
    seen.current = { value, stale: lost };
    if (!lost && !before.stale) onChange(before.value, value);
  }, [value, lost]);
}
