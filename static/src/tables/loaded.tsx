import type { ComponentChildren } from "preact";
import type { GameModule } from "../games/contract";
import { useGame } from "../games/registry";
import { t } from "../shared/i18n";

/** A browser remembers a failed import until the page is loaded again. */
export function NotFetched() {
  return (
    <div class="stack">
      <p class="problem">{t("The game could not be fetched from the laptop. Check your Wi-Fi.")}</p>
      <button onClick={() => location.reload()}>{t("Try again")}</button>
    </div>
  );
}

/** Draws its children once the game's code has arrived. */
export function Loaded({ game, children }: { game: string; children(module: GameModule): ComponentChildren }) {
  const module = useGame(game);
  if (module === "failed") return <NotFetched />;
  return module ? <>{children(module)}</> : <p class="muted centred">{t("Laying the table…")}</p>;
}
