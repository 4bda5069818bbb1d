/** Stepping the TV through the unmasking. */
import { api } from "../../../shared/api";
import { Panel } from "../../../shared/console/parts";
import { useAttempt } from "../../../shared/hooks";
import { type Message, msg, t } from "../../../shared/i18n";
import { actIn, killsIn, REVEALS } from "../round";
import type { Aside, Ball, RevealStep } from "../wire";
import { resultWords } from "../words";
import { LastWords } from "./last-words";
import { type InRound, isConsole } from "./props";
import { WhoHeld } from "./who-held";

const LAST = REVEALS.length - 1;
const SCENES: Record<RevealStep | Aside, [name: Message, show: Message]> = {
  nobles: [msg("the nobles"), msg("Show the nobles")],
  magistrates: [msg("the magistrates"), msg("Show the magistrates")],
  assassins: [msg("the assassins"), msg("Show the assassins")],
  everyone: [msg("everyone"), msg("Show everyone")],
  kills: [msg("who killed whom"), msg("Show who killed whom")],
  timeline: [msg("the timeline"), msg("Show the timeline")],
  ghosts: [msg("the ghosts"), msg("Show the ghosts")],
  awards: [msg("the awards"), msg("Show the awards")],
  score: [msg("the score"), msg("Show the score")],
};

interface Scene {
  name: RevealStep | Aside;
  step: number;
  aside: Aside | null;
}

/** In the TV's order. An aside with nothing to show is left out, unless it is on the TV. */
function scenesOf(ball: Ball): Scene[] {
  const scenes: Scene[] = [];
  REVEALS.forEach((name, step) => {
    scenes.push({ name, step, aside: null });
    if (name === "everyone" && (killsIn(ball).length || ball.aside === "kills"))
      scenes.push({ name: "kills", step, aside: "kills" });
    if (name === "timeline" && (ball.ghosts.length || ball.aside === "ghosts"))
      scenes.push({ name: "ghosts", step, aside: "ghosts" });
  });
  return scenes;
}

export function Unmasking(props: InRound) {
  const { party, round } = props;
  const { busy, run } = useAttempt();
  const { result, reveal } = round.public;
  const at = reveal ?? 0;
  const go = (step: number, aside: Aside | null = null) =>
    run(async () => {
      await actIn(round, { type: "reveal", step, aside });
      if (party.tv.scene !== "auto" && isConsole(props)) await api("PUT", "tv", { scene: "auto" });
    });
  const verdict = result && <p class={`display verdict centred team-${result.winner}`}>{resultWords(result)[0]}</p>;
  if (round.public.options.cards === "paper") {
    return (
      <Panel title={t("The unmasking")}>
        {verdict}
        <p class="centred">{t("Masks off: everyone turns their card over.")}</p>
        {party.guests.length > 0 && <WhoHeld {...props} />}
        <button aria-disabled={busy} onClick={() => go(at < LAST ? LAST : REVEALS.indexOf("everyone"))}>
          {at < LAST ? t("Show the score") : t("Show the result again")}
        </button>
      </Panel>
    );
  }
  const scenes = scenesOf(round.public);
  const place = scenes.findIndex(({ step, aside }) => step === at && aside === round.public.aside);
  const [before, now, next] = [scenes[place - 1], scenes[place], scenes[place + 1]];
  return (
    <Panel title={t("The unmasking")} lit={at < LAST}>
      {verdict}
      <p class="centred" role="status">
        {/* Translators: {scene} is such as "the nobles". */}
        {t("Step {number} of {total}: {scene}", {
          number: at + 1,
          total: REVEALS.length,
          scene: now ? t(SCENES[now.name][0]) : "",
        })}
      </p>
      {next && (
        <button class="primary big" aria-disabled={busy} onClick={() => go(next.step, next.aside)}>
          {t(SCENES[next.name][1])}
        </button>
      )}
      <div class="pair">
        <button class="quiet" disabled={!before} onClick={() => before && go(before.step, before.aside)}>
          {t("Step back")}
        </button>
        {at < LAST && (
          <button class="quiet" aria-disabled={busy} onClick={() => go(LAST)}>
            {t("Skip to the end")}
          </button>
        )}
      </div>
      <LastWords round={round} nameOf={props.nameOf} />
    </Panel>
  );
}
