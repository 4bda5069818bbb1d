/** The unmasking's look back: the timeline and the awards. */
import { Feather, Icon, Mask } from "../../../shared/art";
import { house } from "../../../shared/house";
import { inContext, plural, t } from "../../../shared/i18n";
import { Laurel } from "../../../shared/tv/ballroom";
import { Fit } from "../../../shared/tv/fit";
import { Headline } from "../../../shared/tv/headline";
import { clockText, listed } from "../../../shared/words";
import { RoleCard, ROLES } from "../roles";
import type { BallProps } from "../round";
import type { Award, EntryView } from "../wire";
import { awardWords, entryWords } from "../words";

const MAX_HONOURED = 4;

const BADGES: Record<Award["kind"], Parameters<typeof Icon>[0]["name"] | "mask" | "feather"> = {
  sharpest_eye: "eye",
  own_goal: "cards",
  never_caught: "mask",
  plain_sight: "scales",
  first_to_fall: "dagger",
  twice_killed: "feather",
  wrong_wrist: "hand",
  deadliest_blade: "dagger",
  friendly_fire: "cards",
  best_death: "crown",
  sharpest_ghost: "eye",
};

function InTrueColours({ entry, ball, nameOf }: BallProps & { entry: EntryView }) {
  // Ids are put between bars, so after the split every second part is a player's id.
  const parts = entryWords(entry, (id) => `|${id}|`)[0].split("|");
  return (
    <span>
      {parts.map((part, place) => {
        if (place % 2 === 0) return part;
        const card = ball.players.find(({ id }) => id === part)?.card ?? null;
        return (
          <b key={place} class={card ? `team-${ROLES[card].team}` : ""}>
            <RoleCard role={card} />
            &nbsp;{nameOf(part)}
          </b>
        );
      })}
      {entry.kind === "arrest" && entry.no_right && (
        <strong class="no-right">{t(inContext("after “Ana arrested Ben”", "with no right to!"))}</strong>
      )}
    </span>
  );
}

export function Timeline(story: BallProps) {
  const { log } = story.ball;
  return (
    <div class="scene titled">
      <Headline words={() => t("As it really happened")} />
      {log.length ? (
        <Fit as="ol" max={2.2} min={1.5} class="timeline">
          {log.map((entry) => (
            <li key={entry.id}>
              <time>{clockText(entry.at_ms ?? 0)}</time>
              <InTrueColours entry={entry} {...story} />
            </li>
          ))}
        </Fit>
      ) : (
        <p class="roll-empty">{t("Nobody fell, and nobody was arrested.")}</p>
      )}
    </div>
  );
}

export function Awards({ ball, nameOf }: BallProps) {
  return (
    <div class="scene titled">
      <Headline words={() => t("The honours")} />
      {ball.awards.length ? (
        <Fit max={2.2} class="awards">
          {ball.awards.map((award) => {
            const [title, why] = awardWords(award);
            const badge = house.family && BADGES[award.kind] === "dagger" ? "wand" : BADGES[award.kind];
            // "And 1 other" would take as much room as the name.
            const names = award.players
              .slice(0, MAX_HONOURED + Number(award.players.length === MAX_HONOURED + 1))
              .map(nameOf);
            const count = award.players.length - names.length;
            // Translators: the last item of a list of names, as in "Ana, Ben and 3 others".
            if (count) names.push(t(plural("{count} other", "{count} others"), { count }));
            return (
              <li key={award.kind}>
                <Laurel>
                  {badge === "mask" ? (
                    <Mask class="" />
                  ) : badge === "feather" ? (
                    <Feather class="" />
                  ) : (
                    <Icon name={badge} class="" />
                  )}
                </Laurel>
                <div>
                  <h2>{title}</h2>
                  <p>{listed(names)}</p>
                  <small>{why}</small>
                </div>
              </li>
            );
          })}
        </Fit>
      ) : (
        <p class="roll-empty">{t("Nobody stood out this time.")}</p>
      )}
    </div>
  );
}
