/** Importing a guest list. Nobody is added until the host has seen the preview. */
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { Problem } from "../shared/controls";
import { useAttempt } from "../shared/hooks";
import { Sheet } from "../shared/sheet";
import { toast } from "../shared/toast";
import { counted } from "../shared/words";

// The server names the limit. This only stops a film, picked by mistake, from being sent whole.
const MAX_SENT_BYTES = 2 ** 20 + 1;

interface Found {
  guests: { name: string; line: number }[];
  skipped: { line: number; reason: string }[];
  notes: string[];
}

interface Source {
  data: Blob;
  column?: string;
}

function send({ data, column }: Source, preview: boolean): Promise<Found> {
  const query = new URLSearchParams({ preview: preview ? "1" : "0", ...(column === undefined ? {} : { column }) });
  return api<Found>("POST", `guests/import?${query}`, data.slice(0, MAX_SENT_BYTES));
}

function Preview({ found }: { found: Found }) {
  return (
    <>
      {found.notes.map((note) => (
        <p key={note} class="panel lit small">
          {note}
        </p>
      ))}
      {found.skipped.length > 0 && (
        <section class="stack tight">
          <h3>{counted(found.skipped.length, "line")} skipped</h3>
          <ul class="plain-list small">
            {found.skipped.map(({ line, reason }, place) => (
              <li key={place}>
                <span class="muted">Line {line}:</span> {reason}
              </li>
            ))}
          </ul>
        </section>
      )}
      <section class="stack tight">
        <h3>{counted(found.guests.length, "new guest")}</h3>
        <ul class="plain-list chips">
          {found.guests.map(({ name }) => (
            <li key={name}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

export function ImportSheet({ onClose }: { onClose(): void }) {
  const [text, setText] = useState("");
  const [source, setSource] = useState<Source | null>(null);
  const [found, setFound] = useState<Found | null>(null);
  const { busy, problem, run } = useAttempt("inline");
  const preview = (from: Source) =>
    run(async () => {
      setSource(from);
      setFound(await send(from, true));
    });
  const startAgain = () => run(async () => setFound(null));
  const choices = problem?.details.choices as string[] | undefined;

  if (source && found) {
    const add = async () => {
      toast(`${counted((await send(source, false)).guests.length, "guest")} added.`);
      onClose();
    };
    return (
      <Sheet title="Is this right?" onClose={onClose}>
        <div class="pair">
          <button onClick={startAgain}>Go back</button>
          <button class="primary" disabled={busy || !found.guests.length} onClick={() => run(add)}>
            Add {counted(found.guests.length, "guest")}
          </button>
        </div>
        <Problem error={problem} />
        <Preview found={found} />
      </Sheet>
    );
  }
  if (source && choices) {
    return (
      <Sheet title="Where are the names?" onClose={onClose}>
        <p>{problem?.message}</p>
        {choices.map((column) => (
          <button key={column} onClick={() => preview({ ...source, column })}>
            {column}
          </button>
        ))}
        <button class="quiet" onClick={startAgain}>
          Go back
        </button>
      </Sheet>
    );
  }
  return (
    <Sheet title="Import a list" onClose={onClose}>
      <label class="field">
        Paste names, or cells from a spreadsheet
        <textarea
          rows={6}
          dir="auto"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button class="primary" disabled={busy || !text.trim()} onClick={() => preview({ data: new Blob([text]) })}>
        Preview
      </button>
      <label class="field">
        Or choose a file: Excel, CSV or text, up to 1 MB and 2,000 rows
        <input
          type="file"
          onChange={({ currentTarget: input }) => {
            const data = input.files?.[0];
            // Emptied, so that the same file can be chosen again once it is mended.
            if (data) preview({ data }).then(() => (input.value = ""));
          }}
        />
      </label>
      <Problem error={problem} />
    </Sheet>
  );
}
