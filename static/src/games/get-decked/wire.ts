// Generated from the Python wire types by `python run.py wire`. Do not edit.

export type Category =
  | "head"
  | "eyes"
  | "ears"
  | "nose"
  | "lips"
  | "face"
  | "beak"
  | "fangs"
  | "neck"
  | "shoulders"
  | "chest"
  | "waist"
  | "legs"
  | "wrist"
  | "hand"
  | "finger"
  | "feet"
  | "ankle"
  | "toe"
  | "tentacle"
  | "leg"
  | "attack"
  | "spell"
  | "ability"
  | "weapon"
  | "utility"
  | "chaos";
export type Per = "worn" | "bare" | "ground";
export type Rarity = "Common" | "Uncommon" | "Rare" | "Epic" | "Legendary";
export type Trait = "big" | "thin" | "light" | "horse" | "sticky";
export type Verb =
  | "damage"
  | "discard"
  | "knock_off"
  | "steal"
  | "tangle"
  | "stun"
  | "heal"
  | "shield"
  | "set_life"
  | "draw"
  | "search"
  | "extra_equip"
  | "recycle"
  | "dress"
  | "scavenge"
  | "sweep"
  | "pass_hands"
  | "cancel"
  | "soften"
  | "reflect"
  | "armour"
  | "power"
  | "regen"
  | "thorns"
  | "dazzle"
  | "resist"
  | "infuse"
  | "hand_size"
  | "cover"
  | "needs";
export type Who = "target" | "self" | "opponents" | "everyone" | "most_life" | "least_life" | "best_dressed" | "random";
export type Element =
  "Earth" | "Air" | "Fire" | "Water" | "Nature" | "Shock" | "Ice" | "Holy" | "Dark" | "Arcane" | "Null";
export type SpeciesId = "human" | "octopode" | "spider" | "centaur";
export type Theme = "classic" | "warrior" | "mage" | "rogue";
export type How = "play" | "equip" | "strike" | "respond";
export type Change = "life" | "move" | "deal" | "draw";
export type Reason = "last_standing" | "nobody_standing" | "cannot_dress" | "stalemate" | "too_long" | "agreed";
export type Offer =
  ChooseOffer | DrawOffer | EquipOffer | AimOffer | CardOffer | BareOffer | PassOffer | AcceptOffer | ChaosOffer;
export type GameEvent =
  | SeatEvent
  | CardEvent
  | CountEvent
  | Chose
  | TurnBegan
  | Played
  | PutOn
  | Hit
  | LifeChanged
  | Shielded
  | Stolen
  | Discarded
  | Searched
  | Swept
  | HandsPassed
  | LeftToAgreement
  | ChaosTurned
  | Moved
  | WentOut
  | Ended;
export type Action = Choose | Bring | Draw | Equip | Aim | WithCard | Bare | Pass | Propose | Vote | Chaos;

