/** The next round, as the host is setting it up. The server suggests the counts, and judges the host's own. */
import { config } from "../../../shared/config";
import { useDraft } from "../../../shared/draft";
import { useFetched } from "../../../shared/hooks";
import { t } from "../../../shared/i18n";
import type { PartyView } from "../../../shared/wire";
import type { RoundView } from "../round";
import type { Advice, Cards, RoundOptions } from "../wire";
import { type NumberKey, readAll, type Typed } from "./numbers";
import type { BetweenRounds } from "./props";
import { type Chosen, playersOf } from "./who-is-in";

const { min_players: MIN_PLAYERS, max_players: MAX_PLAYERS, defaults: DEFAULTS } = config.round;
const BY_HEAD_COUNT: (keyof RoundOptions)[] = ["assassins", "magistrates", "game_seconds"];
// How long it is until a time of day is asked again this often.
const MINUTE_MS = 60_000;

interface Draft {
  chosen: Chosen;
  edits: Partial<RoundOptions>;
  typed: Typed;
}

export interface Plan extends Draft {
  cards: Cards;
  seats: string[];
  /** The head count, which is 0 until one is picked for real cards. */
  count: number;
  /** Null while the head count makes no game. */
  advice: Advice | null;
  fits: boolean;
  /** What to send. The server fills in the rest, so stale advice is never dealt. */
  options: Partial<RoundOptions>;
  /** Why it cannot be sent. */
  fault: Error | null;
  setCards(cards: Cards): void;
  choose(chosen: Chosen): void;
  edit(edits: Partial<RoundOptions>): void;
  type(typed: Typed): void;
}

export function useCards(party: PartyView, round: RoundView | null) {
  return useDraft<Cards>(`cards.${party.id}.${party.round}`, round?.public.options.cards ?? "phones");
}

/** What carries over from the last round: its house rules, and its counts if the head count is the same. */
function carriedOver(round: RoundView | null, count: number): Partial<RoundOptions> {
  if (!round) return DEFAULTS;
  const { options, players } = round.public;
  const sameCount = (options.players ?? players.length) === count;
  const kept = [...Object.keys(DEFAULTS), ...(sameCount ? BY_HEAD_COUNT : [])].filter(
    // A round that ended at a time of day had whatever length was left.
    (key) => key !== "game_seconds" || !options.midnight_at,
  );
  return Object.assign({}, ...Object.entries(options).map(([key, value]) => kept.includes(key) && { [key]: value }));
}

export function usePlan(props: BetweenRounds): Plan {
  const { party, round } = props;
  const last = round?.public.options;
  const [cards, setCards] = useCards(party, round);
  const [draft, setDraft] = useDraft<Draft>(`deal.${party.id}.${party.round}`, {
    chosen: { group: last?.cards === "phones" ? "last" : "arrived", except: {} },
    edits: {},
    typed: last?.players ? { players: String(last.players) } : {},
  });
  const onPaper = cards === "paper";
  const { numbers, faults } = readAll(draft.typed);
  const seats = onPaper ? [] : playersOf(props, draft.chosen);
  const count = onPaper ? (numbers.players ?? 0) : seats.length;
  const fits = count >= MIN_PLAYERS && count <= MAX_PLAYERS;
  const at = draft.edits.midnight_at;
  const advice = useFetched<Advice>(
    fits ? `deal?players=${count}${at ? `&midnight_at=${at}` : ""}` : null,
    at && Math.floor(Date.now() / MINUTE_MS),
  );
  const options: Partial<RoundOptions> = {
    ...carriedOver(round, count),
    ...draft.edits,
    ...numbers,
    ...(onPaper ? { cards, fair_turns: false } : { players: null }),
  };
  const unused: NumberKey[] = onPaper ? [] : ["players"];
  if (!(options.opening ?? advice?.opening)) unused.push("opening_seconds", "window_seconds");
  if (at) unused.push("game_seconds");
  const [, fault = null] = faults.find(([key]) => !unused.includes(key)) ?? [];
  return {
    ...draft,
    ...{ cards, seats, count, advice, fits, options, setCards },
    fault: at === "" ? new Error(t("Midnight is at: give a time, such as 00:00.")) : fault,
    choose: (chosen) => setDraft({ ...draft, chosen }),
    edit: (edits) => setDraft({ ...draft, edits: { ...draft.edits, ...edits } }),
    type: (typed) => setDraft({ ...draft, typed: { ...draft.typed, ...typed } }),
  };
}
