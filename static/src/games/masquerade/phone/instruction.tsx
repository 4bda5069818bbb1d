/** What the round is telling a guest just now. */
import type { ComponentChildren } from "preact";
import { Feather } from "../../../shared/art";
import { t } from "../../../shared/i18n";
import { sentences } from "../../../shared/words";
import { latestAbout, may } from "../round";
import type { EntryView, Standing } from "../wire";
import { entryText } from "../words";
import type { SeatProps } from "./report";

export function Note({ title, children }: { title: ComponentChildren; children?: ComponentChildren }) {
  return (
    <section class="panel lit stack tight centred">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function OwnClaim({ round, nameOf }: SeatProps) {
  const claim = round.private?.claim;
  if (!claim) return null;
  const name = nameOf(claim.by);
  if (claim.status === "pending") {
    return (
      <Note title={t("Keep your card hidden")}>
        <p>{t("Ask {name} to confirm the arrest on their phone. If they cannot, see the host.", { name })}</p>
      </Note>
    );
  }
  const why =
    claim.status === "denied"
      ? t("{name} did not confirm the arrest, so it was not recorded.", { name })
      : t("{name} did not answer in time, so it was not recorded.", { name });
  return (
    <p class="panel">
      {sentences(why, t(may(round, "arrested") ? "Report it again, or see the host." : "See the host."))}
    </p>
  );
}

function wordsAfter(entry: EntryView, guest: string, standing: Standing): [title: string, next?: string] {
  if (entry.kind === "admit") {
    return [
      t("You have joined the round"),
      t("You are a noble. Shield your screen, and look at your card for your team."),
    ];
  }
  if (entry.kind === "leave") {
    return [t("You have left the round"), t("Keep your card a secret. You still win if your team does.")];
  }
  if (standing === "out") return [t("You are out"), t("Give nothing away. You still win if your team does.")];
  if (entry.kind === "void" && entry.back.includes(guest)) {
    return [
      t("You are in again"),
      t(standing === "guard" ? "Go back to the ball, wearing your feather." : "Go back to the ball, with no feather."),
    ];
  }
  if (standing === "masked") return [entry.kind === "void" ? t("Play on, with no feather") : t("You are still in")];
  return [
    "now" in entry && entry.now === "guard" ? t("Put on a feather") : t("Keep your feather on"),
    t("You are a guard, on the same team. You may arrest, but a wrong arrest puts you out."),
  ];
}

/** A plain instruction, and the entry that it follows from. */
export function Instruction({ round, guest, nameOf }: SeatProps) {
  const ball = round.public;
  const me = ball.players.find((player) => player.id === guest);
  if (ball.options.cards === "paper") {
    return (
      !ball.result && (
        <Note title={t("Real cards this round")}>
          <p>
            {t("Keep yours hidden. Take an ace or a jack that is out to the host, and tell them of the first kill.")}
          </p>
        </Note>
      )
    );
  }
  if (!me) {
    return (
      <Note title={t("You are not in this round")}>
        <p>
          {ball.result
            ? t("It is nearly over. Ask the host to deal you into the next one.")
            : t("The host can admit you now as a noble, or deal you in next time.")}
        </p>
      </Note>
    );
  }
  const entry = latestAbout(ball, guest);
  if (!entry) {
    if (ball.phase !== "dealt") return null;
    const [title, next] = may(round, "look")
      ? [t("Your card has come"), t("Shield your screen, then look.")]
      : [t("You are ready"), t("Pocket your phone. Take it out if you are killed or arrested.")];
    return (
      <Note title={title}>
        <p>{next}</p>
      </Note>
    );
  }
  const [title, next] = wordsAfter(entry, guest, me.standing);
  return (
    <Note
      title={
        <>
          {me.standing === "guard" && <Feather />} {title}
        </>
      }
    >
      {next && <p>{next}</p>}
      {entry.kind !== "admit" && (
        <p class="small muted">
          {sentences(
            entry.kind !== "leave" && t("Recorded: {entry}", { entry: entryText(entry, nameOf) }),
            t("If that is wrong, see the host."),
          )}
        </p>
      )}
    </Note>
  );
}
