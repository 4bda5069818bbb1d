/** The desk: a shared screen for guests with no phone. It has no host powers, and forgets each visitor. */
import { useEffect, useState } from "preact/hooks";
import { Visit, type Visitor } from "../games/masquerade/desk/visit";
import { api } from "../shared/api";
import { useGuestLanguage } from "../shared/guest-language";
import { useHandler } from "../shared/hooks";
import { t } from "../shared/i18n";
import { useLive } from "../shared/live";
import { Banners, mount, NotConnected, Welcome } from "../shared/page";
import { SealSteps } from "../shared/seal";
import type { DeskVisit, Named } from "../shared/wire";

// Someone who walks away before sitting down must not leave the desk in their language.
const WALKED_AWAY_MS = 45_000;

function Desk() {
  const live = useLive();
  const [visitor, setVisitor] = useState<Visitor | null>(null);
  // Whoever has tapped their name, so that the seal is asked for in their language.
  const [named, setNamed] = useState<Named | null>(null);
  const [touches, setTouches] = useState(0);
  const { party } = live;
  const forgetPick = useGuestLanguage(live, {
    ...visitor,
    language: party?.languages[visitor?.guest ?? named?.id ?? ""],
    fallback: party?.language,
  });
  const forget = useHandler(() => {
    setNamed(null);
    forgetPick();
  });
  useEffect(() => {
    const timer = visitor ? 0 : setTimeout(forget, WALKED_AWAY_MS);
    return () => clearTimeout(timer);
  }, [visitor, touches, forget]);
  const touched = () => setTouches(touches + 1);
  if (!party || live.status === "gone") return <NotConnected status={live.status} />;
  const sit = async (sealed: { guest: string }) =>
    setVisitor({ guest: sealed.guest, token: (await api<DeskVisit>("POST", "desk", sealed)).token });
  const leave = ({ token }: Visitor) => {
    setVisitor(null);
    forget();
    // The token runs out by itself if this is lost.
    api("DELETE", "desk", undefined, token).catch(() => {});
  };
  return (
    <>
      <Banners live={live} />
      {visitor ? (
        <Visit {...{ live, party, visitor }} onDone={() => leave(visitor)} />
      ) : (
        <div onPointerDown={touched} onKeyDownCapture={touched} onChange={touched}>
          <Welcome globe title={t("The desk")}>
            <p class="muted">{t("No phone, or a flat battery? See your card and make your reports here.")}</p>
            <SealSteps guests={party.guests} guest={named} onPick={setNamed} button={t("Sit down")} onSubmit={sit} />
          </Welcome>
        </div>
      )}
    </>
  );
}

mount(<Desk />);
