/**
 * The party's settings that words and lists follow on every screen. `live.ts` sets them before the page is drawn
 * again, so a component reads them without having them passed down.
 */
import type { PartyView } from "./wire";

export const house: Pick<PartyView, "touch" | "family" | "badges"> & { teachesRealCards: boolean } = {
  touch: "back",
  family: false,
  badges: {},
  teachesRealCards: false,
};