/** What a passer-by may do. `label` is the text of its button, in English. */
export interface PasserByOffer {
  type: string;
  label: string;
  label_coded: Coded;
}
/** A parameter is text, a number, another of these, or `{"list": [...], "style": ...}`. */
export interface Coded {
  reason: string;
  params: {
    [k: string]: unknown;
  };
}
/** A field at its default is left out. */
export interface StepView {
  do:
    | "damage"
    | "discard"
    | "knock_off"
    | "steal"
    | "tangle"
    | "stun"
    | "heal"
    | "shield"
    | "set_life"
    | "draw"
    | "search"
    | "extra_equip"
    | "recycle"
    | "dress"
    | "scavenge"
    | "sweep"
    | "pass_hands"
    | "cancel"
    | "soften"
    | "reflect"
    | "armour"
    | "power"
    | "regen"
    | "thorns"
    | "dazzle"
    | "resist"
    | "infuse"
    | "hand_size"
    | "cover"
    | "needs";
  amount?: number;
  who?: "target" | "self" | "opponents" | "everyone" | "most_life" | "least_life" | "best_dressed" | "random";
  what?: string;
  element?: "Earth" | "Air" | "Fire" | "Water" | "Nature" | "Shock" | "Ice" | "Holy" | "Dark" | "Arcane" | "Null";
  per?: "worn" | "bare" | "ground";
  every?: number;
}
/** The part of a card's `text` that its maker wrote, counted in code points. It is not sent twice. */
export interface OwnWords {
  start: number;
  end: number;
}
/** What is printed on a card. `text` is English, and `text_coded` its sentences for other languages. */
export interface Face {
  name: string;
  deck: string;
  category:
    | "head"
    | "eyes"
    | "ears"
    | "nose"
    | "lips"
    | "face"
    | "beak"
    | "fangs"
    | "neck"
    | "shoulders"
    | "chest"
    | "waist"
    | "legs"
    | "wrist"
    | "hand"
    | "finger"
    | "feet"
    | "ankle"
    | "toe"
    | "tentacle"
    | "leg"
    | "attack"
    | "spell"
    | "ability"
    | "weapon"
    | "utility"
    | "chaos";
  rarity: "Common" | "Uncommon" | "Rare" | "Epic" | "Legendary";
  icon: string;
  text: string;
  text_coded: (Coded | OwnWords)[];
  flavor_text: string;
  element: string;
  damage: number | null;
  traits: ("big" | "thin" | "light" | "horse" | "sticky")[];
  response: boolean;
  by_agreement: boolean;
  effects: StepView[];
}
/** One copy of a card in play. */
export interface CardView {
  name: string;
  deck: string;
  category:
    | "head"
    | "eyes"
    | "ears"
    | "nose"
    | "lips"
    | "face"
    | "beak"
    | "fangs"
    | "neck"
    | "shoulders"
    | "chest"
    | "waist"
    | "legs"
    | "wrist"
    | "hand"
    | "finger"
    | "feet"
    | "ankle"
    | "toe"
    | "tentacle"
    | "leg"
    | "attack"
    | "spell"
    | "ability"
    | "weapon"
    | "utility"
    | "chaos";
  rarity: "Common" | "Uncommon" | "Rare" | "Epic" | "Legendary";
  icon: string;
  text: string;
  text_coded: (Coded | OwnWords)[];
  flavor_text: string;
  element: string;
  damage: number | null;
  traits: ("big" | "thin" | "light" | "horse" | "sticky")[];
  response: boolean;
  by_agreement: boolean;
  effects: StepView[];
  id: number;
}
export interface Piece {
  name: string;
  deck: string;
  category:
    | "head"
    | "eyes"
    | "ears"
    | "nose"
    | "lips"
    | "face"
    | "beak"
    | "fangs"
    | "neck"
    | "shoulders"
    | "chest"
    | "waist"
    | "legs"
    | "wrist"
    | "hand"
    | "finger"
    | "feet"
    | "ankle"
    | "toe"
    | "tentacle"
    | "leg"
    | "attack"
    | "spell"
    | "ability"
    | "weapon"
    | "utility"
    | "chaos";
  rarity: "Common" | "Uncommon" | "Rare" | "Epic" | "Legendary";
  icon: string;
  text: string;
  text_coded: (Coded | OwnWords)[];
  flavor_text: string;
  element: string;
  damage: number | null;
  traits: ("big" | "thin" | "light" | "horse" | "sticky")[];
  response: boolean;
  by_agreement: boolean;
  effects: StepView[];
  id: number;
  slot: string;
  place: number;
  potency: number;
}
export interface PlayerView {
  species: ("human" | "octopode" | "spider" | "centaur") | null;
  life: number;
  shield: number;
  armour: number;
  element: string;
  resists: string[];
  tangled: boolean;
  stunned: boolean;
  out: boolean;
  resigned: boolean;
  hand: number;
  hand_limit: number;
  decks: {
    [k: string]: number;
  };
  discard: number;
  top_discard: CardView | null;
  worn: Piece[];
  natural: CardView[];
  required: number;
  missing: string[];
}
export interface TurnView {
  seat: number;
  stage: "draw" | "act" | "discard" | "search";
  to_draw: number;
  equips: number;
  big_move: boolean;
}
export interface PlayView {
  seat: number;
  how: "play" | "equip" | "strike" | "respond";
  card: CardView;
  target: number | null;
  piece: string | null;
}
export interface WindowView {
  waiting: number[];
  held: number[];
}
export interface ProposalView {
  by: number;
  change: "life" | "move" | "deal" | "draw";
  seat: number;
  amount: number;
  card: string | null;
  to: string | null;
  waiting: number[];
  id: number;
}
export interface ChaosView {
  left: number;
  last: Face | null;
}
export interface SpeciesView {
  id: "human" | "octopode" | "spider" | "centaur";
  name: string;
  quirk: string;
  element: "Earth" | "Air" | "Fire" | "Water" | "Nature" | "Shock" | "Ice" | "Holy" | "Dark" | "Arcane" | "Null";
}
export interface ThemeView {
  id: "classic" | "warrior" | "mage" | "rogue";
  name: string;
  about: string;
}
export interface Menu {
  species: SpeciesView[];
  themes: ThemeView[];
}
export interface TableMenu {
  species: SpeciesView[];
  themes: ThemeView[];
  home_made: number;
}
export interface Public {
  phase: "choosing" | "playing" | "over";
  menu: TableMenu | null;
  round: number;
  players: PlayerView[];
  turn: TurnView | null;
  ground: CardView[];
  stack: PlayView[];
  window: WindowView | null;
  last_played: CardView | null;
  last_cancelled: boolean;
  to_carry_out: Face | null;
  proposal: ProposalView | null;
  chaos: ChaosView | null;
}
export interface FitView {
  slot: string;
  place: number;
  share: boolean;
  replaces: number[];
  fills: number;
  shuts: number;
}
export interface Hint {
  why_not: string | null;
  why_not_coded: Coded | null;
  fits: FitView[];
  needed: string[];
}
/** `hints` is keyed by card id. `proposed` names the card in one's own proposal. */
export interface Private {
  hand: CardView[];
  search: CardView[];
  hints: {
    [k: string]: Hint;
  };
  proposed: string | null;
}
export interface ChooseOffer {
  type: "choose";
  species: "human" | "octopode" | "spider" | "centaur";
  theme: "classic" | "warrior" | "mage" | "rogue";
  shuffled: boolean;
  home_made: boolean;
}
export interface DrawOffer {
  type: "draw";
  step: number;
  equipment: number;
  combat: number;
}
export interface EquipOffer {
  type: "equip";
  step: number;
  card: number;
  slot: string;
  place: number;
  share: boolean;
}
export interface AimOffer {
  type: "play" | "strike";
  step: number;
  card: number;
  target: number | null;
  piece: number | null;
}
export interface CardOffer {
  type: "respond" | "pick" | "discard";
  step: number;
  card: number;
}
export interface BareOffer {
  type: "allow" | "hold" | "play_out";
  step: number;
}
export interface PassOffer {
  type: "pass";
  step: number;
  discard: number[];
}
export interface AcceptOffer {
  type: "accept";
  proposal: number;
}
export interface ChaosOffer {
  type: "chaos";
  label: string;
  label_coded: Coded;
  round: number;
}
export interface SeatEvent {
  kind: "tangled" | "stunned" | "dazzled" | "proposed" | "agreed" | "declined" | "lapsed";
  seat: number;
}
export interface CardEvent {
  kind: "dropped" | "cancelled" | "knocked_off";
  seat: number;
  card: string;
}
export interface CountEvent {
  kind: "drew" | "recycled";
  seat: number;
  count: number;
}
export interface Chose {
  kind: "chose";
  seat: number;
  species: "human" | "octopode" | "spider" | "centaur";
}
export interface TurnBegan {
  kind: "turn";
  seat: number;
  round: number;
}
export interface Played {
  kind: "played";
  seat: number;
  how: "play" | "equip" | "strike" | "respond";
  card: string;
  target: number | null;
}
export interface PutOn {
  kind: "worn";
  seat: number;
  card: string;
  slot: string;
  replaced: string[];
  missing: number;
}
export interface Hit {
  kind: "hit";
  seat: number;
  amount: number;
  life: number;
  element: string;
  matchup: number;
  resisted: boolean;
  blocked: number;
}
export interface LifeChanged {
  kind: "life";
  seat: number;
  change: number;
  life: number;
  cause: string;
}
export interface Shielded {
  kind: "shielded";
  seat: number;
  amount: number;
}
export interface Stolen {
  kind: "stolen";
  seat: number;
  by: number;
  card: string;
}
export interface Discarded {
  kind: "discarded";
  seat: number;
  cards: string[];
}
export interface Searched {
  kind: "searched";
  seat: number;
  pile: string | null;
}
export interface Swept {
  kind: "swept";
  count: number;
}
export interface HandsPassed {
  kind: "hands_passed";
}
export interface LeftToAgreement {
  kind: "by_agreement";
  card: string;
}
export interface ChaosTurned {
  kind: "chaos";
  card: string;
  scanned: boolean;
}
export interface Moved {
  kind: "moved";
  seat: number;
  card: string | null;
  to: string | null;
}
export interface WentOut {
  kind: "out";
  seat: number;
  resigned: boolean;
}
export interface Result {
  winners: number[];
  reason: "last_standing" | "nobody_standing" | "cannot_dress" | "stalemate" | "too_long" | "agreed";
}
export interface Ended {
  winners: number[];
  reason: "last_standing" | "nobody_standing" | "cannot_dress" | "stalemate" | "too_long" | "agreed";
  kind: "over";
}
/** `max_name_letters` is for a pack or a pair of decks, and `max_life_change` for a proposal. */
export interface Constants {
  species: ("human" | "octopode" | "spider" | "centaur")[];
  default_theme: "classic" | "warrior" | "mage" | "rogue";
  max_pack_bytes: number;
  max_name_letters: number;
  max_life_change: number;
  can_be_drawn: boolean;
}
/** A note on a pack. */
export interface Remark {
  line: number;
  card: string | null;
  message: string;
}
/** `mended` is what to write in place of the line, where that can be told. */
export interface PackProblem {
  line: number;
  card: string | null;
  message: string;
  mended: string | null;
}
export interface PackSummary {
  name: string;
  cards: number;
  by_agreement: number;
  notes: Remark[];
}
/** `faces` have the names that they would be played by. `lost` are only in the pack that it `replaces`. */
export interface PackPreview {
  name: string;
  cards: number;
  by_agreement: number;
  notes: Remark[];
  faces: Face[];
  replaces: boolean;
  lost: string[];
}
export interface PackList {
  packs: PackSummary[];
}
export interface PackText {
  name: string;
  text: string;
}
export interface ListedCard {
  name: string;
  deck: string;
  category:
    | "head"
    | "eyes"
    | "ears"
    | "nose"
    | "lips"
    | "face"
    | "beak"
    | "fangs"
    | "neck"
    | "shoulders"
    | "chest"
    | "waist"
    | "legs"
    | "wrist"
    | "hand"
    | "finger"
    | "feet"
    | "ankle"
    | "toe"
    | "tentacle"
    | "leg"
    | "attack"
    | "spell"
    | "ability"
    | "weapon"
    | "utility"
    | "chaos";
  rarity: "Common" | "Uncommon" | "Rare" | "Epic" | "Legendary";
  icon: string;
  text: string;
  text_coded: (Coded | OwnWords)[];
  flavor_text: string;
  element: string;
  damage: number | null;
  traits: ("big" | "thin" | "light" | "horse" | "sticky")[];
  response: boolean;
  by_agreement: boolean;
  effects: StepView[];
  copy_limit: number;
  home_made: boolean;
  usable_by: string[];
}
export interface DeckPair {
  equipment: string[];
  combat: string[];
}
/** `ready` is keyed by species, and then by theme. */
export interface Catalogue {
  species: SpeciesView[];
  themes: ThemeView[];
  cards: ListedCard[];
  ready: {
    [k: string]: {
      [k: string]: DeckPair;
    };
  };
}
export interface DeckCheck {
  problems: string[];
  problems_coded: Coded[];
  advice: string[];
  advice_coded: Coded[];
}
export interface NamedDecks {
  equipment: string[];
  combat: string[];
  name: string;
  species: "human" | "octopode" | "spider" | "centaur";
}
export interface KeptDecks {
  equipment: string[];
  combat: string[];
  name: string;
  species: "human" | "octopode" | "spider" | "centaur";
  problems: string[];
  problems_coded: Coded[];
  advice: string[];
  advice_coded: Coded[];
}
export interface DeckList {
  decks: KeptDecks[];
}
export interface Choose {
  type: "choose";
  species: "human" | "octopode" | "spider" | "centaur";
  theme?: "classic" | "warrior" | "mage" | "rogue";
  shuffled?: boolean;
  home_made?: boolean;
}
/** Sit down with decks of one's own. */
export interface Bring {
  type: "bring";
  species: "human" | "octopode" | "spider" | "centaur";
  /** @maxItems 500 */
  equipment: string[];
  /** @maxItems 500 */
  combat: string[];
  shuffled?: boolean;
}
export interface Draw {
  step: number;
  type: "draw";
  equipment: number;
  combat: number;
}
export interface Equip {
  step: number;
  type: "equip";
  card: number;
  slot: string;
  place: number;
  share: boolean;
}
export interface Aim {
  step: number;
  type: "play" | "strike";
  card: number;
  target?: number | null;
  piece?: number | null;
}
export interface WithCard {
  step: number;
  type: "respond" | "pick" | "discard";
  card: number;
}
export interface Bare {
  step: number;
  type: "allow" | "hold" | "play_out";
}
export interface Pass {
  step: number;
  type: "pass";
  /** @maxItems 200 */
  discard?: number[];
}
export interface Propose {
  type: "propose";
  change: "life" | "move" | "deal" | "draw";
  seat?: number | null;
  amount?: number;
  card?: number | null;
  to?: ("ground" | "discard" | "hand" | "worn" | "equipment" | "combat") | null;
  show?: boolean;
}
export interface Vote {
  type: "accept" | "decline";
  proposal: number;
}
export interface Chaos {
  type: "chaos";
  round: number;
  label?: string;
  label_coded?: {
    [k: string]: unknown;
  } | null;
}
export interface Wire {
  options: Options;
  action: Choose | Bring | Draw | Equip | Aim | WithCard | Bare | Pass | Propose | Vote | Chaos;
  offer: ChooseOffer | DrawOffer | EquipOffer | AimOffer | CardOffer | BareOffer | PassOffer | AcceptOffer | ChaosOffer;
  public: Public;
  private: Private;
  event:
    | SeatEvent
    | CardEvent
    | CountEvent
    | Chose
    | TurnBegan
    | Played
    | PutOn
    | Hit
    | LifeChanged
    | Shielded
    | Stolen
    | Discarded
    | Searched
    | Swept
    | HandsPassed
    | LeftToAgreement
    | ChaosTurned
    | Moved
    | WentOut
    | Ended;
  result: Result;
}
export interface Options {
  pace?: number;
  chaos?: boolean;
  /** @maxItems 4 */
  decks?: string[];
}
