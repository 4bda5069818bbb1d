/** The host's own music: adding files, and the playlist. */
import { useState } from "preact/hooks";
import { api, type ApiError } from "../../../../shared/api";
import type { ConsoleProps } from "../../../../shared/console/parts";
import { useAttempt, useFetched } from "../../../../shared/hooks";
import { plural, t, tx } from "../../../../shared/i18n";
import type { PlaylistView } from "../../../../shared/wire";
import { clockText, sentences } from "../../../../shared/words";
import { screenName } from "../screen";

// An iPhone loads nothing until it is played, so after this wait the file is left to the server.
const TRIAL_MS = 4000;

function mayPlay(file: File): Promise<boolean> {
  const [audio, url] = [new Audio(), URL.createObjectURL(file)];
  return new Promise<boolean>((resolve) => {
    audio.oncanplay = () => resolve(true);
    audio.onerror = () => resolve(false);
    setTimeout(() => resolve(true), TRIAL_MS);
    audio.preload = "auto";
    audio.src = url;
  }).finally(() => {
    audio.removeAttribute("src");
    audio.load();
    URL.revokeObjectURL(url);
  });
}

type Reason = () => string;

/** Resolves to the reason, if it is refused. */
async function add(file: File, megabytes: number): Promise<Reason | null> {
  if (!file.size) return () => t("That file is empty.");
  if (file.size > megabytes * 1024 * 1024)
    return () => t("That file is over the limit of {megabytes} MB.", { megabytes });
  if (!(await mayPlay(file)))
    return () => t("This browser cannot play that file. It is not music, or is damaged or copy-protected.");
  const name = file.name.replace(/(.)\.\w{2,4}$/, "$1");
  return api("POST", `music?name=${encodeURIComponent(name)}`, file).then(
    () => null,
    (error: ApiError) => () => error.message,
  );
}

export function MusicFiles({ me, party }: ConsoleProps) {
  const playlist = useFetched<PlaylistView>("music", party.sound.playlist);
  const { run } = useAttempt();
  const [adding, setAdding] = useState<string | null>(null);
  const [refused, setRefused] = useState<[name: string, reason: Reason][]>([]);
  if (!playlist) return null;
  const { tracks, max_tracks, max_megabytes } = playlist;

  const addAll = async (input: HTMLInputElement) => {
    setRefused([]);
    for (const file of Array.from(input.files ?? [])) {
      setAdding(file.name);
      const reason = await add(file, max_megabytes);
      if (reason) setRefused((old) => [...old, [file.name, reason]]);
    }
    // Emptied, so that the same file can be chosen again once it is mended.
    input.value = "";
    setAdding(null);
  };
  return (
    <div class="stack tight">
      <ol class="plain-list playlist" aria-label={t("Playlist")}>
        {tracks.map(({ id, name, seconds }) => (
          <li key={id}>
            <span>
              <bdi>{name}</bdi> <span class="muted small">{clockText(seconds * 1000)}</span>
              {me.screens
                .filter(({ unplayable }) => unplayable.includes(id))
                .map((screen) => (
                  <small key={screen.id}>
                    {t("{screen} cannot play this, and skips it.", { screen: screenName(screen) })}
                  </small>
                ))}
            </span>
            <button
              class="quiet"
              aria-label={t("Remove {name}", { name })}
              onClick={() => run(() => api("DELETE", `music/${id}`))}
            >
              {t("Remove")}
            </button>
          </li>
        ))}
      </ol>
      <label class="field">
        {t("Add music files")}
        <input type="file" multiple disabled={adding !== null} onChange={(event) => addAll(event.currentTarget)} />
      </label>
      <p class="muted small" role="status">
        {sentences(
          adding === null
            ? t(
                plural(
                  "MP3, M4A, Ogg, FLAC or WAV: up to {count} file of {megabytes} MB.",
                  "MP3, M4A, Ogg, FLAC or WAV: up to {count} files of {megabytes} MB each.",
                ),
                { count: max_tracks, megabytes: max_megabytes },
              )
            : t("Adding {name}…", { name: adding }),
          !tracks.length && t("Until you add one, the waltz plays."),
        )}
      </p>
      {refused.map(([name, reason], place) => (
        <p key={place} class="problem" role="alert">
          {tx("{file}: {reason}", { file: <bdi>{name}</bdi>, reason: reason() })}
        </p>
      ))}
    </div>
  );
}
