/** The host's own words between rounds, with a countdown if they gave an end. */
import { useMemo } from "preact/hooks";
import { Mask } from "../shared/art";
import { useFetched, useRemaining } from "../shared/hooks";
import { t } from "../shared/i18n";
import { Fit } from "../shared/tv/fit";
import { Bilingual } from "../shared/tv/headline";
import type { TvNow, TvView } from "../shared/wire";
import { clockText } from "../shared/words";

/** The laptop says how long is left, as the TV's own clock may be wrong. */
function Countdown({ tv, lost }: { tv: TvView; lost: boolean }) {
  // Every push of the party brings a new `tv`, and one may move the end within the same minute.
  const asked = useMemo(() => ({ tv, lost }), [tv, lost]);
  const answer = useFetched<TvNow>("tv", asked);
  const received = useMemo(() => answer && performance.now(), [answer]);
  const remaining = answer?.remaining_ms ?? null;
  const left = useRemaining(remaining === null ? null : { remaining_ms: remaining, running: true }, received ?? 0);
  if (remaining === null) return null;
  return (
    <p class="display interval-time" role="timer">
      {left ? clockText(left) : <Bilingual words={() => t("It is time")} oneLine />}
    </p>
  );
}

export function Interval({ tv, lost }: { tv: TvView; lost: boolean }) {
  return (
    <div class="scene interval">
      <Mask class="emblem" />
      <Fit as="div" max={4.6}>
        <h1>
          <bdi>{tv.text}</bdi>
        </h1>
      </Fit>
      {tv.until && <Countdown tv={tv} lost={lost} />}
    </div>
  );
}
