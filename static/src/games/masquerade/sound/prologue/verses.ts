/** The prologue's words, and which of them is due. It goes by the clock, so it is as long with no voice as with one. */
import { useEffect, useState } from "preact/hooks";
import { config } from "../../../../shared/config";
import { type Message, msg, t } from "../../../../shared/i18n";
import type { PartyView, TvView } from "../../../../shared/wire";

const INVITATIONS = {
  // Translators: a verse of the prologue, read aloud in eight seconds at most. Recast it as a storyteller would.
  host: msg("Tonight your host gives a masked ball, and everyone who matters has come."),
  // Translators: a verse of the prologue, read aloud in eight seconds at most. Recast it as a storyteller would.
  lord: msg("Tonight the Lord of this house gives a masked ball, and everyone who matters has come."),
  // Translators: a verse of the prologue, read aloud in eight seconds at most. Recast it as a storyteller would.
  lady: msg("Tonight the Lady of this house gives a masked ball, and everyone who matters has come."),
};

function messages(host: PartyView["host_title"]): Message[] {
  return [
    // Translators: a verse of the prologue, read aloud in eight seconds at most. Recast it as a storyteller would.
    msg("By day, the magistrates rule this city. By night, a guild of assassins plots their end."),
    // Translators: a verse of the prologue, read aloud in eight seconds at most. Recast it as a storyteller would.
    msg("Now the magistrates have their proof. At midnight, they will sign the warrant."),
    INVITATIONS[host],
    // Translators: a verse of the prologue, read aloud in eight seconds at most. Recast it as a storyteller would.
    msg("The magistrates are here. So is the guild, so secret that its members do not know each other."),
    // Translators: a verse of the prologue, read aloud in eight seconds at most. Recast it as a storyteller would.
    msg("Every noble has chosen a side, and every one of them will lie about it."),
    // Translators: a verse of the prologue, read aloud in eight seconds at most. Recast it as a storyteller would.
    msg("So smile, and dance, and mind who stands behind you. You have until midnight."),
  ];
}

export function verses({ host_title }: Pick<PartyView, "host_title">): string[] {
  return messages(host_title).map((verse) => t(verse));
}

const COUNT = messages("host").length;

/** Null outside the prologue. The last verse stays until the host moves on, and a new `step` starts it again. */
export function useVerse({ scene, step }: TvView): number | null {
  const take = scene === "prologue" ? step : null;
  const [due, setDue] = useState({ take, verse: 0 });
  useEffect(() => {
    setDue({ take, verse: 0 });
    if (take === null) return;
    const verseMs = (config.round.prologue_seconds * 1000) / COUNT;
    const timers = Array.from({ length: COUNT }, (_, verse) =>
      setTimeout(() => setDue({ take, verse }), verse * verseMs),
    );
    return () => timers.forEach(clearTimeout);
  }, [take]);
  return take === null ? null : due.take === take ? due.verse : 0;
}
