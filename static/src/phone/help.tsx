/** Calling the host, which waits for the Wi-Fi as a report does. */
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { Icon } from "../shared/art";
import { useAttempt } from "../shared/hooks";
import { t } from "../shared/i18n";
import { LanguagePicker } from "../shared/language";
import { Notice } from "../shared/notice";
import type { Outbox } from "../shared/outbox";
import { Sheet } from "../shared/sheet";
import type { GuestMe } from "../shared/wire";

export function HelpButton({ outbox }: { outbox: Outbox<null> }) {
  const [open, setOpen] = useState(false);
  const call = () => {
    outbox.post("calls", {}, null);
    setOpen(false);
  };
  return (
    <>
      <button class="quiet help" onClick={() => setOpen(true)}>
        <Icon name="bell" />
        <span>{t("Help")}</span>
      </button>
      {open && (
        <Sheet title={t("Need the host?")} onClose={() => setOpen(false)}>
          <p>{t("For a mistake, a dispute, or if you want to stop. You need no reason.")}</p>
          <p class="muted">{t("The host sees your name. The TV says only that they are wanted.")}</p>
          <button class="primary" onClick={call}>
            {t("Call the host")}
          </button>
          <LanguagePicker named />
        </Sheet>
      )}
    </>
  );
}

export function OwnCall({ me, outbox }: { me: GuestMe; outbox: Outbox<null> }) {
  const { run } = useAttempt();
  if (me.calling.includes(me.id)) {
    const cancel = () => {
      outbox.clear();
      run(() => api("DELETE", `calls/${me.id}`));
    };
    return (
      <Notice button={t("Cancel")} onClick={cancel}>
        <strong>{t("The host has been called.")}</strong> {t("Raise a hand, so that they can find you.")}
      </Notice>
    );
  }
  if (outbox.state === "empty" || outbox.state === "sending") return null;
  return outbox.state === "waiting" ? (
    <Notice button={t("Cancel")} onClick={outbox.clear}>
      <strong>{t("Your call is waiting to be sent.")}</strong> {t("Keep this screen on, or shout.")}
    </Notice>
  ) : (
    <Notice button={t("OK")} onClick={outbox.clear}>
      <strong>{t("Your call did not get through.")}</strong> {t("Go and find the host.")}
    </Notice>
  );
}
