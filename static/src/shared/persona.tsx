import type { GuestMe } from "./wire";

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
