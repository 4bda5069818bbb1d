import { api } from "./api";
import { withBadge } from "./badge";
import { useAttempt } from "./hooks";
import { t, tx } from "./i18n";
import { Notice } from "./notice";
import type { NameOf } from "./words";

/** Guests who have called the host, for the console and for referees. */
export function Calls({ guests, nameOf }: { guests: string[]; nameOf: NameOf }) {
  const { run } = useAttempt();
  return (
    <>
      {guests.map((id) => (
        <Notice
          key={id}
          button={t("Done")}
          label={t("Done: {name}", { name: nameOf(id) })}
          onClick={() => run(() => api("DELETE", `calls/${id}`))}
        >
          {tx("<strong>{name}</strong> is calling the host.", { name: withBadge(id, nameOf(id)) })}
        </Notice>
      ))}
    </>
  );
}
