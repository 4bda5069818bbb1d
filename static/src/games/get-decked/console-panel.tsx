/** Home-made cards for Get Decked: loading, removing and printing packs. */
import { useMemo, useState } from "preact/hooks";
import { api, sheetAddress } from "../../shared/api";
import { FileField } from "../../shared/console/file-field";
import { Confirm, type ConsoleProps, NewTab, Opens, Panel } from "../../shared/console/parts";
import { useAttempt, useFetched } from "../../shared/hooks";
import { inContext, language, msg, t } from "../../shared/i18n";
import { Sheet } from "../../shared/sheet";
import { CONSTANTS } from "./constants";
import { PackEditor } from "./pack-editor";
import { address, notesLabel, preview, Refused, Remarks, sizeOf } from "./pack-loading";
import { Preview, type Previewed, question } from "./pack-preview";
import type { PackList } from "./wire";

const DECKS_OF = {
  human: msg("The human’s decks"),
  octopode: msg("The octopode’s decks"),
  spider: msg("The spider’s decks"),
  centaur: msg("The centaur’s decks"),
};

const nameOf = (file: File) =>
  Array.from(file.name.replace(/(.)\.\w+$/, "$1"))
    .slice(0, CONSTANTS.max_name_letters)
    .join("");

export default function Packs({ party }: ConsoleProps) {
  const [version, setVersion] = useState({});
  const { busy, problem, run } = useAttempt("inline");
  // The server words the notes, so they are fetched again in a new language.
  const tag = language();
  const edition = useMemo(() => ({ version, tag }), [version, tag]);
  const packs = useFetched<PackList>("packs", edition)?.packs ?? [];
  const refresh = () => setVersion({});
  const printed = (query: string) => sheetAddress(`print/cards/${party.code}${query}`);
  const [chosen, setChosen] = useState<Previewed | null>(null);
  const onFile = (data: File) => run(async () => setChosen({ pack: await preview(nameOf(data), data), data }));
  // Running the refresh clears any refusal of an earlier file.
  const onLoaded = () => run(async () => refresh());
  return (
    <Panel title={t("Card packs")}>
      <p class="muted">
        {t("Home-made cards for Get Decked. Players can mix them in at any table that starts from now on.")}
      </p>
      {packs.map(({ name, notes, ...size }) => (
        <div key={name} class="panel stack tight">
          <h3>{name}</h3>
          <p class="small">{sizeOf(size)}</p>
          {notes.length > 0 && (
            <details>
              <summary>{notesLabel(notes.length)}</summary>
              <Remarks remarks={notes} />
            </details>
          )}
          <div class="pair">
            <Opens label={t("Edit")}>
              {(close) => <PackEditor editing={name} onLoaded={onLoaded} onClose={close} />}
            </Opens>
            <NewTab href={printed(`?pack=${encodeURIComponent(name)}`)}>{t("Print")}</NewTab>
            <Opens label={t("Remove")}>
              {(close) => (
                <Confirm
                  title={t("Remove {name}?", { name })}
                  yes={t(inContext("card pack", "Remove it"))}
                  danger
                  work={() => api("DELETE", address(name)).then(refresh)}
                  onClose={close}
                >
                  <p>
                    {t(
                      "Games under way keep their cards. Saved decks that hold its cards cannot be played until it is loaded again.",
                    )}
                  </p>
                </Confirm>
              )}
            </Opens>
          </div>
        </div>
      ))}
      <FileField
        label={t("Load a pack from a YAML file")}
        maxBytes={CONSTANTS.max_pack_bytes}
        disabled={busy}
        onChoose={onFile}
      />
      {busy && <p role="status">{t("Reading the pack…")}</p>}
      <Refused error={problem} />
      {chosen && (
        <Sheet title={question(chosen.pack)} onClose={() => setChosen(null)}>
          <Preview
            {...chosen}
            back={t("Cancel")}
            onBack={() => setChosen(null)}
            onLoaded={() => {
              setChosen(null);
              refresh();
            }}
          />
        </Sheet>
      )}
      <Opens label={t("Write a pack here")}>{(close) => <PackEditor onLoaded={onLoaded} onClose={close} />}</Opens>
      <details>
        <summary>{t("Print and play")}</summary>
        <div class="pair">
          <NewTab href={printed("")}>{t("The core set")}</NewTab>
          {CONSTANTS.species.map((species) => (
            <NewTab key={species} href={printed(`?decks=${species}`)}>
              {t(DECKS_OF[species])}
            </NewTab>
          ))}
        </div>
      </details>
    </Panel>
  );
}
