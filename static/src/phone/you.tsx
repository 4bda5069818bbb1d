/** A guest's persona and seal, and the night's score. */
import { Scoreboard, useScore } from "../games/masquerade/score";
import type { Live } from "../shared/live";
import type { GuestMe } from "../shared/types";

export function Persona({ me }: { me: GuestMe }) {
  return (
    me.persona && (
      <section class="panel stack tight centred" aria-label="Your persona">
        <p class="muted small">
          Tonight, <bdi>{me.name}</bdi> is
        </p>
        <h3>{me.persona.title}</h3>
        <p>{me.persona.character}</p>
        <p class="muted">
          Open with: <em>{me.persona.opener}</em>
        </p>
      </section>
    )
  );
}

export function YouTab({ live, me }: { live: Live<unknown>; me: GuestMe }) {
  const score = useScore(live);
  return (
    <div class="column stack loose">
      <Persona me={me} />
      <section class="stack tight">
        <h2>Your seal</h2>
        <p class="muted">
          If your phone dies, your name and these digits open your card at the desk. Keep them to yourself.
        </p>
        <details>
          <summary>Show my seal</summary>
          <p class="display seal">{me.seal}</p>
        </details>
      </section>
      <section class="stack tight">
        <h2>The night's score</h2>
        {score && <Scoreboard score={score} />}
      </section>
    </div>
  );
}
