/** The night's score, its past rounds, and the exports. */
import { useState } from "preact/hooks";
import { Scoreboard, useScore } from "../games/masquerade/score";
import { Story } from "../games/masquerade/story";
import type { Round } from "../games/masquerade/types";
import { resultWords } from "../games/masquerade/words";
import { apiBlob } from "../shared/api";
import { useAttempt, useFetched } from "../shared/hooks";
import { Sheet } from "../shared/sheet";
import type { NameOf } from "../shared/words";
import { Parties } from "./parties";
import { Columns, type Evening, Panel } from "./parts";
import { stillUnmasking } from "./unmasking";

const DOWNLOAD_MS = 60_000;

async function download(format: string, name: string): Promise<void> {
  const href = URL.createObjectURL(await apiBlob(`export.${format}`));
  Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

function PastRound({ id, title, nameOf, onClose }: { id: string; title: string; nameOf: NameOf; onClose(): void }) {
  const ball = useFetched<Round>(`tables/${id}`)?.public;
  return (
    <Sheet title={title} tall onClose={onClose}>
      {ball?.result ? (
        <>
          <p>{resultWords(ball.result).join(". ")}</p>
          <Story ball={ball} nameOf={nameOf} whole />
        </>
      ) : (
        <p role="status">One moment…</p>
      )}
      <button onClick={onClose}>Done</button>
    </Sheet>
  );
}

export function ScoreTab(evening: Evening) {
  const { live, party, round, nameOf } = evening;
  const [opened, setOpened] = useState<string | null>(null);
  const { busy, run } = useAttempt();
  const score = useScore(live);
  const hushed = stillUnmasking(round);
  const rounds = party.tables.filter(({ game }) => game === "masquerade").map(({ id }) => id);
  const titleOf = (id: string) => `Round ${rounds.indexOf(id) + 1}`;
  const past = score?.results.filter(({ table, winner }) => winner && !(hushed && table === party.round)) ?? [];
  const save = (format: string) => run(() => download(format, `masquerade-${party.id.slice(1)}`));
  return (
    <>
      <Columns>
        <Panel title="The night's score">
          {hushed ? (
            <p class="muted">It would give away the unmasking, so it is back when that is done.</p>
          ) : (
            score && <Scoreboard score={score} />
          )}
        </Panel>
        <>
          {past.length > 0 && (
            <Panel title="Past rounds">
              {past.map(({ table, winner }) => (
                <button key={table} onClick={() => setOpened(table)}>
                  {titleOf(table)}: {winner} won
                </button>
              ))}
            </Panel>
          )}
          <Panel title="Keep a copy">
            <div class="pair">
              <button disabled={busy} onClick={() => save("csv")}>
                Export CSV
              </button>
              <button disabled={busy} onClick={() => save("json")}>
                Export JSON
              </button>
            </div>
            <p class="muted small">CSV opens in a spreadsheet. A round in play exports nothing hidden.</p>
          </Panel>
          {!party.rehearsal && <Parties {...evening} />}
        </>
      </Columns>
      {opened && <PastRound id={opened} title={titleOf(opened)} nameOf={nameOf} onClose={() => setOpened(null)} />}
    </>
  );
}
