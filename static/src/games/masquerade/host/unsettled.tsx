import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { withBadge } from "../../../shared/badge";
import { Panel } from "../../../shared/console/parts";
import { t, tx } from "../../../shared/i18n";
import { ArresterSheet, arrestIn, toSettle } from "../arrester-sheet";
import { actIn } from "../round";
import type { InRound } from "./props";

const muted = (words: ComponentChildren) => <span class="muted">{words}</span>;

/** Card-first arrests for which nobody has yet said who made them. */
export function UnsettledArrests({ round, nameOf }: InRound) {
  const [open, setOpen] = useState<{ entry: string; target: string } | null>(null);
  const arrests = toSettle(round);
  if (!arrests.length) return null;
  return (
    <Panel title={t("Who made these arrests?")}>
      <p class="muted small">
        {t("Play goes on meanwhile. It matters most for a wrong arrest, which puts a guard out.")}
      </p>
      <ul class="host-log plain-list stack tight">
        {arrests.map(({ entry, target, isLatest }) => (
          <li key={entry}>
            <p>
              {tx(
                arrestIn(round, entry)?.card
                  ? "<strong>{name}</strong> <span>was caught.</span>"
                  : isLatest
                    ? "<strong>{name}</strong> <span>was wrongly arrested.</span>"
                    : "<strong>{name}</strong> <span>was wrongly arrested earlier, too.</span>",
                { name: withBadge(target, nameOf(target)), span: muted },
              )}
            </p>
            <button
              aria-label={t("Say who arrested {name}", { name: nameOf(target) })}
              onClick={() => setOpen({ entry, target })}
            >
              {t("Say who")}
            </button>
          </li>
        ))}
      </ul>
      {open && (
        <ArresterSheet
          {...{ round, nameOf }}
          entry={open.entry}
          title={t("Who arrested them?")}
          send={(action) => actIn(round, action)}
          onClose={() => setOpen(null)}
        />
      )}
    </Panel>
  );
}
