/** Writing a pack, or changing one that is loaded. What is typed is kept until it is loaded or discarded. */
import { useState } from "preact/hooks";
import { Form, TextField } from "../../shared/console/parts";
import { useDraft } from "../../shared/draft";
import { useAttempt, useFetched } from "../../shared/hooks";
import { t } from "../../shared/i18n";
import { Sheet } from "../../shared/sheet";
import { preview, Refused } from "./pack-loading";
import { Preview, type Previewed, question } from "./pack-preview";
import type { PackText } from "./wire";

/** The keys are the format's own, in every language. */
function example(): PackText {
  // A translation may hold a sign that YAML reserves.
  const plain = (text: string) => (/^["'[{*&!|>%@`-]|[:#]/.test(text) ? JSON.stringify(text) : text);
  const lines = [
    "combat:",
    "  - attack:",
    // Translators: the name of an example card. Any short, funny kind of poem will do.
    `    - ${plain(t("Limerick"))}:`,
    `        action_text: ${plain(t("Make up a limerick. Whoever laughs loses 2 life."))}`,
    "equipment:",
    "  - head:",
    // Translators: the name of an example card, which is worn on the head.
    `    - ${plain(t("Lampshade"))}:`,
    "        icon: 💡",
    `        flavor_text: ${plain(t("It is that kind of party."))}`,
    "        effects:",
    "          - {do: armour, amount: 1}",
  ];
  // Translators: the name of an example pack of home-made cards.
  return { name: t("House cards"), text: `${lines.join("\n")}\n` };
}

interface Props {
  /** The name of the loaded pack to change, if this is not a new one. */
  editing?: string;
  onLoaded(): void;
  onClose(): void;
}

interface EditorProps extends Props {
  start: PackText;
  previewed: Previewed | null;
  onPreview(previewed: Previewed | null): void;
}

function Editor({ start, editing, previewed, onPreview, onLoaded, onClose }: EditorProps) {
  const [{ name, text }, setDraft, discard] = useDraft(`pack/${editing ?? ""}`, start);
  const [asking, setAsking] = useState(false);
  const { busy, problem, run } = useAttempt("inline");
  const change = (part: Partial<PackText>) => {
    setAsking(false);
    setDraft({ name, text, ...part });
  };
  const show = () =>
    run(async () => {
      setAsking(false);
      const data = new Blob([text]);
      onPreview({ pack: await preview(name, data), data });
    });
  const finish = () => {
    discard();
    onLoaded();
    onClose();
  };
  const startAgain = () => {
    setAsking(false);
    discard();
  };
  if (previewed) return <Preview {...previewed} back={t("Back")} onBack={() => onPreview(null)} onLoaded={finish} />;
  return (
    <Form onSubmit={show}>
      <TextField label={t("Name")} value={name} onChange={(name) => change({ name })} />
      <label class="field">
        {t("Cards, in YAML")}
        <textarea
          rows={12}
          spellcheck={false}
          autocapitalize="off"
          wrap="off"
          value={text}
          onInput={(event) => change({ text: event.currentTarget.value })}
        />
      </label>
      <Refused error={problem} />
      <div class="sheet-foot stack tight">
        {asking && <p role="alert">{t("Throw away what you have typed?")}</p>}
        {asking ? (
          <div key="asking" class="pair">
            <button type="button" onClick={() => setAsking(false)}>
              {t("Cancel")}
            </button>
            <button type="button" class="danger" onClick={startAgain}>
              {t("Throw it away")}
            </button>
          </div>
        ) : (
          <div class="pair">
            {(name !== start.name || text !== start.text) && (
              <button type="button" onClick={() => setAsking(true)}>
                {t("Discard changes")}
              </button>
            )}
            <button class="primary" disabled={busy}>
              {t("See the cards")}
            </button>
          </div>
        )}
      </div>
    </Form>
  );
}

export function PackEditor(props: Props) {
  const { editing, onClose } = props;
  const loaded = useFetched<PackText>(editing ? `packs/text?name=${encodeURIComponent(editing)}` : null);
  const start = editing ? loaded : example();
  const [previewed, setPreviewed] = useState<Previewed | null>(null);
  const title = editing ? t("Edit {name}", { name: editing }) : t("Write a pack");
  return (
    <Sheet title={previewed ? question(previewed.pack) : title} onClose={onClose}>
      {start ? (
        <Editor {...props} start={start} previewed={previewed} onPreview={setPreviewed} />
      ) : (
        <p role="status">{t("Fetching the pack…")}</p>
      )}
    </Sheet>
  );
}
