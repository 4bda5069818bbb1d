/** What a player who is out can do. None of it shows on any other screen before the unmasking. */
import { useState } from "preact/hooks";
import { config } from "../../../shared/config";
import { Form, Opens, SheetPrompt } from "../../../shared/console/parts";
import { byName, Picker, Problem } from "../../../shared/controls";
import { useDraft } from "../../../shared/draft";
import { useAttempt } from "../../../shared/hooks";
import { t, tx } from "../../../shared/i18n";
import { LimitedText } from "../../../shared/limited-text";
import { Sheet } from "../../../shared/sheet";
import { listed } from "../../../shared/words";
import { GhostMark } from "../ghost-mark";
import type { OwnStory } from "../wire";
import type { SeatProps } from "./report";

type Props = SeatProps & { story: OwnStory; onClose(): void };

function GuessSheet({ round, nameOf, send, story, onClose }: Props) {
  const { busy, problem, run } = useAttempt("inline");
  const { players, tally } = round.public;
  const atLarge = tally.assassin.dealt - tally.assassin.out;
  const stillIn = players.filter(({ standing }) => standing !== "out").map(({ id }) => id);
  const [ticked, setTicked] = useState(story.guess);
  const picked = ticked.filter((id) => stillIn.includes(id));
  const toggle = ({ id }: { id: string }) =>
    setTicked(picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id]);
  const save = async () => (await run(() => send({ type: "guess", assassins: picked }))) && onClose();
  return (
    <Sheet title={t("Who are the assassins?")} tall onClose={onClose}>
      <Picker people={byName(stillIn.map((id) => ({ id, name: nameOf(id) })))} picked={picked} onPick={toggle} />
      <SheetPrompt>
        <Problem error={problem} />
        <button class="primary" disabled={busy || picked.length > atLarge} onClick={save}>
          {picked.length > atLarge
            ? t("Pick at most {most}", { most: atLarge })
            : t("Seal my guess: {picked} of {most}", { picked: picked.length, most: atLarge })}
        </button>
      </SheetPrompt>
    </Sheet>
  );
}

function LastWordsSheet({ round, guest, send, story, onClose }: Props) {
  const { busy, problem, run } = useAttempt("inline");
  const [text, setText, discard] = useDraft(`last-words.${round.id}.${guest}`, story.last_words);
  const save = async () => {
    if (!(await run(() => send({ type: "last_words", text })))) return;
    discard();
    onClose();
  };
  return (
    <Sheet title={t("Your last words")} onClose={onClose}>
      <Form onSubmit={save}>
        <LimitedText
          label={t("The TV shows them at the unmasking")}
          limit={config.round.max_last_words}
          {...{ text, setText }}
        />
        <Problem error={problem} />
        <button class="primary" disabled={busy}>
          {/* Translators: a button that saves a ghost's last words. */}
          {t("Seal them")}
        </button>
      </Form>
    </Sheet>
  );
}

export function Ghost(props: SeatProps) {
  const { story } = props.round;
  if (!story?.may.includes("last_words")) return null;
  return (
    <section class="panel ghost stack tight" aria-label={t("Your ghost")}>
      <header>
        <GhostMark />
        <p>{tx("<strong>You are a ghost.</strong> Your words are sealed until the unmasking.")}</p>
      </header>
      {story.guess.length > 0 && (
        <p class="small muted">{t("You suspect {names}.", { names: listed(story.guess.map(props.nameOf)) })}</p>
      )}
      {story.may.includes("guess") && (
        <Opens
          label={story.guess.length ? t("Change my guess") : t("Guess the assassins")}
          class={story.guess.length ? "" : "primary"}
        >
          {(close) => <GuessSheet {...props} story={story} onClose={close} />}
        </Opens>
      )}
      <Opens label={t(story.last_words ? "Change my last words" : "Leave last words")}>
        {(close) => <LastWordsSheet {...props} story={story} onClose={close} />}
      </Opens>
    </section>
  );
}
