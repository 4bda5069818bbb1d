import { Toggle } from "../../shared/controls";
import { t } from "../../shared/i18n";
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
      label={t("Chaos deck")}
      hint={t("Something dreadful every round, and a QR code with which passers-by can add to it.")}
      checked={options.chaos === true}
      onChange={(chaos) => onChange({ ...options, chaos })}
    />
  ),
  Extra: {
    get title() {
      return t("Build decks");
    },
    Page: DeckBuilder,
  },
  describe,
  describeResult,
};

export default game;
