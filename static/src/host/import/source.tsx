/** Importing a guest list: pasting or choosing it. Nobody is added until the host has seen the preview. */
import { useState } from "preact/hooks";
import { config } from "../../shared/config";
import { FileField } from "../../shared/console/file-field";
import { type ConsoleProps, SheetPrompt } from "../../shared/console/parts";
import { Problem } from "../../shared/controls";
import { useDraft } from "../../shared/draft";
import { useAttempt } from "../../shared/hooks";
import { inContext, t } from "../../shared/i18n";
import { Sheet } from "../../shared/sheet";
import { Preview } from "./preview";
import { type Found, read, type Source } from "./read";

const { max_bytes: MAX_BYTES, max_rows: MAX_ROWS } = config.guest_list;

export function ImportSheet({ party, onClose }: Pick<ConsoleProps, "party"> & { onClose(): void }) {
  const [text, setText, discardText] = useDraft("guest-list", "");
  const [shown, setShown] = useState<{ source: Source; found: Found } | null>(null);
  const { busy, problem, run } = useAttempt("inline");
  const preview = (source: Source) => run(async () => setShown({ source, found: await read(source) }));

  if (shown) {
    const done = () => {
      if (!(shown.source.data instanceof File)) discardText();
      onClose();
    };
    return (
      <Preview
        // Ticks and answers are about one sheet, in one alphabet.
        key={`${shown.found.sheet.plan.sheet} ${shown.found.encoding}`}
        {...{ ...shown, party, busy, problem, run, onClose }}
        onRead={preview}
        onBack={() => run(async () => setShown(null))}
        onDone={done}
      />
    );
  }
  return (
    <Sheet title={t("Import a list")} onClose={onClose}>
      <label class="field">
        {t("Paste names, an email's To line, or cells from a spreadsheet")}
        <textarea
          rows={4}
          dir="auto"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button
        class="primary"
        disabled={busy || !text.trim()}
        onClick={() => preview({ data: new Blob([text]), plan: {}, encoding: "utf-8" })}
      >
        {t(inContext("button", "Preview"))}
      </button>
      <FileField
        label={t("Or choose a file: a spreadsheet, CSV, text or contacts, up to {megabytes} MB and {rows} rows", {
          megabytes: MAX_BYTES >> 20,
          rows: MAX_ROWS,
        })}
        maxBytes={MAX_BYTES}
        disabled={busy}
        onChoose={(data) => preview({ data, plan: {} })}
      />
      {problem && (
        <SheetPrompt>
          <Problem error={problem} />
        </SheetPrompt>
      )}
    </Sheet>
  );
}
