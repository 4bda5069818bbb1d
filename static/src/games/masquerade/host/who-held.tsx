import { useState } from "preact/hooks";
import { Opens } from "../../../shared/console/parts";
import { byName, Picker } from "../../../shared/controls";
import { plural, t, tx } from "../../../shared/i18n";
import { Sheet } from "../../../shared/sheet";
import { WhichCard } from "../held";
import { roleWords } from "../roles";
import { actIn } from "../round";
import type { InRound } from "./props";

function HeldSheet({ party, round, nameOf, onClose }: InRound & { onClose(): void }) {
  const [player, setPlayer] = useState<string | null>(null);
  const cardOf = (guest: string) => round.public.players.find(({ id }) => id === guest)?.card ?? null;
  if (player) {
    return (
      <Sheet title={t("Which card?")} onClose={() => setPlayer(null)}>
        <p class="read-back">
          {/* Translators: above a choice of the four cards. */}
          {tx("<strong>{name}</strong> held:", { name: nameOf(player) })}
        </p>
        <WhichCard
          held={cardOf(player)}
          onPick={(card) => actIn(round, { type: "held", card, player }).then(() => setPlayer(null))}
        />
      </Sheet>
    );
  }
  const people = byName(party.guests).map((guest) => {
    const card = cardOf(guest.id);
    return { ...guest, note: card ? roleWords(card).name : undefined };
  });
  return (
    <Sheet title={t("Who held what?")} tall onClose={onClose}>
      <Picker people={people} onPick={({ id }) => setPlayer(id)} />
    </Sheet>
  );
}

/** After a round with real cards, guests who say which card they held join the night's score. */
export function WhoHeld(props: InRound) {
  const { players, options } = props.round.public;
  return (
    <>
      <p class="muted small centred">
        {t(
          plural(
            "{count} of {total} have said on their phone which card they held, for the night's score.",
            "{count} of {total} have said on their phone which card they held, for the night's score.",
          ),
          { count: players.length, total: options.players ?? 0 },
        )}
      </p>
      <Opens label={t("Say it for someone")}>{(close) => <HeldSheet {...props} onClose={close} />}</Opens>
    </>
  );
}
