/** Importing a guest list. Nobody is added until the host has seen the preview. */
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { config } from "../shared/config";
import { Problem } from "../shared/controls";
import { useAttempt } from "../shared/hooks";
import { Sheet } from "../shared/sheet";
import { toast } from "../shared/toast";
import type { ImportReply } from "../shared/wire";
import { counted } from "../shared/words";

const { max_bytes: MAX_BYTES, max_rows: MAX_ROWS, encodings: ENCODINGS } = config.guest_list;

const PASTED = "utf-8";

interface Source {
  data: Blob;
  column?: string;
  encoding?: string;
}

function send({ data, ...choices }: Source, preview: boolean): Promise<ImportReply> {
  const query = new URLSearchParams({ preview: preview ? "1" : "0", ...choices });
  // One byte over the limit gets the server's refusal, and a film picked by mistake is not sent whole.
  return api<ImportReply>("POST", `guests/import?${query}`, data.slice(0, MAX_BYTES + 1));
}

function Preview({ found }: { found: ImportReply }) {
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
  const [found, setFound] = useState<ImportReply | null>(null);
  const { busy, problem, run } = useAttempt("inline");
  const preview = (from: Source) =>
    run(async () => {
      setSource(from);
      // A preview that is on screen must not outlive the reading that it was of.
      const reply = await send(from, true).catch((error) => {
        setFound(null);
        throw error;
      });
      setFound(reply);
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
        {found.encoding && source.data instanceof File && (
          <label class="field">
            Alphabet
            <select
              value={source.encoding ?? found.encoding}
              disabled={busy}
              onChange={(event) => preview({ data: source.data, encoding: event.currentTarget.value })}
            >
              {Object.entries(ENCODINGS).map(([encoding, name]) => (
                <option key={encoding} value={encoding}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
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
      <button
        class="primary"
        disabled={busy || !text.trim()}
        onClick={() => preview({ data: new Blob([text]), encoding: PASTED })}
      >
        Preview
      </button>
      <label class="field">
        Or choose a file: Excel, CSV or text, up to {MAX_BYTES >> 20} MB and {MAX_ROWS.toLocaleString("en")} rows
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
