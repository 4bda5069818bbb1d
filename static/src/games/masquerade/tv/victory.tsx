/** A decided round, in one picture. The large cards stand for the winning side, and are nobody's. */
import { t } from "../../../shared/i18n";
import { Fit } from "../../../shared/tv/fit";
import { Bilingual } from "../../../shared/tv/headline";
import { RoleCard } from "../roles";
import type { BallProps } from "../round";
import type { Result, Role, Team } from "../wire";
import { resultWords } from "../words";
import { isOnBoard, TallyBoard } from "./board";

const COURTS: Record<Team, Role[]> = {
  red: ["red_noble", "red_noble", "magistrate"],
  black: ["black_noble", "black_noble", "assassin"],
};
const MAX_IN_A_ROW = 9;

export function Winner({ result, children }: { result: Result; children: string }) {
  const [, why] = resultWords(result);
  return (
    <section class={`winner team-${result.winner}`} role="status">
      <div class="winner-court" aria-hidden="true">
        {COURTS[result.winner].map((role, place) => (
          <RoleCard key={place} role={role} />
        ))}
      </div>
      <div class="winner-words">
        <h1>
          <Bilingual words={() => resultWords(result)[0]} oneLine />
        </h1>
        <p class="winner-why">{why}</p>
        <p class="muted">{children}</p>
      </div>
    </section>
  );
}

/** The aces and jacks on the board, by name. Too many for one row are only counted. */
export function Fallen({ ball, nameOf }: BallProps) {
  const fallen = ball.players.filter(isOnBoard).sort((a, b) => (a.card ?? "").localeCompare(b.card ?? ""));
  if (ball.options.cards === "paper" || !fallen.length || fallen.length > MAX_IN_A_ROW) {
    return <TallyBoard ball={ball} nameOf={nameOf} nameless />;
  }
  return (
    <section class="fallen roll" aria-label={t("On the board")}>
      <h2 class="ruled">{t("On the board")}</h2>
      <Fit max={1.9} min={0.9} class="fallen-row">
        {fallen.map(({ id, card }) => (
          <li key={id}>
            <RoleCard role={card} />
            <p class="optional">{nameOf(id)}</p>
          </li>
        ))}
      </Fit>
    </section>
  );
}
