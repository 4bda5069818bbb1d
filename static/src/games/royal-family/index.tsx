import { Toggle } from "../../shared/controls";
import type { GameModule, OptionsProps } from "../contract";
import { Board } from "./board";
import { HowToPlay } from "./how-to-play";
import type { Wire } from "./wire";
import { describe, describeResult } from "./words";

function Options({ options, onChange }: OptionsProps<Wire>) {
  return (
    <Toggle
      label="Quick game"
      hint="The first castle to fall decides. About half as long."
      checked={options.quick === true}
      onChange={(quick) => onChange({ ...options, quick })}
    />
  );
}

export default { Board, HowToPlay, Options, describe, describeResult } satisfies GameModule<Wire>;
