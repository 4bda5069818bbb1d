/** A death, which has the whole stage for a few seconds. */
import { useRemaining } from "../../../shared/hooks";
import { house } from "../../../shared/house";
import { plural, t } from "../../../shared/i18n";
import { personaTitle } from "../../../shared/titles";
import { Fit } from "../../../shared/tv/fit";
import { Bilingual } from "../../../shared/tv/headline";
import type { PartyView } from "../../../shared/wire";
import { clockText, namesOf } from "../../../shared/words";
import { Figure, Vignette } from "../pictures/figures";
import type { RoundView } from "../round";
import type { BoardEntry, FirstKillEntry, KillEntry } from "../wire";
import { entryWords, phaseTitle } from "../words";
import { FlipCard } from "./flip-card";
import type { News } from "./news";

type Death = KillEntry | FirstKillEntry | BoardEntry;

const CLOTHS = ["teal", "plum", "ochre"] as const;

export function deathIn(news: News | null): Death | null {
  if (!news || !("entry" in news)) return null;
  const { entry } = news;
  return entry.kind === "kill" || entry.kind === "first_kill" || (entry.kind === "board" && entry.how === "killed")
    ? entry
    : null;
}

/** The costume follows the badge, which says nothing about a card. */
function Swoon({ badge, feather }: { badge: number; feather: boolean }) {
  return (
    <Vignette>
      <g class="swoon">
        <Figure
          x={-40}
          wears={badge % 2 ? "gown" : "coat"}
          cloth={CLOTHS[badge % CLOTHS.length] ?? "teal"}
          feather={feather}
          lean={24}
          left={[-36, -172, -8, -188]}
          right={[44, -146, 68, -158]}
        />
      </g>
    </Vignette>
  );
}

interface Props {
  death: Death;
  waiting: number;
  round: RoundView;
  party: PartyView;
}

export function DeathStage({ death, waiting, round, party }: Props) {
  const ball = round.public;
  const left = useRemaining(ball.clock, round.received);
  const words = () => entryWords(death, namesOf(party));
  const victim = death.kind === "kill" ? death.victim : "";
  const title = personaTitle(party, victim);
  const card = death.kind !== "first_kill" && death.card;
  return (
    <div class="announcement death-stage">
      <div class="death-art" aria-hidden="true">
        {card ? (
          <FlipCard role={card} after={0.5} />
        ) : (
          <Swoon badge={house.badges[victim] ?? 1} feather={death.kind === "kill" && death.was === "guard"} />
        )}
      </div>
      <Fit as="div" max={4.4} min={1}>
        {title && (
          <p class="death-title display">
            <bdi>{title}</bdi>
          </p>
        )}
        <p class="announcement-headline">
          <Bilingual words={() => words()[0]} />
        </p>
        <p class="announcement-outcome">{words()[1]}</p>
      </Fit>
      {!ball.result && (
        <span class="death-clock" aria-hidden="true">
          {phaseTitle(ball)} <b>{clockText(left)}</b>
        </span>
      )}
      {waiting > 0 && (
        <span class="announcement-waiting">
          {t(plural("{count} more to come", "{count} more to come"), { count: waiting })}
        </span>
      )}
    </div>
  );
}
