import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { Mask } from "./art";
import { useHandler } from "./hooks";
import { t } from "./i18n";

const RETRY_MS = 3000;

/**
 * Keeps a fault in one view from blanking the page. It tries the view again when its parent next draws, which
 * is at each push, and after a few seconds.
 */
export function Boundary({ children }: { children: ComponentChildren }) {
  const failedOn = useRef<ComponentChildren>(null);
  const [error, reset] = useErrorBoundary((fault: unknown) => {
    failedOn.current = children;
    console.error(fault);
  }) as [unknown, () => void];
  const retry = useHandler(reset);
  useEffect(() => {
    if (!error) return;
    const timer = setTimeout(retry, failedOn.current === children ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [error, children, retry]);
  if (!error) return <>{children}</>;
  return (
    <section class="column welcome" aria-label={t("Fault")}>
      <Mask class="crest display" />
      <h2>{t("This screen could not be shown")}</h2>
      <p role="status">{t("Nothing is lost, and it will try again by itself.")}</p>
      <a class="button primary" href={location.pathname}>
        {t("Back to the start")}
      </a>
    </section>
  );
}
