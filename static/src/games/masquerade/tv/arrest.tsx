/** An arrested player's card, as large as the stage, for as long as the server shows it. */
import { withBadge } from "../../../shared/badge";
import { msg, t, tx } from "../../../shared/i18n";
import { Fit } from "../../../shared/tv/fit";
import { Bilingual } from "../../../shared/tv/headline";
import { ROLES, roleWords } from "../roles";
import type { BallProps } from "../round";
import type { ArrestEntry, Ball, Role } from "../wire";
import { entryWords } from "../words";
import { OnShow } from "./board";
import { FlipCard } from "./flip-card";

export interface Shown {
  entry: ArrestEntry;
  card: Role;
}

/** The latest arrest whose card is still on show. */
export function shownArrest(ball: Ball): Shown | null {
  for (const entry of [...ball.log].reverse()) {
    if (entry.kind !== "arrest" || !ball.on_show.includes(entry.target)) continue;
    const card = ball.players.find(({ id }) => id === entry.target)?.card;
    if (card) return { entry, card };
  }
  return null;
}

export function ArrestStage({ entry, card, ball, nameOf }: BallProps & Shown) {
  const [, outcome] = entryWords(entry, nameOf);
  const [name, arrester] = [nameOf(entry.target), entry.by ? nameOf(entry.by) : ""];
  const headline = entry.by ? msg("{name} was arrested by {arrester}") : msg("{name} was arrested");
  const others = ball.on_show.filter((id) => id !== entry.target);
  return (
    <section class={`arrest-stage of-${ROLES[card].team}`} aria-label={t("An arrest")} role="status">
      <FlipCard role={card} after={0.1} />
      <div class="arrest-words">
        {/* From across the room, a noble's lone spade could pass for the ace. */}
        <p class={`display team-${ROLES[card].team}`}>
          <Bilingual words={() => roleWords(card).name} oneLine />
        </p>
        <Fit as="div" max={2.5} min={0.9}>
          <p class="announcement-headline">
            <Bilingual words={() => t(headline, { name, arrester })}>
              {tx(headline, { name: withBadge(entry.target, name), arrester })}
            </Bilingual>
          </p>
          <p class="announcement-outcome">{outcome}</p>
        </Fit>
        <OnShow ball={ball} nameOf={nameOf} only={others} />
      </div>
    </section>
  );
}
