/** Puts a column of blocks on framed velvet, and makes a file of it. */
import { language, t } from "../../../shared/i18n";
import { fileName } from "../../../shared/save-file";
import { CORNER } from "../../../shared/tv/ballroom";
import { column, type Part, type Pen } from "./blocks";
import { INK } from "./lettering";

const WIDTH = 1080;
// Four to five, the tallest that chat apps show uncropped. A picture with more to say grows.
const LEAST_HEIGHT = 1350;
const MARGIN = 84;
const FRAME = 30;

export interface Picture {
  name: string;
  /** A data URL, which outlives the page in a phone's "Save image". */
  url: string;
  file: Blob;
  bytes: Uint8Array;
  text: string;
  language: string;
}

function backdrop(pen: Pen, height: number): void {
  const glow = pen.createRadialGradient(WIDTH / 2, 260, 0, WIDTH / 2, 260, height * 0.75);
  glow.addColorStop(0, INK.glow);
  glow.addColorStop(1, INK.velvet);
  Object.assign(pen, { fillStyle: glow, strokeStyle: INK.dim, lineWidth: 1.3, lineJoin: "round" });
  pen.fillRect(0, 0, WIDTH, height);
  const scale = 1.5;
  for (const across of [1, -1]) {
    for (const down of [1, -1]) {
      const [x, y] = [across > 0 ? FRAME : WIDTH - FRAME, down > 0 ? FRAME : height - FRAME];
      pen.setTransform(across * scale, 0, 0, down * scale, x, y);
      pen.stroke(new Path2D(`${CORNER}M96 4H${(WIDTH / 2 - FRAME) / scale}M4 96V${(height / 2 - FRAME) / scale}`));
    }
  }
  pen.setTransform(1, 0, 0, 1, 0, 0);
}

export function picture(title: string, parts: Part[], lang = language()): Picture {
  const content = column(parts, LEAST_HEIGHT - 2 * MARGIN);
  const height = Math.ceil(content.height) + 2 * MARGIN;
  // The language picks among the fonts for Chinese characters.
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height, lang });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error(t("This browser could not draw the picture. Close some tabs, and try again."));
  backdrop(pen, height);
  content.draw?.(pen, WIDTH / 2, MARGIN);
  const url = canvas.toDataURL("image/jpeg", 0.92);
  // An iPhone has little memory for canvases, and is slow to take it back.
  canvas.width = canvas.height = 0;
  const binary = atob(url.slice(url.indexOf(",") + 1));
  const bytes = new Uint8Array(binary.length).map((_, place) => binary.charCodeAt(place));
  const file = new Blob([bytes], { type: "image/jpeg" });
  return { name: fileName(title, "jpg"), url, file, bytes, text: (content.words ?? []).join("\n"), language: lang };
}
