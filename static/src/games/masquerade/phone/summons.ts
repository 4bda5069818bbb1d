/** A new deal, or an arrest to confirm, calls a guest back from wherever they are. */
import { useEffect, useRef } from "preact/hooks";
import { useHandler } from "../../../shared/hooks";
import type { Live } from "../../../shared/live";
import { claimsToAnswer, may, roundOf } from "../round";

export function useSummons(live: Live<unknown>, onSummons: () => void): void {
  const summon = useHandler(onSummons);
  const round = roundOf(live);
  const claims = round ? claimsToAnswer(round).map(({ target }) => target) : [];
  const call = round && (may(round, "look") ? `deal ${round.id}` : claims.length ? `claims ${claims}` : null);
  useEffect(() => {
    if (call) summon();
  }, [call, summon]);

  const loaded = live.party !== null && (round !== null || !live.party.round);
  const dealtIn = round?.private ? round.id : null;
  // Undefined until the first view, so that opening the page in mid-round is not taken for a new deal.
  const lastRound = useRef<string | null | undefined>(undefined);
  useEffect(() => {
    if (!loaded) return;
    if (dealtIn && lastRound.current !== undefined && lastRound.current !== dealtIn) summon();
    lastRound.current = dealtIn;
  }, [dealtIn, loaded, summon]);
}
