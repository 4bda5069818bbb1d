/** The Gazette, the night's picture and a guest's own, each to look at and to save. */
import { useState } from "preact/hooks";
import { api, apiBlob, sheetAddress } from "../../../shared/api";
import { useAttempt } from "../../../shared/hooks";
import { inContext, language, msg, t } from "../../../shared/i18n";
import { fileName, saveFile } from "../../../shared/save-file";
import { Sheet } from "../../../shared/sheet";
import type { PartyView } from "../../../shared/wire";
import type { Ball } from "../wire";
import { nightPicture } from "./night-picture";
import { ownPicture } from "./own-picture";
import { Making, ShownPicture, useMade } from "./shown";
import type { Keepsake } from "./wire";

async function make() {
  const night = await api<Keepsake>("GET", "keepsake");
  const played = night.totals.rounds + night.totals.games > 0;
  return {
    unfinished: night.unfinished,
    own: played && night.own && (await ownPicture(night, night.own)),
    night: played && (await nightPicture(night)),
  };
}

function Gazette({ party }: { party: PartyView }) {
  const { busy, run } = useAttempt();
  // Translators: a file's name.
  const name = fileName(t("Gazette of {party}", { party: party.name }), "html");
  const save = async () => saveFile(await apiBlob("gazette.html"), name);
  return (
    <>
      <h3 class="centred">{t("The Midnight Gazette")}</h3>
      <p class="centred">{t("Each round's story, who was who, the honours and the score.")}</p>
      <a class="button" href={sheetAddress(`gazette/${party.code}`)} target="_blank" rel="noopener">
        {t("Read or print it")}
      </a>
      <button class="primary" disabled={busy} onClick={() => run(save)}>
        {t("Save the Gazette")}
      </button>
      <p class="muted small centred">
        {t("Save it before you leave this Wi-Fi. It is one file, and needs no internet.")}
      </p>
    </>
  );
}

const TABS = { own: inContext("your own picture", "Yours"), night: msg("The night"), gazette: msg("Gazette") };
type Tab = keyof typeof TABS;

interface Props {
  party: PartyView;
  /** Not the live state, as importing round.ts here would add a file to a phone's first load. */
  ball: Ball | undefined;
  onClose(): void;
}

export function KeepsakeSheet({ party, ball, onClose }: Props) {
  // Not at every vote or confession, or the picture would change under a finger that is saving it.
  const making = useMade(
    make,
    JSON.stringify([ball?.phase === "unmasked" && ball.awards.length > 0, ball?.ghosts, language()]),
  );
  const { made } = making;
  const [picked, setPicked] = useState<Tab | null>(null);
  const tabs = (Object.keys(TABS) as Tab[]).filter((tab) => tab === "gazette" || made?.[tab]);
  const tab = picked ?? tabs[0];
  const picture = tab && tab !== "gazette" && made?.[tab];
  return (
    <Sheet title={t("To keep")} tall onClose={onClose}>
      {!made && <Making {...making} />}
      {tabs.length > 1 && (
        <div class="choice" role="group" aria-label={t("What to keep")}>
          {tabs.map((each) => (
            <button key={each} aria-pressed={each === tab} onClick={() => setPicked(each)}>
              {t(TABS[each])}
            </button>
          ))}
        </div>
      )}
      {made?.unfinished && (
        <p class="muted small centred">{t("The last round's honours are added when the TV shows them.")}</p>
      )}
      {picture ? <ShownPicture picture={picture} /> : made && <Gazette party={party} />}
    </Sheet>
  );
}
