/** What the round is asking of a player, or telling them, just now. */
import type { ComponentChildren } from "preact";
import { Feather } from "../../../shared/art";
import { useAttempt } from "../../../shared/hooks";
import { RoleCard, ROLES } from "../roles";
import { claimsToAnswer, may } from "../round";
import type { AnswerOffer } from "../wire";
import { entryText, playersIn } from "../words";
import type { SeatProps } from "./reports";

export function Prompt({ title, children }: { title: ComponentChildren; children?: ComponentChildren }) {
  return (
    <section class="panel lit stack tight centred">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Arrests in which this player was named. The screen is the same whatever their card. */
export function ClaimsToAnswer({ round, nameOf, send }: SeatProps) {
  const { busy, run } = useAttempt();
  const claims = claimsToAnswer(round);
  const answer = (actions: AnswerOffer[]) =>
    run(async () => {
      for (const action of actions) await send(action);
    });
  return (
    <>
      {claims.length > 1 && (
        <button class="primary" disabled={busy} onClick={() => answer(claims)}>
          Yes, I made {claims.length === 2 ? "both" : `all ${claims.length}`} arrests
        </button>
      )}
      {claims.map((claim) => (
        <Prompt
          key={claim.target}
          title={
            <>
              Did you arrest <span class="name">{nameOf(claim.target)}</span>?
            </>
          }
        >
          <div class="pair">
            <button disabled={busy} onClick={() => answer([claim])}>
              Yes, I did
            </button>
            <button disabled={busy} onClick={() => answer([{ ...claim, type: "deny_arrest" }])}>
              No
            </button>
          </div>
        </Prompt>
      ))}
    </>
  );
}

function OwnClaim({ round, nameOf }: SeatProps) {
  const claim = round.private?.claim;
  if (!claim) return null;
  const by = nameOf(claim.by);
  if (claim.status === "pending") {
    return (
      <Prompt title="Keep your card hidden">
        <p>Ask {by} to confirm the arrest on their phone. If they cannot, see the host.</p>
      </Prompt>
    );
  }
  return (
    <p class="panel">
      {by} {claim.status === "denied" ? "did not confirm the arrest" : "did not answer in time"}, so it was not
      recorded. Report it again, or see the host.
    </p>
  );
}

/** A plain instruction, and the entry that it follows from. */
export function Instruction(props: SeatProps) {
  const { round, guest, nameOf, send } = props;
  const { busy, run } = useAttempt();
  const ball = round.public;
  const me = ball.players.find((player) => player.id === guest);
  const entry = [...ball.log].reverse().find((line) => line.kind !== "show_card" && playersIn(line).includes(guest));
  if (!me || !entry) return <OwnClaim {...props} />;
  const shown = ball.on_show.includes(guest) ? me.card : null;
  const feathered = me.standing === "guard" && entry.kind !== "void" && entry.now === "guard";
  const title = {
    out: "You are out",
    guard: feathered ? "Put on a feather" : "Keep your feather on",
    masked: entry.kind === "void" ? "Play on, with no feather" : "You are still in",
  }[me.standing];
  const next = {
    out: "Step aside and give nothing away. You still win if your team does.",
    guard: "You are a guard, on the same team. You may arrest, but a wrong arrest puts you out.",
    masked: null,
  }[me.standing];

  return (
    <>
      <OwnClaim {...props} />
      <Prompt
        title={
          <>
            {me.standing === "guard" && <Feather />} {title}
          </>
        }
      >
        {shown && (
          <div class="shown-card">
            <RoleCard role={shown} />
            <p>
              Show the room: you are <strong>{ROLES[shown].a}</strong>.
            </p>
          </div>
        )}
        {next && <p>{next}</p>}
        <p class="small muted">Recorded: {entryText(entry, nameOf)} If that is wrong, see the host.</p>
        {may(round, "show_card") && (
          <>
            <p>Will you show your card to the room?</p>
            <div class="pair">
              <button disabled={busy} onClick={() => run(() => send({ type: "show_card" }))}>
                Show it
              </button>
              <button disabled={busy} onClick={() => run(() => send({ type: "keep_card" }))}>
                Keep it hidden
              </button>
            </div>
          </>
        )}
      </Prompt>
    </>
  );
}
