/** Trouble that the host should hear of on every tab. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isUnderWay, roundOf } from "../games/masquerade/round";
import { Calls } from "../shared/calls";
import { worded } from "../shared/coded";
import type { ConsoleProps } from "../shared/console/parts";
import { plural, t, tx } from "../shared/i18n";
import { recall, remember } from "../shared/storage";
import { Moved } from "./moved";

const LOW_BATTERY_PERCENT = 20;

function ReadOnce({ name, children }: { name: string; children: ComponentChildren }) {
  const [read, setRead] = useState(() => recall(name) !== null);
  if (read) return null;
  const dismiss = () => {
    remember(name, "read");
    setRead(true);
  };
  return (
    <div class="panel">
      <div class="row">
        <p class="grow small">{children}</p>
        <button onClick={dismiss}>{t("OK")}</button>
      </div>
    </div>
  );
}

export function Warnings(props: ConsoleProps) {
  const { live, me, party } = props;
  const { battery_percent } = me.laptop;
  const a = (words: ComponentChildren) => <a href="#ready">{words}</a>;
  return (
    <div class="warnings stack" role="status">
      {me.disk_trouble_coded && (
        <p class="problem">
          {tx(
            // Translators: {cause} is a sentence with no full stop, such as "The laptop's disk is full".
            "<strong>The laptop cannot save.</strong> {cause}. Nothing new is recorded until it can, and nothing saved is lost. <a>Set up</a> says what to try.",
            { cause: worded(me.disk_trouble_coded), a },
          )}
        </p>
      )}
      {battery_percent !== null && battery_percent < LOW_BATTERY_PERCENT && (
        <p class="problem">{tx("<strong>The laptop's battery is low.</strong> Plug it in.")}</p>
      )}
      <Calls guests={me.calling} nameOf={props.nameOf} />
      <Moved {...props} />
      {me.unreadable.length > 0 && (
        <ReadOnce key={`${me.unreadable}`} name={`unreadable.${party.code}.${me.unreadable}`}>
          {t(
            plural(
              "{count} saved game could not be read. The party goes on, and the save file still holds it.",
              "{count} saved games could not be read. The party goes on, and the save file still holds them.",
            ),
            { count: me.unreadable.length },
          )}
        </ReadOnce>
      )}
      {me.stays_awake === false && isUnderWay(roundOf(live)) && (
        <ReadOnce name={`sleep.${party.code}`}>
          {tx(
            "<strong>The laptop may fall asleep,</strong> which pauses the round. <a>Set up</a> says how to stop that.",
            { a },
          )}
        </ReadOnce>
      )}
    </div>
  );
}
