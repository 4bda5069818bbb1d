/** The console's controls for the music, the herald and the bells. */
import { useEffect, useRef, useState } from "preact/hooks";
import { api, type ApiError } from "../../../../shared/api";
import { type ConsoleProps, Opens, Panel } from "../../../../shared/console/parts";
import { Choice, Toggle } from "../../../../shared/controls";
import { inContext, msg, t } from "../../../../shared/i18n";
import { Sheet } from "../../../../shared/sheet";
import { toast } from "../../../../shared/toast";
import type { Music, SoundView } from "../../../../shared/wire";
import { PlayOn, SoundCheck } from "./check";
import { MusicFiles } from "./files";

// Changes go one after another. A slider moved by the keyboard sends several, and the last must win.
let sending = Promise.resolve(true);

function change(part: Partial<SoundView>): Promise<boolean> {
  const refused = (error: ApiError) => {
    toast(error.message);
    return false;
  };
  return (sending = sending.then(() => api("PATCH", "sound", part).then(() => true, refused)));
}

const LEVELS = {
  music_level: { label: msg("Music"), name: inContext("loudness", "Music level") },
  herald_level: { label: msg("Herald"), name: inContext("loudness", "Herald level") },
  bells_level: { label: msg("Bells"), name: inContext("loudness", "Bells level") },
};

function Level({ field, sound }: { field: keyof typeof LEVELS; sound: SoundView }) {
  const { label, name } = LEVELS[field];
  const saved = sound[field];
  const [value, setValue] = useState(saved);
  const unanswered = useRef(0);
  useEffect(() => {
    if (!unanswered.current) setValue(saved);
  }, [saved]);
  const send = async (level: number) => {
    unanswered.current++;
    if (!(await change({ [field]: level }))) setValue(saved);
    unanswered.current--;
  };
  return (
    <label class="level" data-repeats>
      <span>{t(label)}</span>
      <input
        type="range"
        step={5}
        value={value}
        aria-label={t(name)}
        onInput={(event) => setValue(event.currentTarget.valueAsNumber)}
        onChange={(event) => send(event.currentTarget.valueAsNumber)}
      />
      <span class="muted" aria-hidden="true">
        {value}
      </span>
    </label>
  );
}

/** Under Set up, the test is a row of the laptop's check instead. */
function Controls({ withTest, ...props }: ConsoleProps & { withTest?: boolean }) {
  const { sound } = props.party;
  return (
    <>
      <div>
        {sound.music !== "off" && <Level field="music_level" sound={sound} />}
        {sound.herald && <Level field="herald_level" sound={sound} />}
        <Level field="bells_level" sound={sound} />
      </div>
      <PlayOn {...props} />
      {withTest && <SoundCheck {...props} />}
      <Toggle
        label={t("The herald")}
        hint={t("Calls out each death, arrest and result, with a caption on the TV.")}
        checked={sound.herald}
        onChange={(herald) => change({ herald })}
      />
      <Choice<Music>
        label={t("Music")}
        value={sound.music}
        choices={[
          ["waltz", t("The waltz")],
          ["files", t("My own files")],
          ["off", t("No music")],
        ]}
        onChange={(music) => change({ music })}
      />
      {sound.music === "files" && <MusicFiles {...props} />}
    </>
  );
}

export function SoundPanel(props: ConsoleProps) {
  return (
    <Panel title={t("Sound")}>
      <Controls {...props} />
    </Panel>
  );
}

/** The same, without leaving the round. */
export function SoundButton(props: ConsoleProps) {
  return (
    <Opens label={t("Sound and levels")} class="sound-opener">
      {(close) => (
        <Sheet title={t("Sound")} onClose={close}>
          <Controls {...props} withTest />
        </Sheet>
      )}
    </Opens>
  );
}
