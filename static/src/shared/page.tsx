/** What every page has around its own content. */
import { cloneElement, type ComponentChildren, render, type VNode } from "preact";
import { root } from "./api";
import { Mask } from "./art";
import { Boundary } from "./boundary";
import { language, t } from "./i18n";
import { LanguagePicker, speak, spoken } from "./language";
import type { Live } from "./live";
import { guardTaps } from "./tap-guard";
import { Toasts } from "./toast";
import { surviveTranslation } from "./translation";

/** `first` is the language to start in, if not the shell's. */
export function mount(page: VNode, first?: string | null): void {
  const app = document.getElementById("app");
  if (!app) return;
  // An iPhone shows a button as pressed (:active) only where something listens for touches.
  app.addEventListener("touchstart", () => {}, { passive: true });
  speak(first ?? language());
  spoken.follow(({ language }) => {
    if (!language) return;
    document.title = t("Masquerade");
    // A new element, or Preact would skip the page as unchanged.
    render(
      <>
        <Boundary>{cloneElement(page)}</Boundary>
        <Toasts />
      </>,
      app,
    );
  });
  guardTaps(app);
  surviveTranslation(app);
}

/** `globe` puts the language picker in its corner. */
export function Welcome({ title, globe, children }: { title: string; globe?: boolean; children?: ComponentChildren }) {
  return (
    <main class="column welcome">
      <Mask class="crest display" />
      <h1>{title}</h1>
      {children}
      {globe && (
        <div class="globe">
          <LanguagePicker named />
        </div>
      )}
    </main>
  );
}

/** Stands in for a page that has no state to show yet, or whose link is no longer known. */
export function NotConnected({ status }: Pick<Live, "status">) {
  // The TV and the console follow the party's language.
  const globe = !["tv", "host"].includes(document.body.dataset.page ?? "");
  if (status === "ended") {
    return (
      <Welcome globe={globe} title={t("The rehearsal has ended")}>
        <p>{t("Nothing from it was kept. You can close this page.")}</p>
      </Welcome>
    );
  }
  if (status === "gone") {
    return (
      <Welcome globe={globe} title={t("This link has closed")}>
        <p>
          {t(
            "It was replaced, or belongs to a party or a table that is no longer open. The host can give you a new one.",
          )}
        </p>
        <a class="button" href={root}>
          {t("Enter a party code")}
        </a>
      </Welcome>
    );
  }
  return (
    <Welcome globe={globe} title={t("Opening the doors")}>
      <p role="status">
        {status === "lost" ? t("The laptop is not answering. Are you on the party's Wi-Fi?") : t("One moment…")}
      </p>
    </Welcome>
  );
}

export function Banners({ live }: { live: Live<unknown> }) {
  return (
    <div role="status">
      {live.party?.rehearsal && <p class="banner rehearsal">{t("Rehearsal: nothing here counts")}</p>}
      {live.status === "lost" && (
        <p class="banner">
          {live.party?.rehearsal
            ? t("Not connected. The rehearsal may have ended.")
            : t("Not connected. This screen may be out of date. Trying again…")}
        </p>
      )}
    </div>
  );
}
