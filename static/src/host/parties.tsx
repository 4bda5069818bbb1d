/** Starting a new party, and reopening an old one. */
import { useState } from "preact/hooks";
import { isUnderWay, roundOf } from "../games/masquerade/round";
import { api } from "../shared/api";
import { Confirm, type ConsoleProps, Opens, Panel, TextField } from "../shared/console/parts";
import { useDraft } from "../shared/draft";
import { useFetched } from "../shared/hooks";
import { locale, plural, t, tx } from "../shared/i18n";
import type { PartyList, PartySummary } from "../shared/wire";
import { listed } from "../shared/words";

function summaryOf({ started, guests, rounds }: PartySummary): string {
  const facts = [
    new Date(started).toLocaleDateString(locale(), { dateStyle: "medium" } as Intl.DateTimeFormatOptions),
    t(plural("{count} guest", "{count} guests"), { count: guests }),
    t(plural("{count} round", "{count} rounds"), { count: rounds }),
  ];
  return listed(facts, "commas");
}

export function Parties({ live, party }: ConsoleProps) {
  const [name, setName, discardName] = useDraft("new-party", "");
  const [reopening, setReopening] = useState<PartySummary | null>(null);
  const others = useFetched<PartyList>("parties", party.id)?.parties.filter(({ id }) => id !== party.id) ?? [];
  const putAway = (
    <>
      <p>
        {tx("{party} is kept, and you can reopen it here. Until then its links, slips and TV address do not work.", {
          party: <bdi>{party.name}</bdi>,
        })}
      </p>
      {isUnderWay(roundOf(live)) && <p class="problem">{t("A round is under way. Its players will be cut off.")}</p>}
    </>
  );
  const start = async () => {
    await api("POST", "parties", name.trim() ? { name } : {});
    discardName();
    location.hash = "guests";
  };
  return (
    <Panel title={t("Other parties")}>
      <Opens label={t("Start a new party")}>
        {(close) => (
          <Confirm title={t("Start a new party?")} yes={t("Start it")} work={start} onClose={close}>
            <TextField label={t("Its name")} value={name} onChange={setName} />
            {putAway}
          </Confirm>
        )}
      </Opens>
      <ul class="plain-list stack">
        {others.map((other) => (
          <li key={other.id} class="row">
            <p class="grow">
              <bdi>{other.name}</bdi>
              <span class="title muted small">{summaryOf(other)}</span>
            </p>
            <button aria-label={t("Reopen {party}", { party: other.name })} onClick={() => setReopening(other)}>
              {t("Reopen")}
            </button>
          </li>
        ))}
      </ul>
      {reopening && (
        <Confirm
          title={t("Reopen that party?")}
          yes={t("Reopen it")}
          work={() => api("POST", `parties/${reopening.id}/open`)}
          onClose={() => setReopening(null)}
        >
          {putAway}
        </Confirm>
      )}
    </Panel>
  );
}
