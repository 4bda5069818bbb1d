/** The unmasked rounds of the night, each a tap away. */
import { useState } from "preact/hooks";
import { type ConsoleProps, Panel } from "../../../shared/console/parts";
import { useFetched } from "../../../shared/hooks";
import { t } from "../../../shared/i18n";
import { Sheet } from "../../../shared/sheet";
import type { Score } from "../../../shared/wire";
import { asSentence, type NameOf, sentences } from "../../../shared/words";
import { roundOf, type RoundView, stillUnmasking } from "../round";
import { Story } from "../story";
import { resultWords } from "../words";
import { LastWords } from "./last-words";

function PastRound({ id, title, nameOf, onClose }: { id: string; title: string; nameOf: NameOf; onClose(): void }) {
  const [strikes, setStrikes] = useState(0);
  const round = useFetched<RoundView>(`tables/${id}`, strikes);
  const ball = round?.public;
  return (
    <Sheet title={title} tall onClose={onClose}>
      {round && ball?.result ? (
        <>
          <p>{sentences(asSentence(resultWords(ball.result)[0]), resultWords(ball.result)[1])}</p>
          <Story ball={ball} nameOf={nameOf} pace="whole" />
          <LastWords round={round} nameOf={nameOf} onStruck={() => setStrikes(strikes + 1)} />
        </>
      ) : (
        <p role="status">{t("One moment…")}</p>
      )}
      <button onClick={onClose}>{t("Done")}</button>
    </Sheet>
  );
}

export function PastRounds({ live, party, nameOf, score }: ConsoleProps & { score: Score }) {
  const [opened, setOpened] = useState<string | null>(null);
  const hushed = stillUnmasking(roundOf(live));
  const past = score.results.filter(({ table, winner }) => winner && !(hushed && table === party.round));
  // An abandoned round has no result, and uses up no number.
  const numbered = (id: string) => ({ number: past.findIndex(({ table }) => table === id) + 1 });
  if (!past.length) return null;
  return (
    <Panel title={t("Past rounds")}>
      {past.map(({ table, winner }) => (
        <button key={table} onClick={() => setOpened(table)}>
          {t(winner === "red" ? "Round {number}: red won" : "Round {number}: black won", numbered(table))}
        </button>
      ))}
      {opened && (
        <PastRound
          id={opened}
          title={t("Round {number}", numbered(opened))}
          nameOf={nameOf}
          onClose={() => setOpened(null)}
        />
      )}
    </Panel>
  );
}
