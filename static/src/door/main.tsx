/** The door: join with a name, get back to a seat with its seal, or check that a phone can reach the laptop. */
import { useEffect, useState } from "preact/hooks";
import { api } from "../shared/api";
import { useBackToClose } from "../shared/back-button";
import { config } from "../shared/config";
import { Problem } from "../shared/controls";
import { useAttempt, useHandler } from "../shared/hooks";
import { type Message, msg, t } from "../shared/i18n";
import { pickedHere, useLanguage } from "../shared/language";
import { useLive } from "../shared/live";
import { Banners, mount, NotConnected, Welcome } from "../shared/page";
import { SealOf } from "../shared/seal";
import type { Checked, GuestWithLink, Named, PartyView } from "../shared/wire";
import { NameForm } from "./name-form";
import { enter, enterLastSeat, lastSeat, pickForSeat } from "./seat";

/** A name on the list is no proof, as anyone with the party code can tap it. */
function Seal({ guest, replaced, onNotMe }: { guest: Named; replaced: boolean; onNotMe(): void }) {
  useBackToClose(onNotMe);
  useEffect(() => scrollTo(0, 0), []);
  return (
    <Welcome globe title={t("Your seat is kept")}>
      <p role="status">
        {replaced
          ? t("The host has replaced your link and seal. Ask them for your new code or seal.")
          : t("No invitation or slip? Ask the host to show you your code, and scan it.")}
      </p>
      <SealOf
        guest={guest}
        button={t("Open my page")}
        onSubmit={async (sealed) => enter(await api<GuestWithLink>("POST", "seat", sealed))}
        onNotMe={onNotMe}
      />
    </Welcome>
  );
}

function Door({ party }: { party: PartyView }) {
  const [picked, setPicked] = useState<{ id: string; replaced: boolean } | null>(null);
  const { busy, run } = useAttempt();
  const listed = (id?: string) => party.guests.find((guest) => guest.id === id);
  const [guest, before] = [listed(picked?.id), listed(lastSeat().id)];
  const pick = ({ id }: Named) =>
    id === before?.id
      ? run(async () => (await enterLastSeat()) || setPicked({ id, replaced: true }))
      : setPicked({ id, replaced: false });
  if (picked && guest) return <Seal guest={guest} replaced={picked.replaced} onNotMe={() => setPicked(null)} />;
  return (
    <Welcome globe title={party.name}>
      {before && (
        <button class="primary" disabled={busy} onClick={() => pick(before)}>
          {t("Continue as {name}", { name: before.name })}
        </button>
      )}
      <NameForm party={party} onPick={pick} />
    </Welcome>
  );
}

function Join() {
  const live = useLive();
  useLanguage(null, pickForSeat);
  if (!live.party) return <NotConnected status={live.status} />;
  return (
    <div class="door">
      <Banners live={live} />
      <Door party={live.party} />
    </div>
  );
}

const ANSWERS: Record<Checked["caller"], [title: Message, text: Message]> = {
  laptop: [msg("This is the laptop"), msg("It can always reach itself. Scan the console's code with a phone.")],
  unknown: [
    msg("The laptop answered"),
    msg("If this is a phone on the party's Wi-Fi, your guests' phones should work too."),
  ],
  device: [msg("It works"), msg("This device can reach the laptop, so phones on the same Wi-Fi should too.")],
  phone: [msg("It works"), msg("This phone can reach the laptop, so your guests' phones should too.")],
};

function Check() {
  const [caller, setCaller] = useState<Checked["caller"] | null>(null);
  const { problem, run } = useAttempt("inline");
  const knock = useHandler(() => void run(async () => setCaller((await api<Checked>("POST", "check")).caller)));
  useEffect(knock, [knock]);
  const [title, text] = caller ? ANSWERS[caller] : [problem ? msg("No answer") : msg("Knocking…")];
  return (
    <Welcome globe title={t(title)}>
      <Problem error={problem} />
      {problem && <button onClick={knock}>{t("Try again")}</button>}
      <p role="status">{text && t(text)}</p>
    </Welcome>
  );
}

// Picked on the page that asks for the party code. It leaves the address, so that a later pick outlives a reload.
const asked = new URLSearchParams(location.search).get("lang");
if (asked && Object.keys(config.languages).includes(asked)) {
  pickForSeat(asked);
  history.replaceState(null, "", location.pathname);
}

mount(document.body.dataset.page === "check" ? <Check /> : <Join />, pickedHere());
