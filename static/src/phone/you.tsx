/** A guest's persona and seal, and the night's score. */
import { Keepsakes } from "../games/masquerade/keepsakes/keepsakes";
import { roundOf, stillUnmasking } from "../games/masquerade/round";
import { Scoreboard, useScore } from "../games/masquerade/score";
import { t } from "../shared/i18n";
import type { Live } from "../shared/live";
import { Persona } from "../shared/persona";
import type { GuestMe } from "../shared/wire";

export function YouTab({ live, me }: { live: Live<unknown>; me: GuestMe }) {
  const score = useScore(live);
  return (
    <div class="column stack loose">
      {!!score?.results.length && <Keepsakes live={live} />}
      <Persona me={me} />
      <section class="stack tight">
        {/* Translators: a seal is a guest's secret four digits, named after a wax seal. */}
        <h2>{t("Your seal")}</h2>
        <p class="muted">
          {t("If your battery runs out, your name and these digits open your card at the desk. Keep them to yourself.")}
        </p>
        <details>
          <summary>{t("Show my seal")}</summary>
          <p class="display seal">{me.seal}</p>
        </details>
      </section>
      <section class="stack tight">
        <h2>{t("The night's score")}</h2>
        {stillUnmasking(roundOf(live)) ? (
          <p class="muted">{t("Watch the TV. The score is back after the unmasking.")}</p>
        ) : (
          score && <Scoreboard score={score} />
        )}
      </section>
    </div>
  );
}
