/** Between rounds: what the host does, in order, down to the button that deals. */
import type { ComponentChildren } from "preact";
import { act, postOnce } from "../../../shared/api";
import { config } from "../../../shared/config";
import { type ConsoleProps, Panel } from "../../../shared/console/parts";
import { Choice, Problem } from "../../../shared/controls";
import { useAttempt } from "../../../shared/hooks";
import { plural, t } from "../../../shared/i18n";
import { Prompt } from "../../../shared/prompt";
import type { OpenedTable } from "../../../shared/wire";
import { REVEALS, stillUnmasking } from "../round";
import { Lesson } from "./lesson";
import { NumberField } from "./numbers";
import { CardsStep, ClockStep } from "./options";
import { type Plan, useCards, usePlan } from "./plan";
import type { BetweenRounds } from "./props";
import { WhoIsIn } from "./who-is-in";

const { min_players: MIN_PLAYERS, max_players: MAX_PLAYERS } = config.round;
const ONE_TAP_COUNTS = Array.from({ length: 30 }, (_, place) => MIN_PLAYERS + place);

/** The first of the three taps from a new party to a round with real cards. */
export function RealCardsLink({ party }: ConsoleProps) {
  const [, setCards] = useCards(party, null);
  return (
    <a class="next-step quietly" href="#round" onClick={() => setCards("paper")}>
      <span class="display">{t("No phones?")}</span> {t("Play with real cards")}
    </a>
  );
}

function HeadCount({ plan }: { plan: Plan }) {
  const type = (players: string) => plan.type({ players });
  if (plan.typed.players !== undefined) {
    return <NumberField name="players" value={MIN_PLAYERS} typed={plan.typed.players} onType={type} />;
  }
  return (
    <div class="field" role="group" aria-label={t("How many will play?")}>
      <span aria-hidden="true">{t("How many will play?")}</span>
      <div class="head-counts">
        {ONE_TAP_COUNTS.map((count) => (
          <button key={count} onClick={() => type(String(count))}>
            {count}
          </button>
        ))}
      </div>
      <button class="quiet" onClick={() => type(String(MIN_PLAYERS + ONE_TAP_COUNTS.length))}>
        {t("More than that")}
      </button>
    </div>
  );
}

function PlayersStep({ plan, ...props }: BetweenRounds & { plan: Plan }) {
  const onPaper = plan.cards === "paper";
  const short = props.party.guests.length < MIN_PLAYERS;
  return (
    <Panel title={t("The players")} lit={!plan.fits}>
      <Choice
        label={t("Cards")}
        value={plan.cards}
        choices={[
          ["phones", t("On phones")],
          ["paper", t("Real cards")],
        ]}
        onChange={plan.setCards}
      />
      {onPaper ? <HeadCount plan={plan} /> : <WhoIsIn {...props} chosen={plan.chosen} onChange={plan.choose} />}
      {!plan.fits && (!onPaper || plan.count > 0) && (
        <p>
          {t("A round needs {fewest} to {most} players.", { fewest: MIN_PLAYERS, most: MAX_PLAYERS })}{" "}
          {!onPaper && short && <a href="#guests">{t("Add more guests.")}</a>}
          {!onPaper && !short && plan.count < MIN_PLAYERS && t("Wait for more to arrive, or choose them here.")}
        </p>
      )}
    </Panel>
  );
}

function LastStep({ party, round, plan }: BetweenRounds & { plan: Plan }) {
  const { busy, problem, run } = useAttempt("inline");
  const { seats, options, fault, fits } = plan;
  const deal = () =>
    fault ? Promise.reject(fault) : postOnce<OpenedTable>("tables", { game: "masquerade", seats, options });
  const isUnmasking =
    round?.public.options.cards === "phones" && (round.public.reveal ?? Infinity) < REVEALS.length - 1;
  const isNext = fits && !["lesson", "prologue", "finale"].includes(party.tv.scene) && !isUnmasking;
  const main = (label: string, work: () => Promise<unknown>) => (
    <button class={isNext ? "primary big" : "big"} disabled={busy || !fits} onClick={() => run(work)}>
      {label}
    </button>
  );
  const dealTo = round
    ? plural("Deal again to {count} player", "Deal again to {count} players")
    : plural("Deal to {count} player", "Deal to {count} players");
  const buttons = (
    <>
      <Problem error={problem} />
      {plan.cards === "phones" ? (
        main(t(dealTo, { count: seats.length }), deal)
      ) : (
        <div class="pair">
          <button disabled={busy || !fits} onClick={() => run(deal)}>
            {t("Put the cards on the TV")}
          </button>
          {main(t("Start the ball"), async () => act((await deal()).id, { type: "start" }))}
        </div>
      )}
    </>
  );
  // It follows the screen only when it is the thing to do.
  return isNext ? (
    <Prompt label={t("The next step")} class="last-step stack tight">
      {buttons}
    </Prompt>
  ) : (
    <div class="last-step stack tight">{buttons}</div>
  );
}

/** `children` go above it, and are all there is while the TV still has cards to turn. */
export function RunningOrder({ children, ...props }: BetweenRounds & { children: ComponentChildren }) {
  const { round } = props;
  const plan = usePlan(props);
  const { advice } = plan;
  const title = t("Round {number}", {
    number: (round?.public.number ?? 0) + (round?.public.phase === "abandoned" ? 0 : 1),
  });
  const isDue = !stillUnmasking(round);
  // The last step's parent is the whole tab, as it can follow the screen only within that.
  return (
    <div>
      <div class="stack">
        {children}
        {isDue && (
          <section class="running-order" aria-label={title}>
            <h2>{title}</h2>
            <div class="steps">
              <PlayersStep {...props} plan={plan} />
              {advice && <CardsStep plan={plan} advice={advice} />}
              {advice && <ClockStep plan={plan} advice={advice} />}
              <Lesson {...props} cards={plan.cards} />
            </div>
          </section>
        )}
      </div>
      {isDue && <LastStep {...props} plan={plan} />}
    </div>
  );
}
