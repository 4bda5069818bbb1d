/** The picture for the group chat: who won, the podium, the honours and the best last words. */
import { inContext, plural, t } from "../../../shared/i18n";
import { type Block, column, gap, grid, row, spring } from "./blocks";
import { type Picture, picture } from "./canvas";
import { partyName, placeText, quoted, someOf } from "./captions";
import { fontsReady, heading, INK, text, TEXT_WIDTH } from "./lettering";
import { card, mask } from "./ornaments";
import type { Honour, Keepsake, PodiumPlace } from "./wire";

const MAX_HONOURS = 4;

/** The two sides' court cards, with the leader's on top, and each side's rounds beside its card. */
async function sides({ red, black }: Keepsake["sides"]): Promise<Block> {
  const ace = await card("assassin", black < red ? 210 : 250, -8);
  const jack = await card("magistrate", red < black ? 210 : 250, 8);
  const tally = (name: string, rounds: number, colour: string) =>
    column([
      text(String(rounds), 130, { face: "display", colour }),
      text(name, 38, { face: "display", colour, width: 220, lines: 1 }),
    ]);
  const tallies = row(
    [tally(t(inContext("team", "Black")), black, INK.black), tally(t(inContext("team", "Red")), red, INK.red)],
    720,
  );
  const height = Math.max(ace.height, jack.height) + 30;
  const fan: [Block, number][] = [[ace, -115], [jack, 115], [tallies, 0]]; // prettier-ignore
  return {
    height,
    words: [t("Black {black}, red {red}", { black, red })],
    draw(pen, x, y) {
      for (const [block, aside] of black > red ? fan.slice().reverse() : fan) {
        column([block]).draw?.(pen, x + aside, y + (height - block.height) / 2);
      }
    },
  };
}

function step(place: PodiumPlace, width: number): Block {
  const first = place.place === 1;
  const label = column([
    text(placeText(place.place, place.shared_by > 1), first ? 42 : 34, {
      face: "display",
      colour: INK.gold,
      width: width - 20,
      lines: 1,
    }),
    text(t(plural("{count} win", "{count} wins"), { count: place.wins }), 26, { colour: INK.muted }),
  ]);
  const height = Math.max(172 - place.place * 26, label.height + 10);
  const plinth: Block = {
    height,
    words: label.words,
    draw(pen, x, y) {
      const fade = pen.createLinearGradient(0, y, 0, y + height);
      fade.addColorStop(0, `${INK.gold}40`);
      fade.addColorStop(1, `${INK.gold}08`);
      pen.fillStyle = fade;
      pen.fillRect(x - width / 2, y, width, height);
      pen.fillStyle = INK.gold;
      pen.fillRect(x - width / 2, y, width, 3);
      label.draw?.(pen, x, y + (height - label.height) / 2);
    },
  };
  const room = width > 500 ? 18 : width > 300 ? 8 : 5;
  // Of guests who are level, all are named or none.
  const names =
    place.shared_by > room
      ? t(plural("{count} guest", "{count} guests"), { count: place.shared_by })
      : someOf(place, room);
  const size = place.shared_by > 2 ? 32 : first ? 44 : 36;
  return column([text(names, size, { face: "name", width: width - 16, lines: 4 }), gap(12), plinth]);
}

function podium(places: PodiumPlace[]): Block {
  const cell = Math.min(TEXT_WIDTH / places.length, 720);
  const [first, second, third] = places.map((place) => step(place, cell - 10));
  return row(third ? [second, first, third] : [first, second], cell, 1);
}

function honour(given: Honour): Block {
  const width = TEXT_WIDTH / 2 - 20;
  return column([
    text(given.title, 28, { face: "display", colour: INK.gold, width, lines: 1 }),
    text(someOf(given, 2), 36, { face: "name", width }),
    text(given.why, 25, { face: "italic", colour: INK.muted, width }),
  ]);
}

export async function nightPicture(night: Keepsake): Promise<Picture> {
  await fontsReady();
  const { totals, epitaph } = night;
  const honours = night.honours.slice(0, MAX_HONOURS).map(honour);
  const figures = [
    totals.rounds && t(plural("{count} round", "{count} rounds"), { count: totals.rounds }),
    totals.deaths && t(plural("{count} death", "{count} deaths"), { count: totals.deaths }),
    totals.arrests && t(plural("{count} arrest", "{count} arrests"), { count: totals.arrests }),
    totals.games && t(plural("{count} table game", "{count} table games"), { count: totals.games }),
  ];
  // Translators: a file's name.
  return picture(t("The night of {party}", { party: night.name }), [
    await mask(130),
    gap(10),
    partyName(night, 62),
    spring(28),
    totals.rounds && (await sides(night.sides)),
    gap(20),
    text(night.headline, 58, { face: "name" }),
    spring(30),
    podium(night.podium),
    honours.length && spring(36),
    honours.length && column([heading(t("The honours")), grid(honours, 2, TEXT_WIDTH / 2, 22)]),
    epitaph && spring(36),
    epitaph && quoted(epitaph.text),
    epitaph && text(t("The last words of {name}", { name: `\u2068${epitaph.name}\u2069` }), 26, { colour: INK.muted }),
    spring(36),
    text(figures.filter(Boolean).join(" · "), 28, { face: "display", colour: INK.dim, width: 760, lines: 1 }),
  ]);
}
