/** The steps of the running order that set a round's cards and its clock. */
import { config } from "../../../shared/config";
import { Panel } from "../../../shared/console/parts";
import { Choice, Toggle } from "../../../shared/controls";
import { inContext, type Message, msg, plural, t } from "../../../shared/i18n";
import { listed, sentences } from "../../../shared/words";
import type { Advice, ArrestCheck, Counts } from "../wire";
import { countedRole, CountOut } from "./count-out";
import { NumberField, type NumberKey } from "./numbers";
import type { Plan } from "./plan";

const LONG_ROUND_MINUTES = 90;
const CHECKS: Record<ArrestCheck, [name: Message, hint: Message]> = {
  card_first: [msg("Card first"), msg("One hold shows the card. A guard who made the arrest is named afterwards.")],
  // Translators: the arrester is named before the card is shown.
  trust: [msg("Name first"), msg("The arrested guest names whoever did it, and then their card is shown.")],
  confirm: [
    msg("Name and confirm"),
    msg("As Name first, but an arrester with no feather confirms it on their own phone."),
  ],
};

interface Props {
  plan: Plan;
  advice: Advice;
}

const valuesOf = ({ plan, advice }: Props) => ({ ...config.round.defaults, ...advice, ...plan.options });

function Figure({ name, ...props }: Props & { name: Exclude<NumberKey, "players"> }) {
  const { typed, type } = props.plan;
  return (
    <NumberField
      name={name}
      value={valuesOf(props)[name]}
      typed={typed[name]}
      onType={(text) => type({ [name]: text })}
    />
  );
}

const countsText = ({ assassins, magistrates }: Counts) =>
  listed([countedRole("assassin", assassins), countedRole("magistrate", magistrates)]);

export function CardsStep(props: Props) {
  const { plan, advice } = props;
  const { assassins, magistrates } = valuesOf(props);
  const differs = (counts: Counts) => counts.assassins !== assassins || counts.magistrates !== magistrates;
  const take = (counts: Counts) =>
    plan.type({ assassins: String(counts.assassins), magistrates: String(counts.magistrates) });
  const { balance } = advice;
  const nobles = Math.max(0, plan.count - assassins - magistrates);
  const black = Math.floor(nobles / 2);
  const paper = plan.cards === "paper";
  return (
    <Panel title={paper ? t("Count out the cards") : t("The cards")}>
      <CountOut
        counts={{ assassin: assassins, magistrate: magistrates, black_noble: black, red_noble: nobles - black }}
        paper={paper}
      />
      {paper && (
        <p class="muted small">
          {t(
            "Low cards are 2 to 10. Short of packs? Agree that any ace or king counts as an ace, any jack as a jack, clubs as spades and diamonds as hearts.",
          )}
        </p>
      )}
      {advice.one_kill_can_end_it && (
        <p class="muted small">
          {t("With so few players, one kill can end the round. It is at its best with 20 to 30.")}
        </p>
      )}
      {balance && differs(balance) && (
        <div class="panel lit stack tight">
          <p>
            {t(
              balance.side === "red"
                ? plural(
                    "Red has won {count} round in a row. To even it up:",
                    "Red has won {count} rounds in a row. To even it up:",
                  )
                : plural(
                    "Black has won {count} round in a row. To even it up:",
                    "Black has won {count} rounds in a row. To even it up:",
                  ),
              { count: balance.rounds },
            )}
          </p>
          <button onClick={() => take(balance)}>
            {/* Translators: {counts} is such as "2 assassins and 1 magistrate". Put it after a colon if it would need a case. */}
            {t("Use {counts}", { counts: countsText(balance) })}
          </button>
        </div>
      )}
      <div class="stack tight">
        <Figure {...props} name="assassins" />
        <Figure {...props} name="magistrates" />
      </div>
      {differs(advice) && (
        <button class="quiet" onClick={() => take(advice)}>
          {/* Translators: {counts} is such as "2 assassins and 1 magistrate". Put it after a colon if it would need a case. */}
          {t("Back to the usual {counts}", { counts: countsText(advice) })}
        </button>
      )}
    </Panel>
  );
}

