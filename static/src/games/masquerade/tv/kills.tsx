/** Who killed whom. It is drawn as the assassins own up on their phones. */
import { inContext, t } from "../../../shared/i18n";
import { Fit } from "../../../shared/tv/fit";
import { Headline } from "../../../shared/tv/headline";
import { RoleCard, ROLES } from "../roles";
import { type BallProps, killsIn } from "../round";
import type { KillEntry } from "../wire";

const MAX_WITH_NO_KILLS = 8;

function Victims({ kills, ball, nameOf }: BallProps & { kills: KillEntry[] }) {
  return (
    <ul class="plain-list victims">
      {kills.map(({ id, victim, was, by = [] }) => {
        const card = ball.players.find((player) => player.id === victim)?.card ?? null;
        return (
          <li key={id} class={card ? `side-${ROLES[card].team}` : ""}>
            <RoleCard role={card} /> {nameOf(victim)}{" "}
            {was === "guard" && <i>{t(inContext("after a victim's name", "as a guard"))}</i>}{" "}
            {by.length > 1 && <i>{t(inContext("a kill that two claim", "disputed"))}</i>}
          </li>
        );
      })}
    </ul>
  );
}

export function Kills(story: BallProps) {
  const { ball, nameOf } = story;
  const kills = killsIn(ball);
  const assassins = ball.players
    .filter(({ card }) => card === "assassin")
    .map(({ id }) => ({ id, own: kills.filter(({ by }) => by?.includes(id)) }));
  const unclaimed = kills.filter(({ by }) => !by);
  return (
    <div class="scene titled">
      <header class="verdict">
        <Headline words={() => t("Who killed whom")} />
        <p>{t(unclaimed.length ? "Assassins: tick your kills on your phone." : "Every death is accounted for.")}</p>
      </header>
      <Fit max={2.3} min={1.1} class="kills">
        {assassins
          .filter(({ own }) => own.length || assassins.length <= MAX_WITH_NO_KILLS)
          .map(({ id, own }) => (
            <li key={id} class={own.length ? "has-victims" : ""}>
              <p>
                <RoleCard role="assassin" /> {nameOf(id)}
              </p>
              <Victims kills={own} {...story} />
            </li>
          ))}
        {unclaimed.length > 0 && (
          <li key="unclaimed" class="unclaimed has-victims">
            <p>
              <RoleCard role={null} /> {t("Nobody, yet")}
            </p>
            <Victims kills={unclaimed} {...story} />
          </li>
        )}
      </Fit>
    </div>
  );
}
