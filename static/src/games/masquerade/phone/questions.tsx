/** What the round is asking of a player just now. The screen is the same whatever their card. */
import { useAttempt } from "../../../shared/hooks";
import { plural, t, tx } from "../../../shared/i18n";
import { claimsToAnswer, may } from "../round";
import type { Action } from "../wire";
import { arresterOffers, NotMe, Settling, type SettlingProps } from "./settling";

// No more fit on a small phone. The rest follow as these are answered.
const MAX_AT_ONCE = 3;

export function Questions(props: SettlingProps) {
  const { round, nameOf, send } = props;
  const { busy, run } = useAttempt();
  const answer = (label: string, actions: Action[], look?: string) => {
    const sendAll = async () => {
      for (const action of actions) await send(action);
    };
    return (
      <button class={look} disabled={busy} onClick={() => run(sendAll)}>
        {label}
      </button>
    );
  };
  const claims = claimsToAnswer(round).slice(0, MAX_AT_ONCE);
  const [first, second] = claims;
  if (second) {
    return (
      <section class="question panel lit stack tight">
        {/* Translators: above a list of several guests. */}
        <h2>{t("Did you arrest them?")}</h2>
        {claims.map((claim) => (
          <div key={claim.target} class="one-of-several" role="group" aria-label={nameOf(claim.target)}>
            <p>{nameOf(claim.target)}</p>
            {answer(t("Yes, I did"), [claim])}
            {answer(t("No"), [{ ...claim, type: "deny_arrest" }])}
          </div>
        ))}
        {answer(
          claims.length === 2
            ? t("Yes, I made both arrests")
            : t(plural("Yes, I made {count} arrest", "Yes, I made all {count} arrests"), { count: claims.length }),
          claims,
          "primary",
        )}
      </section>
    );
  }
  if (first) {
    return (
      <section key={first.target} class="question panel lit stack tight">
        <h2>{tx("Did you arrest {name}?", { name: <span class="name">{nameOf(first.target)}</span> })}</h2>
        <div class="pair">
          {answer(t("Yes, I did"), [first])}
          {answer(t("No"), [{ ...first, type: "deny_arrest" }])}
        </div>
      </section>
    );
  }
  const [named] = arresterOffers(round, "disown_arrest");
  const notMe = named && <NotMe key={named.entry} {...props} offer={named} />;
  // A naming that has left them in can wait, as they may have made the next arrest too.
  const isOut = round.public.players.some(({ id, standing }) => id === props.guest && standing === "out");
  if (notMe && isOut) return notMe;
  if (!may(round, "show_card")) return <Settling {...props}>{notMe}</Settling>;
  return (
    <section class="question panel lit stack tight">
      <p>{t("Will you show your card to the room?")}</p>
      <div class="pair">
        {answer(t("Show it"), [{ type: "show_card" }])}
        {answer(t("Keep it hidden"), [{ type: "keep_card" }])}
      </div>
    </section>
  );
}