function timeAway(total: number): string {
  const minutes = t(plural("{count} minute", "{count} minutes"), { count: total % 60 });
  const hours = t(plural("{count} hour", "{count} hours"), { count: Math.floor(total / 60) });
  // Translators: {time} is such as "5 minutes" or "1 hour and 5 minutes".
  return t("By the laptop's clock, that is in {time}.", { time: total < 60 ? minutes : listed([hours, minutes]) });
}

function TimeOfDay({ plan, advice }: Props) {
  const at = plan.options.midnight_at ?? "";
  const minutes = Math.ceil((advice.seconds_to_midnight ?? 0) / 60);
  return (
    <>
      <label class="field">
        {t("Midnight is at")}
        <input type="time" value={at} onInput={(event) => plan.edit({ midnight_at: event.currentTarget.value })} />
      </label>
      <p class={minutes > LONG_ROUND_MINUTES ? "problem small" : "muted small"} role="status">
        {sentences(
          at && minutes > 0 && timeAway(minutes),
          minutes > LONG_ROUND_MINUTES
            ? t("That makes a very long round: deal nearer the time.")
            : t("Nothing will move it."),
        )}
      </p>
    </>
  );
}

function RareOptions(props: Props) {
  const { plan } = props;
  const values = valuesOf(props);
  return (
    <details>
      <summary>{t("More options")}</summary>
      <div class="stack tight">
        {values.opening && <Figure {...props} name="opening_seconds" />}
        {values.opening && <Figure {...props} name="window_seconds" />}
        <Figure {...props} name="grace_seconds" />
        {plan.cards === "phones" && (
          <>
            <Choice
              label={t(inContext("noun", "Arrests"))}
              value={values.arrest_check}
              choices={(Object.keys(CHECKS) as ArrestCheck[]).map((check) => [check, t(CHECKS[check][0])])}
              onChange={(check) => plan.edit({ arrest_check: check })}
            />
            <p class="muted small">{t(CHECKS[values.arrest_check][1])}</p>
            <Toggle
              label={t("Keep shown cards on the TV")}
              hint={t("Otherwise an arrested guest's card shows for ten seconds.")}
              checked={values.remember_cards}
              onChange={(keep) => plan.edit({ remember_cards: keep })}
            />
            <Toggle
              // Translators: a setting that shares out the special cards over the night.
              label={t("Fair turns")}
              hint={t(
                "Aces and jacks lean towards those who have had fewest. Anyone can still get one. The room is told.",
              )}
              checked={values.fair_turns}
              onChange={(fair) => plan.edit({ fair_turns: fair })}
            />
          </>
        )}
      </div>
    </details>
  );
}

export function ClockStep(props: Props) {
  const { plan } = props;
  const byTheClock = typeof plan.options.midnight_at === "string";
  return (
    <Panel title={t("The clock")}>
      <Choice
        // Translators: above the choices "After a set time" and "At a time of day". Midnight is the end of a round.
        label={t("Midnight comes")}
        value={byTheClock}
        choices={[
          [false, t("After a set time")],
          [true, t("At a time of day")],
        ]}
        onChange={(wanted) => wanted !== byTheClock && plan.edit({ midnight_at: wanted ? "00:00" : null })}
      />
      {byTheClock ? <TimeOfDay {...props} /> : <Figure {...props} name="game_seconds" />}
      <Toggle
        label={t("Opening rule")}
        hint={t("The assassins lose unless they make an early first kill. It gets new players moving.")}
        checked={valuesOf(props).opening}
        onChange={(opening) => plan.edit({ opening })}
      />
      <RareOptions {...props} />
    </Panel>
  );
}
