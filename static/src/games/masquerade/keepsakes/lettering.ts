/** Text on a picture. The browser shapes each line whole, with the system's fonts, so any script comes out right. */
import type { Block } from "./blocks";

/** As in shared/theme.css. */
export const INK = {
  velvet: "#120b12",
  glow: "#40193a",
  panel: "#1e121d",
  gold: "#dcb767",
  dim: "#a98a4c",
  text: "#f4ebdc",
  muted: "#bfb0a6",
  red: "#f08a8a",
  wine: "#7d1c30",
  black: "#b9c2e0",
  paper: "#f5ecd7",
  onPaper: { black: "#1c1420", red: "#a8182f" },
};
export const TEXT_WIDTH = 860;

// eslint-disable-next-line no-restricted-syntax -- names of fonts
const SERIF = 'Georgia, "Noto Serif", "Times New Roman", serif';
// Cinzel has only capitals, and a name should look as its owner writes it.
const FACES = {
  display: (size: number) => `600 ${size}px Cinzel, ${SERIF}`,
  name: (size: number) => `700 ${size}px ${SERIF}`,
  plain: (size: number) => `${size}px ${SERIF}`,
  italic: (size: number) => `italic ${size}px ${SERIF}`,
  digits: (size: number) => `700 ${size}px system-ui, Roboto, sans-serif`,
};
const RIGHT_TO_LEFT = /^[^a-z\u00c0-\u058f\u2068]*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/i;
// A slant or Cinzel's capitals would suit only part of such a text.
const UPRIGHT_SCRIPT = /[\u0590-\u1cff\u2e80-\ud7ff\ufb1d-\ufefc]/;
const BEYOND_CINZEL = /[\u0100-\u052f\u1e00-\u1fff]/;
const UNSPACED = /[\u2e80-\u9fff\uff00-\uffef]/;
const OPENS = /[(“‘（《「『【\u00a0\u2068]/;
const CLOSES = /[ ,.:;!?)”’…·，。、：；！？）》」』】\u00a0\u2069]/;
const SMALLEST = 0.6;

export const fontsReady = (): Promise<unknown> => document.fonts.load("600 40px Cinzel").catch(() => {});

let ruler: CanvasRenderingContext2D | null = null;

function widthOf(text: string, font: string): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return 0;
  ruler.font = font;
  return ruler.measureText(text).width;
}

type Segmenter = new () => { segment(text: string): Iterable<{ segment: string }> };

/** Letters as a reader sees them, so that a line never breaks inside an emoji or before an accent. */
function lettersOf(word: string): string[] {
  const { Segmenter } = Intl as { Segmenter?: Segmenter };
  if (Segmenter) return Array.from(new Segmenter().segment(word), ({ segment }) => segment);
  return word.match(/\P{M}(?:\p{M}|\u200d\P{M}|[\u{1f3fb}-\u{1f3ff}])*/gu) ?? [word];
}

/** What a line should not break inside: a word with the space after it, or a Chinese character with its punctuation. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let [piece, before] = ["", ""];
  for (const letter of lettersOf(text)) {
    const betweenCharacters = UNSPACED.test(before + letter) && !OPENS.test(before) && !CLOSES.test(letter);
    if (piece && (before === " " || betweenCharacters)) {
      pieces.push(piece);
      piece = "";
    }
    piece += letter;
    before = letter;
  }
  return [...pieces, piece];
}

const widestOf = (pieces: string[], font: string) => Math.max(...pieces.map((piece) => widthOf(piece.trim(), font)));

function wrapped(pieces: string[], font: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const piece of pieces) {
    for (const part of widthOf(piece.trim(), font) > width ? lettersOf(piece) : [piece]) {
      if (line && widthOf((line + part).trim(), font) > width) {
        lines.push(line);
        line = part;
      } else line += part;
    }
  }
  return [...lines, line].map((each) => each.trim());
}

/** As many lines, but of a more even length. */
function balanced(pieces: string[], font: string, width: number): string[] {
  let lines = wrapped(pieces, font, width);
  const longestWord = widestOf(pieces, font);
  const least = longestWord > width ? 0 : longestWord;
  for (let narrower = width * 0.93; lines.length > 1 && narrower > least; narrower *= 0.93) {
    const tried = wrapped(pieces, font, narrower);
    if (tried.length > lines.length) break;
    lines = tried;
  }
  return lines;
}

/** A right-to-left name that runs over a line's end is closed there, and opened again on the next. */
function withIsolatesClosed(lines: string[]): string[] {
  let open = false;
  return lines.map((line) => {
    const whole = open ? `\u2068${line}` : line;
    open = whole.lastIndexOf("\u2068") > whole.lastIndexOf("\u2069");
    return open ? `${whole}\u2069` : whole;
  });
}

interface Style {
  face?: keyof typeof FACES;
  colour?: string;
  width?: number;
  /** It shrinks to fit this many lines. If that is not enough it takes more, and is never cut. */
  lines?: number;
}

export function text(words: string, size: number, style: Style = {}): Block {
  const { colour = INK.text, width = TEXT_WIDTH, lines: most = 2 } = style;
  let { face = "plain" } = style;
  if (face === "italic" && UPRIGHT_SCRIPT.test(words)) face = "plain";
  if (face === "display" && BEYOND_CINZEL.test(words)) face = "name";
  const fontAt = FACES[face];
  const pieces = piecesOf(words);
  // In other scripts a piece may be a whole clause, which is better broken than shrunk.
  const whole = pieces.filter((piece) => UNSPACED.test(piece) || !UPRIGHT_SCRIPT.test(piece));
  const fits = (font: string) => wrapped(pieces, font, width).length <= most && widestOf(whole, font) <= width;
  const smallest = size * SMALLEST;
  while (size > smallest && !fits(fontAt(size))) size -= 2;
  const font = fontAt(size);
  const lines = withIsolatesClosed(balanced(pieces, font, width));
  const leading = Math.round(size * (UPRIGHT_SCRIPT.test(words) ? 1.45 : size > 50 ? 1.16 : 1.3));
  // An embedding, since not every browser's canvas has a direction.
  const start = RIGHT_TO_LEFT.test(words) ? "\u202b" : "\u202a";
  return {
    height: lines.length * leading,
    words: [words],
    draw(pen, x, y) {
      Object.assign(pen, { font, fillStyle: colour, textAlign: "center" });
      lines.forEach((line, place) =>
        pen.fillText(`${start}${line}\u202c`, x, y + (place + 0.5) * leading + size * 0.34),
      );
    },
  };
}

/** A small heading between two rules. */
export function heading(words: string): Block {
  const title = text(words, 32, { face: "display", colour: INK.gold, lines: 1 });
  const clear = Math.min(widthOf(words, FACES.display(32)) / 2 + 28, TEXT_WIDTH / 2);
  return {
    ...title,
    height: title.height + 18,
    draw(pen, x, y) {
      title.draw?.(pen, x, y);
      pen.fillStyle = INK.dim;
      for (const side of [-1, 1])
        pen.fillRect(x + side * clear, y + title.height / 2, side * (TEXT_WIDTH / 2 - clear), 1.5);
    },
  };
}
