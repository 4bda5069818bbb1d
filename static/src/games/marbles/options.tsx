import { useEffect } from "preact/hooks";
import { Toggle } from "../../shared/controls";
import type { OptionsProps } from "../contract";
import type { Wire } from "./wire";

export function Options({ seats, options, onChange }: OptionsProps<Wire>) {
  // The switch is hidden with fewer than four, so it must not stay on.
  useEffect(() => {
    if (seats !== 4 && options.teams) onChange({ ...options, teams: false });
  });
  const toggle = (name: Exclude<keyof Wire["options"], "pace">, label: string, hint: string) => (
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
          With three, the empty side makes the board a little unfair, so places are drawn at random. For an even game,
          choose 4 players and make the fourth a bot.
        </p>
      )}
      {seats === 4 && toggle("teams", "Teams", "You and player 3 against players 2 and 4.")}
      {toggle("quick", "Quick game", "One marble starts out, and half as many win. About a third as long.")}
      {toggle(
        "start_kills",
        "Starting kills",
        "Another colour on your start hole is sent home, and no longer blocks you.",
      )}
    </>
  );
}
