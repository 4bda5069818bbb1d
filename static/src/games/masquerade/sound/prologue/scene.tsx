/** The prologue, on the TV. */
import { t } from "../../../../shared/i18n";
import { Headline } from "../../../../shared/tv/headline";
import { useShrunk } from "../../../../shared/tv/shrink";
import type { PartyView } from "../../../../shared/wire";
import { Tableau } from "./tableaux";
import { useVerse, verses } from "./verses";

export function Prologue({ party }: { party: PartyView }) {
  const verse = useVerse(party.tv) ?? 0;
  const box = useShrunk<HTMLDivElement>((words) => words.scrollHeight > words.clientHeight);
  return (
    <div class="scene prologue">
      <Headline words={() => t("The story so far")} />
      <Tableau key={verse} verse={verse} host={party.host_title} />
      <div class="verse" ref={box}>
        <p role="status">
          <span key={verse}>{verses(party)[verse]}</span>
        </p>
      </div>
    </div>
  );
}
