/** A guest's own night: their persona, each round's card and fate, their honours, last words and wins. */
import { inContext, plural, t } from "../../../shared/i18n";
import { isolated } from "../../../shared/words";
import { roleWords } from "../roles";
import { type Block, column, gap, grid, over, row, spring } from "./blocks";
import { type Picture, picture } from "./canvas";
import { partyName, placeText, quoted, someOf } from "./captions";
import { fontsReady, heading, INK, text, TEXT_WIDTH } from "./lettering";
import { card, laurel, mask } from "./ornaments";
import type { Honour, Keepsake, OwnNight, OwnRound } from "./wire";

// Of each, the latest.
const MAX_ROUNDS = 8;
const MAX_HONOURS = 6;
const MAX_LAST_WORDS = 2;

function fate({ standing, deaths, killers, arrested, left, card: role }: OwnRound): string {
  const by = someOf({ names: killers, shared_by: killers.length }, 2);
  if (!standing) return "";
  // Translators: this and those after it are short captions on a guest's own picture. Assume no gender.
  if (left) return t("Left early");
  if (deaths > 1) return by ? t("Killed twice, with thanks to {by}", { by }) : t("Killed twice");
  if (deaths && standing === "guard")
    return by ? t("Killed by {by}, and rose as a guard", { by }) : t("Killed, and rose as a guard");
  if (deaths) return by ? t("Killed by {by}", { by }) : t("Killed by an unknown hand");
  if (role === "assassin") return arrested ? t("Caught in the end") : t("Never caught");
  if (arrested) return role === "magistrate" ? t("Exposed, but survived") : t("Wrongly arrested");
  return t("Survived without a scratch");
}

function deeds({ kills, catches }: OwnRound): string {
  if (kills) return t(plural("Claimed one victim", "Claimed {count} victims"), { count: kills });
  if (catches) return t(plural("Caught an assassin", "Caught {count} assassins"), { count: catches });
  return "";
}

const outcome = ({ won, number }: OwnRound) =>
  won ? t("Won round {number}", { number }) : t("Lost round {number}", { number });

async function rounds(played: OwnRound[]): Promise<Block> {
  const across = played.length > 6 ? 4 : played.length === 4 ? 4 : Math.min(played.length, 3);
  const cell = (TEXT_WIDTH + 40) / across;
  const [cardWidth, size] = ([[320, 36], [280, 32], [230, 27], [180, 23]] as const)[across - 1] ?? [180, 23]; // prettier-ignore
  const width = cell - 18;
  const one = async (round: OwnRound, place: number) =>
    column([
      await card(round.card, cardWidth, place % 2 ? 2 : -2),
      gap(20),
      text(roleWords(round.card).name, size * 1.2, { face: "display", colour: INK.gold, width, lines: 1 }),
      text(outcome(round), size, {
        face: "name",
        colour: round.won ? INK.text : INK.muted,
        width,
      }),
      ...[deeds(round), fate(round)].map(
        (words) => words && text(words, size, { face: "italic", colour: INK.muted, width, lines: 4 }),
      ),
    ]);
  return grid(await Promise.all(played.map(one)), across, cell, 36);
}

function honours(given: Honour[]): Block {
  const width = TEXT_WIDTH / 2 - 20;
  const kinds = given.filter(({ title }, place) => given.findIndex((other) => other.title === title) === place);
  const blocks = kinds.slice(-MAX_HONOURS).map(({ title, why }) => {
    const count = given.filter((other) => other.title === title).length;
    const caption = count > 1 ? t(plural("In {count} round", "In {count} rounds"), { count }) : why;
    return column([
      text(title, 36, { face: "name", width, lines: 1 }),
      text(caption, 26, { face: "italic", colour: INK.muted, width }),
    ]);
  });
  return column([heading(t("Honours")), grid(blocks, 2, TEXT_WIDTH / 2, 20)]);
}

async function wins(own: OwnNight): Promise<Block> {
  const roundsWon = own.rounds.filter(({ won }) => won).length;
  const share = (won: number, played: number) => t("{won} of {played}", { won, played });
  const side = (figure: string, label: string) =>
    column([
      text(figure, 46, { face: "display", colour: INK.gold, width: 290, lines: 1 }),
      text(label, 26, { colour: INK.muted, width: 290 }),
    ]);
  // Translators: a consolation, for any gender. Recast the joke.
  if (!own.place) return text(t("No wins, but impeccably dressed."), 36, { face: "italic", colour: INK.gold });
  const count = column([
    text(String(own.wins), 72, { face: "display", colour: INK.gold }),
    text(t(inContext("under a number", "win", "wins"), { count: own.wins }), 26, {
      colour: INK.muted,
      width: 130,
      lines: 1,
    }),
    gap(28),
  ]);
  return row(
    [
      // Translators: under the guest's place in the score, such as "2nd".
      side(placeText(own.place, own.place_is_shared), t("on the night")),
      over(await laurel(230), count),
      own.games
        ? side(share(own.games_won, own.games), t(inContext("under a number", "table games won")))
        : side(share(roundsWon, own.rounds.length), t(inContext("under a number", "rounds won"))),
    ],
    290,
    0.5,
  );
}

export async function ownPicture(night: Keepsake, own: OwnNight): Promise<Picture> {
  await fontsReady();
  const earlier = own.rounds.length - MAX_ROUNDS;
  const after = t(plural("After {count} earlier round", "After {count} earlier rounds"), { count: earlier });
  // Translators: a file's name.
  return picture(t("{name} at {party}", { name: own.name, party: night.name }), [
    partyName(night, 38),
    spring(26),
    text(own.name, 92, { face: "name" }),
    // Translators: under the guest's name: the part that they played.
    own.title && text(t("as {title}", { title: isolated(own.title) }), 42, { face: "italic", colour: INK.gold }),
    own.character && gap(8),
    own.character && text(own.character, 28, { colour: INK.muted }),
    spring(40),
    own.rounds.length ? await rounds(own.rounds.slice(-MAX_ROUNDS)) : await mask(520),
    earlier > 0 && gap(16),
    earlier > 0 && text(after, 26, { face: "italic", colour: INK.muted }),
    own.honours.length && spring(36),
    own.honours.length && honours(own.honours),
    own.last_words.length && spring(36),
    own.last_words.length && column([heading(t("Last words")), ...own.last_words.slice(-MAX_LAST_WORDS).map(quoted)]),
    spring(30),
    await wins(own),
  ]);
}
