import type { ConsoleProps } from "../../../shared/console/parts";
import type { RoundView } from "../round";

/** `round` is the latest, if there has been one. */
export type BetweenRounds = ConsoleProps & { round: RoundView | null };

export type InRound = ConsoleProps & { round: RoundView };
