import { useState } from "preact/hooks";
import { msg, t } from "../shared/i18n";
import { Notice } from "../shared/notice";
import { recall, remember } from "../shared/storage";
import type { PartyView } from "../shared/wire";
import { sentences } from "../shared/words";

const NOTICES = {
  link_shown: msg("The host's console showed your link."),
  link_replaced: msg("The host replaced your link."),
  second_device: msg("A second device opened your seat."),
  desk_look: msg("Someone looked at your card at the desk."),
  desk_answer: msg("Someone used your seal at the desk to answer about an arrest."),
  seal_used: msg("Someone used your seal to get back to the seat."),
};

/** Ways in which this guest's card may have been seen. They stay until dismissed, as the phone may be pocketed. */
export function Notices({ party, guest }: { party: PartyView; guest: string }) {
  const key = `notices.${party.code}.${guest}`;
  const [seen, setSeen] = useState(() => Number(recall(key)));
  const fresh = party.notices.filter((notice) => notice.guest === guest && notice.id > seen);
  const dismiss = () => {
    const latest = Math.max(...fresh.map((notice) => notice.id));
    remember(key, String(latest));
    setSeen(latest);
  };
  return (
    fresh.length > 0 && (
      <Notice button={t("OK")} onClick={dismiss}>
        {sentences(...fresh.map(({ kind }) => t(NOTICES[kind])), t("If that was not for you, tell the host."))}
      </Notice>
    )
  );
}
