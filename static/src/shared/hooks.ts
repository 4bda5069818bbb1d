import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { api, type ApiError } from "./api";
import { toast } from "./toast";
import type { ClockView } from "./wire";

/** Milliseconds left on a clock that arrived at `received`. It renders again as each second turns. */
export function useRemaining(clock: ClockView | null, received: number): number {
  const [, redraw] = useState({});
  const left = Math.max(0, (clock?.remaining_ms ?? 0) - (clock?.running ? performance.now() - received : 0));
  useEffect(() => {
    if (!clock?.running || left === 0) return;
    const timer = setTimeout(() => redraw({}), (left % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return left;
}

/** A function that never changes and calls the latest `handler`, so that an effect need not run again for it. */
export function useHandler<Args extends unknown[], Result>(
  handler: (...args: Args) => Result,
): (...args: Args) => Result {
  const latest = useRef(handler);
  latest.current = handler;
  return useCallback((...args: Args) => latest.current(...args), []);
}

export interface Attempt {
  busy: boolean;
  /** The last failure, until the next run. */
  problem: ApiError | null;
  /** Resolves to whether the work succeeded. A run while another is busy is dropped, as a double tap. */
  run(work: () => Promise<unknown>): Promise<boolean>;
}

/** One request at a time. A failure is shown as a toast, or left in `problem` for the caller to show. */
export function useAttempt(show: "toast" | "inline" = "toast"): Attempt {
  const [state, setState] = useState<Omit<Attempt, "run">>({ busy: false, problem: null });
  const running = useRef(false);
  const run = useHandler(async (work: () => Promise<unknown>) => {
    if (running.current) return false;
    running.current = true;
    setState({ busy: true, problem: null });
    let problem: ApiError | null = null;
    try {
      await work();
    } catch (error) {
      problem = error as ApiError;
      if (show === "toast") toast(problem.message);
    }
    running.current = false;
    setState({ busy: false, problem });
    return !problem;
  });
  return { ...state, run };
}

/** GETs a path, and again whenever `version` changes. Keeps the last answer meanwhile. */
export function useFetched<T>(path: string | null, version: unknown = null): T | null {
  const [found, setFound] = useState<T | null>(null);
  useEffect(() => {
    let wanted = true;
    let retry = 0;
    const load = (from: string) =>
      api<T>("GET", from).then(
        (answer) => wanted && setFound(answer),
        (error: ApiError) => {
          if (wanted && error.code === "offline") retry = setTimeout(() => load(from), 2000);
        },
      );
    if (path === null) setFound(null);
    else load(path);
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [path, version]);
  return found;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
