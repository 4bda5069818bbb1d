/** One guest's invitation, to save, copy or print. Show it only between rounds, as it has their seal. */
import { invitationPicture } from "../games/masquerade/keepsakes/invitation-picture";
import { Making, ShownPicture, useMade } from "../games/masquerade/keepsakes/shown";
import { api } from "../shared/api";
import { NewTab } from "../shared/console/parts";
import { byName } from "../shared/controls";
import { inContext, language, t } from "../shared/i18n";
import { Sheet } from "../shared/sheet";
import type { Invitations, Invitee, PartyView } from "../shared/wire";
import { printed } from "./set-up";

interface Props {
  party: PartyView;
  guest: string;
  /** With this, the sheet steps through the guest list. */
  onStep?(guest: string): void;
  onClose(): void;
}

function Invitation({ party, guest }: Pick<Props, "party" | "guest">) {
  const draw = async () => {
    const cards = await api<Invitations>("GET", `guests/invitations?guest=${guest}`);
    return invitationPicture(cards, cards.guests[0] as Invitee);
  };
  const { name, when, place, dress, touch, family } = party;
  const theirs = [party.titles[guest], party.languages[guest] ?? language()];
  const making = useMade(draw, JSON.stringify([name, when, place, dress, touch, family, theirs]));
  return making.made ? <ShownPicture picture={making.made} /> : <Making {...making} />;
}

export function InvitationSheet({ party, guest, onStep, onClose }: Props) {
  const guests = byName(party.guests);
  const place = guests.findIndex(({ id }) => id === guest);
  const step = (label: string, to = guests[place]) => (
    <button data-repeats disabled={to === guests[place]} onClick={() => to && onStep?.(to.id)}>
      {label}
    </button>
  );
  return (
    <Sheet
      title={
        onStep
          ? t("Invitation {number} of {total}", { number: place + 1, total: guests.length })
          : t(inContext("to the party", "Invitation"))
      }
      tall
      onClose={onClose}
    >
      <div class="pair">
        {onStep && step(t("Back"), guests[place - 1])}
        <NewTab href={printed(`invitations?guest=${guest}`)}>{t("Print it")}</NewTab>
        {onStep && step(t("Next"), guests[place + 1])}
      </div>
      <p class="muted small centred">{t("Send it to this guest alone, not to a group: it has their seal.")}</p>
      <Invitation key={guest} party={party} guest={guest} />
    </Sheet>
  );
}
