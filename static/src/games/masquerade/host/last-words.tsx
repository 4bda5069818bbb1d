import { useState } from "preact/hooks";
import { Confirm } from "../../../shared/console/parts";
import { inContext, t, tx } from "../../../shared/i18n";
import type { NameOf } from "../../../shared/words";
import { actIn, type RoundView } from "../round";

/** Folded away, so that a host who plays can leave them for the TV. */
export function LastWords({ round, nameOf, onStruck }: { round: RoundView; nameOf: NameOf; onStruck?(): void }) {
  const [striking, setStriking] = useState<string | null>(null);
  const all = Object.entries(round.last_words ?? {});
  if (!all.length) return null;
  return (
    <details>
      <summary>{t("Check the last words ({count})", { count: all.length })}</summary>
      <ul class="host-log plain-list stack tight">
        {all.map(([player, words]) => (
          <li key={player}>
            <p>{tx("<strong>{name}:</strong> {words}", { name: nameOf(player), words: <q dir="auto">{words}</q> })}</p>
            <button
              class="quiet"
              aria-label={t(inContext("delete", "Strike: {name}"), { name: nameOf(player) })}
              onClick={() => setStriking(player)}
            >
              {t(inContext("delete", "Strike"))}
            </button>
          </li>
        ))}
      </ul>
      {striking && (
        <Confirm
          title={t("Strike these words?")}
          yes={t("Strike them")}
          danger
          work={() => actIn(round, { type: "strike", player: striking }).then(onStruck)}
          onClose={() => setStriking(null)}
        >
          <p>
            {t("The last words of {name} leave the TV, the phones and the Gazette for good.", {
              name: nameOf(striking),
            })}
          </p>
        </Confirm>
      )}
    </details>
  );
}
