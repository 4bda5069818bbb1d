import { Toggle } from "../../shared/controls";
import type { GameModule, OptionsProps } from "../contract";
import { Board } from "./board";
import { HowToPlay } from "./how-to-play";
import type { Move, Private, Public, WarEvent } from "./types";
import { describe, describeResult } from "./words";

function Options({ options, onChange }: OptionsProps) {
  return (
    <Toggle
      label="Quick game"
      hint="The first castle to fall decides. About half as long."
      checked={options.quick === true}
      onChange={(quick) => onChange({ ...options, quick })}
    />
  );
}

export default { Board, HowToPlay, Options, describe, describeResult } satisfies GameModule<
  Public,
  Private,
  Move,
  WarEvent
>;
