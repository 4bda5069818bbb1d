/** The unmasking, a step at a time. */
import { Badge } from "../../../shared/badge";
import { byName } from "../../../shared/controls";
import { useFetched } from "../../../shared/hooks";
import { inContext, t } from "../../../shared/i18n";
import type { Live } from "../../../shared/live";
import { columnsFor, Fit } from "../../../shared/tv/fit";
import { Headline } from "../../../shared/tv/headline";
import { OneLine } from "../../../shared/tv/shrink";
import type { NameOf } from "../../../shared/words";
import { sentences } from "../../../shared/words";
import { RoleCard, ROLES, roleWords } from "../roles";
import { type BallProps, REVEALS, type RoundView } from "../round";
import type { Role } from "../wire";
import { resultWords } from "../words";
import { TallyBoard } from "./board";
import { FlipCard } from "./flip-card";
import { Ghosts } from "./ghosts";
import { Awards, Timeline } from "./history";
import { Kills } from "./kills";
import { ScoreScene } from "./score";
import { Winner } from "./victory";

const ALL_ROLES: Role[] = ["assassin", "magistrate", "black_noble", "red_noble"];
const FIRST_FLIP_SECONDS = 0.6;
const FLIP_SECONDS = 1.1;
const MAX_IN_A_ROW = 6;
const FATES = {
  out: inContext("under a player's name", "fell"),
  free: inContext("under a player's name", "never caught"),
  lasted: inContext("under a player's name", "survived"),
};

function holders({ ball, nameOf }: BallProps, role: Role) {
  return byName(
    ball.players.filter(({ card }) => card === role).map((player) => ({ ...player, name: nameOf(player.id) })),
  );
}

function Nobles(story: BallProps) {
  return (
    <div class="scene titled">
      <Headline words={() => t("The nobles unmask")} />
      <div class="nobles">
        {(["black_noble", "red_noble"] as const).map((role) => (
          <section key={role} class={`plaque side-${ROLES[role].team}`} aria-label={roleWords(role).plural}>
            <h2 class={`team-${ROLES[role].team}`}>
              <FlipCard role={role} after={FIRST_FLIP_SECONDS} /> <OneLine>{roleWords(role).plural}</OneLine>
            </h2>
            <Fit max={2.6} class="names">
              {holders(story, role).map(({ id, name }) => (
                <li key={id}>
                  <Badge guest={id} />
                  {name}
                </li>
              ))}
            </Fit>
          </section>
        ))}
      </div>
    </div>
  );
}

function Court({ role, title, ...story }: BallProps & { role: Role; title(): string }) {
  const all = holders(story, role);
  // The room knows the fallen already, so the surprises come last.
  const people = [
    ...all.filter(({ standing }) => standing === "out"),
    ...all.filter(({ standing }) => standing !== "out"),
  ];
  const crowded = people.length > MAX_IN_A_ROW;
  const beat = crowded ? 0.04 : FLIP_SECONDS;
  return (
    <div class={`scene titled won-by-${ROLES[role].team}`}>
      <Headline words={title} />
      <Fit max={crowded ? 2 : Math.min(2.6, 9.8 / people.length)} class={`court ${crowded ? "crowded" : ""}`}>
        {people.map(({ id, name, standing }, place) => (
          <li key={id} style={{ "--after": `${FIRST_FLIP_SECONDS + place * beat}s` }}>
            <FlipCard role={role} after={FIRST_FLIP_SECONDS + place * beat} />
            <p>
              {name}
              <small>{t(FATES[standing === "out" ? "out" : role === "assassin" ? "free" : "lasted"])}</small>
            </p>
          </li>
        ))}
      </Fit>
    </div>
  );
}

function Everyone(story: BallProps) {
  const { ball } = story;
  const words = (): [string, string] =>
    ball.result ? resultWords(ball.result) : [t("No winner"), t("The round was called off.")];
  return (
    <div class={`scene titled ${ball.result ? `won-by-${ball.result.winner}` : ""}`}>
      <header class="verdict">
        <Headline class={ball.result ? `team-${ball.result.winner}` : ""} words={() => words()[0]} />
        <p>{sentences(t("Round {number}.", { number: ball.number }), words()[1])}</p>
      </header>
      <Fit
        max={2.4}
        min={1.15}
        class={`holders everyone ${columnsFor(ball.players.map(({ id }) => story.nameOf(id)))}`}
      >
        {ALL_ROLES.map((role) =>
          holders(story, role).map(({ id, name }) => (
            <li key={id} class={`side-${ROLES[role].team} ${ROLES[role].rank ? "ranked" : ""}`}>
              <RoleCard role={role} />
              <span>
                <Badge guest={id} />
                {name}
                {ROLES[role].rank && <small aria-hidden="true">{roleWords(role).name}</small>}
              </span>
            </li>
          )),
        )}
      </Fit>
    </div>
  );
}

/** With real cards the room unmasks itself. */
function MasksOff(story: BallProps) {
  const { result } = story.ball;
  if (!result) return <Everyone {...story} />;
  return (
    <div class={`scene round is-decided with-paper won-by-${result.winner}`}>
      <Winner result={result}>{t("Masks off! Turn your card over.")}</Winner>
      <TallyBoard {...story} nameless />
    </div>
  );
}

export function PastRound({ id, nameOf }: { id: string; nameOf: NameOf }) {
  const past = useFetched<RoundView>(`tables/${id}`);
  if (!past) return null;
  const Scene = past.public.options.cards === "paper" ? MasksOff : Everyone;
  return <Scene ball={past.public} nameOf={nameOf} />;
}

export function Unmasking({ live, ...story }: BallProps & { live: Live }) {
  const step = REVEALS[story.ball.reveal ?? 0] ?? "everyone";
  if (story.ball.options.cards === "paper" && step !== "score") return <MasksOff {...story} />;
  if (story.ball.aside === "kills") return <Kills {...story} />;
  if (story.ball.aside === "ghosts") return <Ghosts {...story} />;
  switch (step) {
    case "nobles":
      return <Nobles {...story} />;
    case "magistrates":
      return <Court key={step} role="magistrate" title={() => t("The magistrates unmask")} {...story} />;
    case "assassins":
      return <Court key={step} role="assassin" title={() => t("And the assassins were…")} {...story} />;
    case "everyone":
      return <Everyone {...story} />;
    case "timeline":
      return <Timeline {...story} />;
    case "awards":
      return <Awards {...story} />;
    case "score":
      return <ScoreScene live={live} />;
  }
}
