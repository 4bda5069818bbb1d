import { byName, type Pickable } from "../../shared/controls";
import { inContext, t } from "../../shared/i18n";
import type { NameOf } from "../../shared/words";
import type { Ball, Standing } from "./wire";

export type Arrester = Pickable & { standing: Standing };

/** Who can be named for an arrest of `target`: guards first, then by name. */
export function arresters(ball: Ball, target: string, nameOf: NameOf): Arrester[] {
  const people = [...ball.players.filter((player) => player.standing !== "out"), ...ball.just_out]
    .filter(({ id }) => id !== target)
    .map(({ id, standing }) => ({
      id,
      standing,
      name: nameOf(id),
      note: standing === "guard" ? t(inContext("masquerade", "Guard")) : undefined,
    }));
  return [...byName(people.filter((person) => person.note)), ...byName(people.filter((person) => !person.note))];
}
