import { useLayoutEffect, useRef } from "preact/hooks";
import { useHandler } from "../hooks";

/** Reports each change of a value that the TV saw happen. The first value after a load or a reconnection is no news. */
export function useChanges<T>(value: T, lost: boolean, onChange: (before: T, now: T) => void): void {
  const seen = useRef({ value, stale: lost });
  const report = useHandler(onChange);
  useLayoutEffect(() => {
    const before = seen.current;
    if (!lost && value === before.value) return;
    seen.current = { value, stale: lost };
    if (!lost && !before.stale) report(before.value, value);
  }, [value, lost, report]);
}
