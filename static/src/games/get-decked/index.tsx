import { Toggle } from "../../shared/controls";
import type { GameModule } from "../contract";
import { DeckBuilder } from "./builder";
import { HowToPlay } from "./how-to-play";
import { PhoneBoard } from "./phone";
import { TvBoard } from "./tv";
import type { Wire } from "./wire";
import { describe, describeResult } from "./words";

const game: GameModule<Wire> = {
  Board: (table) => (table.surface === "tv" ? <TvBoard {...table} /> : <PhoneBoard {...table} />),
  HowToPlay,
  interruption: "hold",
  Options: ({ options, onChange }) => (
    <Toggle
      label="Chaos deck"
      hint="Something dreadful every round, and a QR code with which passers-by can add to it."
      checked={options.chaos === true}
      onChange={(chaos) => onChange({ ...options, chaos })}
    />
  ),
  Extra: { title: "Build decks", Page: DeckBuilder },
  describe,
  describeResult,
};

export default game;
