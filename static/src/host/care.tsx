/** Settings that look after people: for the whole party, and for one guest. */
import { titleOf } from "../games/registry";
import { api } from "../shared/api";
import { config } from "../shared/config";
import { type ConsoleProps, Panel } from "../shared/console/parts";
import { TouchChoice } from "../shared/console/touch-choice";
import { Toggle } from "../shared/controls";
import { useAttempt } from "../shared/hooks";
import { t } from "../shared/i18n";

export function PartyCare({ party }: ConsoleProps) {
  const { run } = useAttempt();
  const change = (settings: object) => run(() => api("PATCH", "party", settings));
  const hidden = party.hidden_games;
  return (
    <Panel title={t("Looking after people")}>
      <TouchChoice touch={party.touch} />
      <Toggle
        label={t("Family party")}
        hint={t("Gentler words on every screen and sheet: enchanters send people to sleep.")}
        checked={party.family}
        onChange={(family) => change({ family })}
      />
      <Toggle
        label={t("Ghosts")}
        hint={t("Those who are out guess the assassins and leave last words, and everyone votes for the best death.")}
        checked={party.ghosts}
        onChange={(ghosts) => change({ ghosts })}
      />
      <details>
        <summary>{hidden.length ? t("Hidden games ({count})", { count: hidden.length }) : t("Hidden games")}</summary>
        {config.games.map(({ id }) => (
          <Toggle
            key={id}
            label={t("Hide {game}", { game: titleOf(id) })}
            checked={hidden.includes(id)}
            onChange={(hide) => change({ hidden_games: hide ? [...hidden, id] : hidden.filter((game) => game !== id) })}
          />
        ))}
      </details>
      <p class="muted small">
        {t("For someone with no phone, or who would rather not be hunted, tap their name under Guests.")}
      </p>
    </Panel>
  );
}

export function GuestCare({ me, guest }: Pick<ConsoleProps, "me"> & { guest: string }) {
  const { run } = useAttempt();
  const toggle = (key: string, members: string[]) => ({
    checked: members.includes(guest),
    onChange: (on: boolean) => run(() => api("PATCH", `guests/${guest}`, { [key]: on })),
  });
  return (
    <div class="stack tight">
      <Toggle
        label={t("Referee")}
        hint={t(
          "Their own page gains a tab to run the round: start, pause, record, undo and unmask. It shows no secrets, so they can play.",
        )}
        {...toggle("referee", me.referees)}
      />
      <Toggle
        label={t("No phone")}
        hint={t("They see their card at the desk, and their first look raises no alarm.")}
        {...toggle("no_phone", me.no_phone)}
      />
      <Toggle
        // Translators: a setting for a guest who is only ever dealt a noble's card.
        label={t("Noble only")}
        hint={t("Never dealt an ace or a jack. Only this console knows, so if you are playing, it gives you a hint.")}
        {...toggle("noble_only", me.noble_only)}
      />
      {me.own_personas.includes(guest) && (
        <button onClick={() => run(() => api("DELETE", `guests/${guest}/persona`))}>
          {t("Strike the persona they wrote")}
        </button>
      )}
    </div>
  );
}
