/** One guest: their link, their settings, their name, and taking them off the list. */
import { useEffect, useState } from "preact/hooks";
import { isUnderWay, roundOf } from "../games/masquerade/round";
import { api } from "../shared/api";
import { Badge } from "../shared/badge";
import { Confirm, type ConsoleProps, Form, NewTab, SheetPrompt, TextField } from "../shared/console/parts";
import { Problem, Qr } from "../shared/controls";
import { useDraft } from "../shared/draft";
import { useAttempt } from "../shared/hooks";
import { t, tx } from "../shared/i18n";
import { Sheet } from "../shared/sheet";
import { personaTitle } from "../shared/titles";
import type { GuestWithLink, Named } from "../shared/wire";
import { GuestCare } from "./care";
import { InvitationSheet } from "./invitation-sheet";
import { GuestLanguage } from "./languages";
import { printedSlip } from "./set-up";

export function GuestSheet({
  live,
  me,
  party,
  nameOf,
  guest,
  onClose,
}: ConsoleProps & { guest: Named; onClose(): void }) {
  const [asking, setAsking] = useState<"show" | "replace" | "remove" | "invite" | null>(null);
  const [fetched, setFetched] = useState<(GuestWithLink & { during: string | null }) | null>(null);
  const [name, setName, discardName] = useDraft(`rename.${party.id}.${guest.id}`, guest.name);
  const { busy, problem, run } = useAttempt("inline");
  const round = roundOf(live);
  const holdsCard =
    round && isUnderWay(round) && round.public.players.some(({ id }) => id === guest.id) ? round.id : null;
  // A deal from another console takes a link off this screen.
  const shown = fetched?.during === holdsCard ? fetched : null;
  useEffect(() => setFetched(null), [party.address]);

  const who = nameOf(guest.id);
  const persona = personaTitle(party, guest.id);
  const path = `guests/${guest.id}`;
  const getLink = async (method: "GET" | "POST") =>
    setFetched({ ...(await api<GuestWithLink>(method, `${path}/link`)), during: holdsCard });
  const rename = async () => {
    await api("PATCH", path, { name });
    discardName();
  };
  const back = () => setAsking(null);
  const printSlip = !isUnderWay(round) && <NewTab href={printedSlip(guest.id)}>{t("Print this slip")}</NewTab>;
  const announced = holdsCard && (
    <p class="problem">
      {asking === "show"
        ? t("This link opens {name}'s card. {name} and the TV will be told that you showed it.", { name: who })
        : t("This link opens {name}'s card. {name} and the TV will be told that you replaced it.", { name: who })}
    </p>
  );

  if (asking === "invite" && !isUnderWay(round))
    return <InvitationSheet party={party} guest={guest.id} onClose={back} />;
  if (asking === "show") {
    return (
      <Confirm title={t("This is announced")} yes={t("Show and announce")} work={() => getLink("GET")} onClose={back}>
        {announced}
      </Confirm>
    );
  }
  if (asking === "replace") {
    return (
      <Confirm title={t("Replace this link?")} yes={t("Replace it")} work={() => getLink("POST")} onClose={back}>
        <p>
          {t(
            "{name} keeps their seat, and gets a new code and seal. The old link, slip and invitation stop working at once.",
            { name: who },
          )}
        </p>
        {announced}
      </Confirm>
    );
  }
  if (asking === "remove") {
    return (
      <Confirm title={t("Remove this guest?")} yes={t("Remove")} danger work={() => api("DELETE", path)} onClose={back}>
        <p>
          {t("{name} comes off the list, and their link stops working. Past rounds keep their name.", { name: who })}
        </p>
      </Confirm>
    );
  }
  return (
    <Sheet title={shown ? t("For this guest only") : t("Guest")} onClose={onClose}>
      <p class="read-back centred">
        <Badge guest={guest.id} />
        <strong>{who}</strong>
        {persona && <span class="title muted small">{persona}</span>}
      </p>
      {shown ? (
        <>
          <Qr path={`${path}/qr.png`} label={t("QR code of {name}", { name: guest.name })} version={shown.link} />
          <p class="centred">{tx("Seal {seal}", { seal: <strong class="party-code">{shown.seal}</strong> })}</p>
          <p class="muted small centred">{shown.link}</p>
          <SheetPrompt>
            <div class="pair">
              {printSlip}
              <button class="primary" onClick={onClose}>
                {t("Done")}
              </button>
            </div>
          </SheetPrompt>
        </>
      ) : (
        <>
          <button
            class="primary"
            disabled={busy}
            onClick={() => (holdsCard ? setAsking("show") : run(() => getLink("GET")))}
          >
            {t("Show QR code and seal")}
          </button>
          {printSlip && (
            <div class="pair">
              {printSlip}
              <button onClick={() => setAsking("invite")}>{t("Their invitation")}</button>
            </div>
          )}
          <GuestLanguage party={party} guest={guest.id} />
          <GuestCare me={me} guest={guest.id} />
          <Form class="row ends" onSubmit={() => run(rename)}>
            <TextField label={t("Name")} value={name} onChange={setName} />
            <button>{t("Rename")}</button>
          </Form>
          <Problem error={problem} />
          <div class="pair">
            <button onClick={() => setAsking("replace")}>{t("Replace a lost link")}</button>
            <button class="danger" onClick={() => setAsking("remove")}>
              {t("Remove from the list")}
            </button>
          </div>
        </>
      )}
    </Sheet>
  );
}
