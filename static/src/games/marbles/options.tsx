import { Toggle } from "../../shared/controls";
import { inContext, msg, t } from "../../shared/i18n";
import type { OptionsProps } from "../contract";
import type { Wire } from "./wire";
import { killOrBump } from "./words";

export function Options({ seats, options, onChange }: OptionsProps<Wire>) {
  const toggle = (name: Exclude<keyof Wire["options"], "pace" | "teams">, label: string, hint: string) => (
    <Toggle
      label={label}
      hint={hint}
      checked={options[name] === true}
      onChange={(on) => onChange({ ...options, [name]: on })}
    />
  );
  return (
    <>
      {seats === 3 && (
        <p class="panel small">
          {t(
            "With three, the empty side makes the board a little unfair, so places are drawn at random. For an even game, choose 4 players and make the fourth a bot.",
          )}
        </p>
      )}
      {toggle("quick", t("Quick game"), t("One marble starts out, and half as many win. About a third as long."))}
      {toggle(
        "start_kills",
        // Translators: an option in Marbles: a marble that starts sends home the one in its way.
        t(killOrBump(inContext("any party", "Starting kills"), msg("Starting bumps"))),
        t("Another colour on your start hole is sent home, and no longer blocks you."),
      )}
    </>
  );
}
