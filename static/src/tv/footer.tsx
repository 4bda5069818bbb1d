/** The strip under every scene: warnings, quiet notices, the herald's captions, sound and full screen. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../shared/i18n";
import { useStore } from "../shared/store";
import { added, useChanges } from "../shared/tv/changes";
import { CUES } from "../shared/tv/cues";
import { Fit } from "../shared/tv/fit";
import { sound, toggleMute, useTvKeys } from "../shared/tv/sound";
import type { NoticeView, PartyView } from "../shared/wire";
import { isAboutALink, namesOf, noticeText } from "../shared/words";

const QUIET_LINE_MS = 10_000;
const SPEAKER = "M3 9h4l5-4v14l-5-4H3z";
const WAVES = "M15.5 9q2 3 0 6M18.5 6q4.5 6 0 12";
const CROSS = "M16 9l6 6M22 9l-6 6";
const CORNERS = "M3 9V4h6M15 4h6v5M21 15v5h-6M9 20H3v-5";

function Glyph({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={path}
        fill="none"
        stroke="currentColor"
        stroke-width="1.8"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}

function FullScreen() {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  if (!document.fullscreenEnabled) return null;
  const toggle = () =>
    (full ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  return (
    <button onClick={toggle} aria-label={full ? t("Leave full screen") : undefined}>
      <Glyph path={CORNERS} />
      {!full && <span>{t("Full screen")}</span>}
    </button>
  );
}

/** The latest notice about the desk or a second device, for a few seconds. Its owner and the console keep it. */
function useQuietLine(party: PartyView, lost: boolean): string | null {
  const [notice, setNotice] = useState<NoticeView | null>(null);
  useChanges(party, lost, (before, now) => {
    const latest = added(before.notices, now.notices)
      .filter((each) => !isAboutALink(each))
      .pop();
    if (latest) setNotice(latest);
  });
  useEffect(() => {
    const timer = setTimeout(() => setNotice(null), QUIET_LINE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return notice && noticeText(notice.kind, namesOf(party)(notice.guest));
}

export function Footer({ party, lost }: { party: PartyView; lost: boolean }) {
  const { state, chosen, cue, herald } = useStore(sound);
  useTvKeys();
  const quiet = useQuietLine(party, lost);
  return (
    <footer class={herald ? "strip captioned" : "strip"}>
      <div class="strip-warnings" role="status">
        {party.rehearsal && (
          <p class="strip-rehearsal">{lost || herald ? t("Rehearsal") : t("Rehearsal: nothing here counts")}</p>
        )}
        {lost && <p class="strip-lost">{t("Not connected. This may be out of date.")}</p>}
        {!lost && party.calls > 0 && <p class="strip-call">{t("The host is wanted")}</p>}
        {!lost && quiet && <p class="strip-notice">{quiet}</p>}
      </div>
      {herald && (
        <div class="herald-caption">
          <Fit as="div" max={1.9} min={0.9}>
            <p>{herald}</p>
          </Fit>
        </div>
      )}
      <p class="strip-caption">{!lost && cue && `♪ ${t(CUES[cue].caption)}`}</p>
      {chosen && state !== "missing" && (
        <button class={`sound-button ${state}`} onClick={toggleMute}>
          <Glyph path={SPEAKER + (state === "on" ? WAVES : CROSS)} />
          <span>{{ locked: t("Click or press OK for sound"), on: t("Mute"), muted: t("Unmute") }[state]}</span>
        </button>
      )}
      <FullScreen />
    </footer>
  );
}
