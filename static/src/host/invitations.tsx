/** The invitations' date, place and dress, and the ways to get them to guests. */
import { useState } from "preact/hooks";
import { isUnderWay, roundOf } from "../games/masquerade/round";
import { api } from "../shared/api";
import { type ConsoleProps, Form, NewTab, Panel, TextField } from "../shared/console/parts";
import { byName, Problem } from "../shared/controls";
import { useDraft } from "../shared/draft";
import { useAttempt, useHandler } from "../shared/hooks";
import { inContext, msg, t } from "../shared/i18n";
import { fileName, saveFile } from "../shared/save-file";
import { toast } from "../shared/toast";
import type { Invitations, PartyView } from "../shared/wire";
import { InvitationSheet } from "./invitation-sheet";
import { zipOf } from "./invitations-zip";
import { printed } from "./set-up";

const FIELDS = [
  ["when", msg("When")],
  ["place", inContext("where the party is", "Place")],
  ["dress", inContext("what to wear", "Dress")],
] as const;
type Typed = Partial<Pick<PartyView, "when" | "place" | "dress">>;

function Ways({ party }: { party: PartyView }) {
  const [shown, setShown] = useState<string | undefined>();
  const [drawn, setDrawn] = useState(0);
  const { busy, problem, run } = useAttempt("inline");
  const saveAll = async () => {
    setDrawn(0);
    const zip = await zipOf(await api<Invitations>("GET", "guests/invitations"), setDrawn);
    // Translators: a file's name.
    saveFile(zip, fileName(t("Invitations to {party}", { party: party.name }), "zip"));
  };
  return (
    <>
      <div class="pair">
        <button onClick={() => setShown(byName(party.guests)[0]?.id)}>{t("Show one by one")}</button>
        <button disabled={busy} onClick={() => run(saveAll)}>
          {busy
            ? t(inContext("a picture", "Drawing {number} of {total}…"), { number: drawn, total: party.guests.length })
            : t("Save them all")}
        </button>
        <NewTab href={printed("invitations")}>{t("Print the cards")}</NewTab>
      </div>
      <Problem error={problem} />
      {shown && <InvitationSheet party={party} guest={shown} onStep={setShown} onClose={() => setShown(undefined)} />}
    </>
  );
}

export function InvitationsPanel({ live, party }: ConsoleProps) {
  // Only what was typed here is held, so a change from another console still shows.
  const [typed, setTyped, discard] = useDraft<Typed>(`invitations.${party.id}`, {});
  const { busy, problem, run } = useAttempt("inline");
  const unsaved = FIELDS.some(([field]) => (typed[field] ?? party[field]) !== party[field]);
  const discardIfStill = useHandler((sent: Typed) => JSON.stringify(sent) === JSON.stringify(typed) && discard());
  const save = async () => {
    await api("PATCH", "party", typed);
    discardIfStill(typed);
    toast(t("Saved."));
  };
  const notYet = isUnderWay(roundOf(live))
    ? t("An invitation's seal opens its guest's card, so they are hidden until the unmasking.")
    : unsaved
      ? t("Save these first, so that the invitations have them.")
      : !party.guests.length && t("Add your guests, and each gets an invitation.");
  return (
    <Panel title={t("Invitations")}>
      {/* Folded once guests arrive, when the door and the list matter more. */}
      <details open={!party.arrived.length}>
        <summary>{t("A picture to send, or a card to print")}</summary>
        <div class="stack">
          <p class="muted small">
            {t(
              "Each has the guest's persona and seal, and the rules. They hold no link, so you can make them days ahead, on any network.",
            )}
          </p>
          <Form onSubmit={() => run(save)}>
            {FIELDS.map(([field, label]) => (
              <TextField
                key={field}
                label={t(label)}
                value={typed[field] ?? party[field]}
                onChange={(value) => setTyped({ ...typed, [field]: value })}
              />
            ))}
            <Problem error={problem} />
            {unsaved && (
              <button class="primary" disabled={busy}>
                {t("Save the details")}
              </button>
            )}
          </Form>
          {notYet ? <p class="muted">{notYet}</p> : <Ways party={party} />}
        </div>
      </details>
    </Panel>
  );
}
