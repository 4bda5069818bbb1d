/** Fetches a part of the page apart from the rest, so that a phone's first load does not wait for it. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Message, t } from "./i18n";
import { withWords } from "./language";

// After the rush of the first load, and before the guest wanders out of reach of the Wi-Fi.
const FETCH_AFTER_MS = 4000;

/** Gives a component that draws its children once the module has come. */
export function fetchedLater<Module>(fetch: () => Promise<Module>, words: { waiting: Message; failed: Message }) {
  let module: Module | null = null;
  const load = () => withWords(fetch()).then((fetched) => (module = fetched));

  // A browser remembers a failed import until the page is loaded again, so it is not tried with no network.
  setTimeout(() => navigator.onLine && load().catch(() => {}), FETCH_AFTER_MS);

  return function Fetched({ children }: { children(module: Module): ComponentChildren }) {
    const [state, setState] = useState<"waiting" | "loaded" | "failed">("waiting");
    useEffect(() => {
      load().then(
        () => setState("loaded"),
        () => setState("failed"),
      );
    }, []);
    if (module) return <>{children(module)}</>;
    return state === "failed" ? (
      <div class="column stack">
        <p class="problem">{t(words.failed)}</p>
        <button onClick={() => location.reload()}>{t("Try again")}</button>
      </div>
    ) : (
      <p class="muted centred">{t(words.waiting)}</p>
    );
  };
}
