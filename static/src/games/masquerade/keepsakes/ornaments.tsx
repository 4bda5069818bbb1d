/** The pages' own art, as blocks of a picture. */
import { render, type VNode } from "preact";
import { Mask, SUIT_PATHS } from "../../../shared/art";
import { rankLetter } from "../../../shared/card-names";
import { t } from "../../../shared/i18n";
import { Laurel } from "../../../shared/tv/ballroom";
import { Portrait } from "../portraits";
import { ROLES } from "../roles";
import type { Role } from "../wire";
import type { Block, Pen } from "./blocks";
import { INK, text } from "./lettering";

/** The first drawing in a component, at the size that it is drawn at, since Safari would scale its pixels. */
function imageOf(art: VNode, colour: string, width: number, height: number): Promise<HTMLImageElement> {
  const holder = document.createElement("div");
  render(art, holder);
  const svg = holder.querySelector("svg") as SVGSVGElement;
  for (const [name, value] of Object.entries({ width, height, color: colour, fill: colour })) {
    svg.setAttribute(name, String(value));
  }
  const source = new XMLSerializer().serializeToString(svg);
  render(null, holder);
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(t("This browser could not draw the picture.")));
    image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  });
}

async function drawing(art: VNode, colour: string, width: number, height: number): Promise<Block> {
  const image = await imageOf(art, colour, width, height);
  return { height, draw: (pen, x, y) => pen.drawImage(image, x - width / 2, y, width, height) };
}

export const mask = (width: number) => drawing(<Mask />, INK.gold, width, Math.round(width * 0.55));
export const laurel = (size: number) => drawing(<Laurel>{null}</Laurel>, INK.dim, size, size);

function roundedBox(pen: Pen, width: number, height: number, radius: number): void {
  pen.beginPath();
  pen.moveTo(radius, 0);
  pen.arcTo(width, 0, width, height, radius);
  pen.arcTo(width, height, 0, height, radius);
  pen.arcTo(0, height, 0, 0, radius);
  pen.arcTo(0, 0, width, 0, radius);
}

/** A court card, face up. It is drawn in the portrait's units, 200 by 280. `tilt` is in degrees. */
export async function card(role: Role, width: number, tilt = 0): Promise<Block> {
  const { team, rank, suit } = ROLES[role];
  const letter = rank && rankLetter(rank);
  const [colour, height] = [INK.onPaper[team], Math.round(width * 1.4)];
  const portrait = await imageOf(<Portrait role={role} heavy={Boolean(rank)} />, colour, width * 2, height * 2);
  return {
    height,
    draw(pen, x, y) {
      pen.translate(x, y + height / 2);
      pen.rotate((tilt * Math.PI) / 180);
      pen.scale(width / 200, width / 200);
      pen.translate(-100, -140);
      Object.assign(pen, { fillStyle: INK.paper, shadowColor: "#000", shadowBlur: 40, shadowOffsetY: 10 });
      roundedBox(pen, 200, 280, 14);
      pen.fill();
      Object.assign(pen, { fillStyle: colour, shadowColor: "transparent" });
      pen.drawImage(portrait, 0, 0, 200, 280);
      if (letter) text(letter, 50, { face: "display", colour }).draw?.(pen, 30, 4);
      pen.translate(14, rank ? 66 : 16);
      pen.scale(1.35, 1.35);
      pen.fill(new Path2D(SUIT_PATHS[suit]));
    },
  };
}

/** A blob of sealing wax. */
export function wax(size: number): Block {
  const radius = size / 2;
  return {
    height: size,
    draw(pen, x, y) {
      pen.translate(x, y + radius);
      const shine = pen.createRadialGradient(-radius / 3, -radius / 3, 0, 0, 0, radius);
      shine.addColorStop(0, "#b02a44");
      shine.addColorStop(1, INK.wine);
      pen.beginPath();
      for (let turn = 0; turn < 2 * Math.PI; turn += 0.03) {
        const reach = radius * (0.95 + 0.025 * Math.sin(turn * 9) + 0.02 * Math.sin(turn * 4 + 1));
        pen.lineTo(reach * Math.cos(turn), reach * Math.sin(turn));
      }
      Object.assign(pen, { fillStyle: shine, strokeStyle: INK.gold, lineWidth: 2 });
      pen.fill();
      pen.beginPath();
      pen.arc(0, 0, radius * 0.78, 0, 2 * Math.PI);
      pen.stroke();
    },
  };
}
