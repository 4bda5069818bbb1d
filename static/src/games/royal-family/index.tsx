import { Toggle } from "../../shared/controls";
import { t } from "../../shared/i18n";
import type { GameModule, OptionsProps } from "../contract";
import { Board } from "./board";
import { HowToPlay } from "./how-to-play";
import { describe, describeResult } from "./log";
import type { Wire } from "./wire";

function Options({ options, onChange }: OptionsProps<Wire>) {
  return (
    <Toggle
      label={t("Quick game")}
      hint={t("The first castle to fall decides. About half as long.")}
      checked={options.quick === true}
      onChange={(quick) => onChange({ ...options, quick })}
    />
  );
}

export default { Board, HowToPlay, Options, describe, describeResult } satisfies GameModule<Wire>;
