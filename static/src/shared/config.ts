/** The server's titles, defaults and limits, which come in the page's shell. */
import type { PageConfig } from "./wire";

export const config = JSON.parse(document.getElementById("app")?.dataset.config ?? "") as PageConfig;

/** A table game's own, whose type is `Constants` in its wire.ts. */
export function constantsOf<Constants>(game: string): Constants {
  return config.games.find(({ id }) => id === game)?.constants as Constants;
}
