/** Home-made cards for Get Decked: loading, removing and printing packs. */
import { useState } from "preact/hooks";
import { api, type ApiError, root } from "../../shared/api";
import { Confirm, type ConsoleProps, Form, NewTab, Opens, Panel, TextField } from "../../shared/console/parts";
import { Problem } from "../../shared/controls";
import { useAttempt, useFetched } from "../../shared/hooks";
import { Sheet } from "../../shared/sheet";
import { counted } from "../../shared/words";
import { CONSTANTS } from "./constants";
import type { PackList, Remark } from "./wire";

const EXAMPLE = `combat:
  - attack:
    - Limerick:
        action_text: Make up a limerick. Whoever laughs loses 2 life.
equipment:
  - head:
    - Lampshade:
        icon: 💡
        flavor_text: It is that kind of party.
        effects:
          - {do: armour, amount: 1}
`;

const address = (name: string) => `packs?name=${encodeURIComponent(name)}`;
// One byte over the limit gets the server's refusal, and a film picked by mistake is not sent whole.
const load = (name: string, data: Blob) => api("POST", address(name), data.slice(0, CONSTANTS.max_pack_bytes + 1));

function Remarks({ remarks }: { remarks: Remark[] }) {
  return (
    <ul class="plain-list stack tight small">
      {remarks.map(({ line, card, message }, place) => (
        <li key={place}>
          <b>
            Line {line}
            {card && `, ${card}`}:
          </b>{" "}
          {message}
        </li>
      ))}
    </ul>
  );
}

function Refused({ error }: { error: ApiError | null }) {
  const problems = error?.details.problems as Remark[] | undefined;
  if (!problems) return <Problem error={error} />;
  return (
    <div class="problem stack tight" role="alert">
      <p>The pack was not loaded. Fix this, then try again:</p>
      <Remarks remarks={problems} />
    </div>
  );
}

function WriteSheet({ taken, onLoaded, onClose }: { taken: string[]; onLoaded(): void; onClose(): void }) {
  const [name, setName] = useState("House cards");
  const [text, setText] = useState(EXAMPLE);
  const { busy, problem, run } = useAttempt("inline");
  const submit = async () => {
    if (!(await run(() => load(name, new Blob([text]))))) return;
    onLoaded();
    onClose();
  };
  return (
    <Sheet title="Write a pack" onClose={onClose}>
      <Form onSubmit={submit}>
        <TextField label="Name" value={name} onChange={setName} />
        <label class="field">
          Cards, in YAML
          <textarea
            rows={12}
            spellcheck={false}
            autocapitalize="off"
            wrap="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Refused error={problem} />
        <button class="primary" disabled={busy}>
          {taken.includes(name.trim()) ? "Replace the pack of that name" : "Load these cards"}
        </button>
      </Form>
    </Sheet>
  );
}

export default function Packs({ party }: ConsoleProps) {
  const [version, setVersion] = useState({});
  const { busy, problem, run } = useAttempt("inline");
  const packs = useFetched<PackList>("packs", version)?.packs ?? [];
  const refresh = () => setVersion({});
  const printed = (query: string) => `${root}print/cards/${party.code}${query}`;
  const onFile = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    await run(() =>
      load(
        Array.from(file.name.replace(/(.)\.\w+$/, "$1"))
          .slice(0, CONSTANTS.max_name_letters)
          .join(""),
        file,
      ),
    );
    // Emptied, so that the same file can be chosen again once it is mended.
    input.value = "";
    refresh();
  };
  return (
    <Panel title="Card packs">
      <p class="muted">Home-made cards for Get Decked. Players can mix them in at any table that starts from now on.</p>
      {packs.map(({ name, cards, by_agreement: agreed, notes }) => (
        <div key={name} class="panel stack tight">
          <h3>{name}</h3>
          <p class="small">
            {counted(cards, "card")}
            {agreed > 0 && `, ${agreed} carried out by agreement`}
          </p>
          {notes.length > 0 && (
            <details>
              <summary>{counted(notes.length, "field")} ignored</summary>
              <Remarks remarks={notes} />
            </details>
          )}
          <div class="pair">
            <NewTab href={printed(`?pack=${encodeURIComponent(name)}`)}>Print</NewTab>
            <Opens label="Remove">
              {(close) => (
                <Confirm
                  title={`Remove ${name}?`}
                  yes="Remove it"
                  danger
                  work={() => api("DELETE", address(name)).then(refresh)}
                  onClose={close}
                >
                  <p>Games under way keep their cards.</p>
                </Confirm>
              )}
            </Opens>
          </div>
        </div>
      ))}
      <label class="field">
        Load a pack from a YAML file
        <input type="file" disabled={busy} onChange={(event) => onFile(event.currentTarget)} />
      </label>
      <Refused error={problem} />
      {/* Running the refresh clears any refusal of an earlier file. */}
      <Opens label="Write a pack here">
        {(close) => (
          <WriteSheet
            taken={packs.map(({ name }) => name)}
            onLoaded={() => run(async () => refresh())}
            onClose={close}
          />
        )}
      </Opens>
      <details>
        <summary>Print and play</summary>
        <div class="pair">
          <NewTab href={printed("")}>The core set</NewTab>
          {CONSTANTS.species.map((species) => (
            <NewTab key={species} href={printed(`?decks=${species}`)}>
              The {species}’s decks
            </NewTab>
          ))}
        </div>
      </details>
    </Panel>
  );
}
