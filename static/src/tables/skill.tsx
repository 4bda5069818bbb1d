import { infoOf } from "../games/registry";
import { Choice } from "../shared/controls";
import { inContext, type Message, t } from "../shared/i18n";
import type { Level } from "../shared/wire";

const LEVELS: [Level, Message][] = [
  ["easy", inContext("a bot's skill", "Easy")],
  ["normal", inContext("a bot's skill", "Normal")],
  ["hard", inContext("a bot's skill", "Hard")],
];

/** The levels that play differently in this game. With only one there is nothing to choose. */
export function BotSkill({ game, ...choice }: { game: string; value: Level; onChange(level: Level): void }) {
  const levels = LEVELS.filter(([level]) => infoOf(game)?.levels?.includes(level) ?? true);
  const choices = levels.map(([level, name]): [Level, string] => [level, t(name)]);
  return levels.length > 1 ? <Choice label={t("Bot's skill")} choices={choices} {...choice} /> : null;
}
